package juicebench.app.ui.stack;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import juicebench.app.engine.Threads;
import juicebench.app.ui.widget.Images;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.stack.EffectSample;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.model.Effects;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every effect, each with a moving picture. Typing narrows them down, and Enter adds the marked one. */
final class EffectGallery {
    private static final int COLUMNS = 5;
    private static final int TICKS_PER_FRAME = 3;
    private static final int FRAMES = EffectSample.TICKS / TICKS_PER_FRAME;
    // Soon after the event, when most effects are at their strongest.
    private static final int STILL_FRAME = 4;
    private static final PseudoClass MARKED = PseudoClass.getPseudoClass("marked");
    // Each is a column of frames. They never change, and are given up if memory runs short.
    private static final Map<String, SoftReference<Image>> STRIPS = new ConcurrentHashMap<>();

    private final Stage stage = new Stage();
    private final boolean still;
    private final Consumer<EffectChoice> onChoice;
    private final TilePane grid = new TilePane();
    private final ScrollPane scrolling = new ScrollPane(grid);
    private final Label text = Widgets.paragraph("", "quiet");
    private final Map<EffectChoice, Button> tiles = new LinkedHashMap<>();
    private final Map<EffectChoice, ImageView> pictures = new LinkedHashMap<>();
    private final PauseTransition pause = new PauseTransition(Duration.seconds(TICKS_PER_FRAME * Simulation.TICK));
    private List<EffectChoice> shown = List.of();
    private int marked;
    private int frame;
    private volatile boolean closed;

    /** {@code still} has each picture hold one frame. */
    EffectGallery(Stage owner, boolean still, Consumer<EffectChoice> onChoice) {
        this.still = still;
        this.onChoice = onChoice;
        Effects.choices().forEach(this::addTile);
        TextField search = new TextField();
        search.setId("gallery-search");
        search.setAccessibleText("Search effects");
        search.textProperty().addListener((property, before, now) -> filter(now));
        HBox top = new HBox(
                8,
                new FontIcon(Feather.SEARCH),
                search,
                Widgets.label("Type to search. Enter adds the marked one.", "quiet"));
        top.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(search, Priority.ALWAYS);
        text.setMaxWidth(Double.MAX_VALUE);
        grid.setId("gallery-grid");
        grid.setPrefColumns(COLUMNS);
        scrolling.setFitToWidth(true);
        scrolling.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scrolling.setVbarPolicy(ScrollPane.ScrollBarPolicy.ALWAYS);
        scrolling.setPrefViewportHeight(Math.min(610, owner.getHeight() - 190));
        text.setId("gallery-text");
        VBox root = new VBox(top, scrolling, text);
        root.setId("gallery");
        VBox.setVgrow(scrolling, Priority.ALWAYS);
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        stage.setScene(new javafx.scene.Scene(root));
        stage.getScene().getStylesheets().setAll(owner.getScene().getStylesheets());
        stage.initOwner(owner);
        stage.initModality(Modality.WINDOW_MODAL);
        stage.setResizable(false);
        stage.setTitle("Add an effect");
        stage.getIcons().setAll(owner.getIcons());
        stage.setOnHidden(event -> {
            closed = true;
            pause.stop();
            owner.requestFocus();
        });
        // Each turn waits in the queue. Where drawing is slow, a timer alone would never let anything else run.
        pause.setOnFinished(event -> Platform.runLater(this::turn));
        filter("");
    }

    void show(Runnable onClose) {
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> onClose.run());
        stage.show();
        stage.requestFocus();
        turn();

        Threads.named("gallery").newThread(this::drawStrips).start();
    }

    private void addTile(EffectChoice choice) {
        ImageView picture = new ImageView();
        StackPane mount = new StackPane(picture);
        mount.setMinSize(EffectSample.SIZE.x(), EffectSample.SIZE.y());
        mount.getStyleClass().add("mount");
        Button tile = new Button(choice.title(), mount);
        tile.setId("choice-"
                + choice.title()
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("\\P{L}+", "-")
                        .replaceFirst("-$", ""));
        tile.getStyleClass().add("tile");
        tile.setFocusTraversable(false);
        tile.setAccessibleHelp(choice.effect().about().howItWorks());
        tile.setOnMouseMoved(event -> mark(shown.indexOf(choice)));
        tile.setOnAction(event -> choose(choice));
        tiles.put(choice, tile);
        pictures.put(choice, picture);
    }

    /** Those with the words in their title come first, and then those with them in their type. */
    private void filter(String typed) {
        List<String> words = List.of(StringUtils.split(plain(typed)));
        Predicate<String> hasAll = where -> words.stream().allMatch(plain(where)::contains);
        shown = tiles.keySet().stream()
                .filter(choice -> hasAll.test(String.join(
                        " ",
                        choice.title(),
                        choice.effect().about().type(),
                        choice.effect().about().actsOn().name(),
                        choice.effect().about().howItWorks())))
                .sorted(Comparator.comparing((EffectChoice choice) -> !hasAll.test(choice.title()))
                        .thenComparing(
                                choice -> !hasAll.test(choice.effect().about().type())))
                .toList();
        grid.getChildren().setAll(shown.stream().map(tiles::get).toList());
        mark(0);
    }

    private static String plain(String words) {
        return words.toLowerCase(Locale.ROOT).replaceAll("[-_]", "").replace("colour", "color");
    }

    private void mark(int place) {
        marked = Math.max(0, Math.min(place, shown.size() - 1));
        Optional<EffectChoice> choice = shown.stream().skip(marked).findFirst();
        tiles.forEach((each, tile) -> tile.pseudoClassStateChanged(MARKED, choice.equals(Optional.of(each))));
        text.setText(
                choice.map(each -> each.title() + ": " + each.effect().about().howItWorks())
                        .orElse("No effect matches."));
    }

    private void keyPressed(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> walk(-1);
            case RIGHT -> walk(1);
            case UP -> walk(-COLUMNS);
            case DOWN -> walk(COLUMNS);
            case ENTER -> shown.stream().skip(marked).findFirst().ifPresent(this::choose);
            case ESCAPE -> stage.hide();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void walk(int places) {
        mark(marked + places);
        int row = marked / COLUMNS;
        int lastRow = (shown.size() - 1) / COLUMNS;
        scrolling.setVvalue((double) row / Math.max(1, lastRow));
    }

    private void choose(EffectChoice choice) {
        stage.hide();
        onChoice.accept(choice);
    }

    private void turn() {
        frame = still ? STILL_FRAME : (frame + 1) % FRAMES;
        Vec size = EffectSample.SIZE;
        pictures.values()
                .forEach(picture -> picture.setViewport(new Rectangle2D(0, frame * size.y(), size.x(), size.y())));
        if (!closed && !still) {
            pause.playFromStart();
        }
    }

    private void drawStrips() {
        try (GlContext unused = GlContext.open();
                Canvas canvas = new Canvas()) {
            for (Map.Entry<EffectChoice, ImageView> tile : pictures.entrySet()) {
                if (!closed) {
                    Image strip = Optional.ofNullable(STRIPS.get(tile.getKey().title()))
                            .map(SoftReference::get)
                            .orElseGet(() -> drawStrip(tile.getKey(), canvas));
                    STRIPS.put(tile.getKey().title(), new SoftReference<>(strip));
                    Platform.runLater(() -> tile.getValue().setImage(strip));
                }
            }
        }
    }

    private static Image drawStrip(EffectChoice choice, Canvas canvas) {
        List<Bitmap> frames = new ArrayList<>();
        try (Playhead playhead = new Playhead(EffectSample.of(choice), new Assets(file -> Optional.empty()))) {
            while (frames.size() < FRAMES) {
                playhead.seek(1 + frames.size() * TICKS_PER_FRAME);
                frames.add(playhead.draw(canvas).toBitmap());
            }
        }
        return Images.of(Bitmap.tiled(frames, 1));
    }
}
