package juicebench.app.ui.viewport;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import juicebench.app.engine.LiveFrame;
import juicebench.app.engine.ViewRequest;
import juicebench.app.preset.Variations;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.tool.VariationGrid;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasOwnArt;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import org.jspecify.annotations.Nullable;

/** Shows the engine's frames: one picture, the two of a comparison, or a grid. It tells the engine what it needs. */
public final class Viewport extends Region {
    private static final double CAPTION_HEIGHT = 22;

    public final Settable<Boolean> ghosts = new Settable<>(false);
    public final Settable<Optional<Vec>> loupe = new Settable<>(Optional.empty());
    final Settable<PaneLayout.Closeness> closeness = new Settable<>(PaneLayout.Closeness.FIT);

    private final Settable<PaneLayout> layout;
    private final OpenDocuments documents;
    private final Comparison comparison;
    private final VariationGrid grid;
    private final Playback playback;
    private final List<PictureView> views = new ArrayList<>();
    private final List<Region> overlays = new ArrayList<>();

    private List<Integer> places = List.of(0);
    private final Map<Scene, Vec> frameSizes = new HashMap<>();
    private final SubjectFollower follower = new SubjectFollower();
    private @Nullable ViewRequest request;

    public Viewport(
            OpenDocuments documents,
            Comparison comparison,
            VariationGrid grid,
            Playback playback,
            BooleanSupplier mayShowFrame) {
        this.documents = documents;
        this.comparison = comparison;
        this.grid = grid;
        this.playback = playback;
        setId("viewport");
        setAccessibleText("The scene");
        setFocusTraversable(true);
        setMinSize(320, 180);
        layout = new Settable<>(arrange(1, 1, closeness.get()));
        IntStream.range(0, Variations.CELLS).mapToObj(PictureView::new).forEach(views::add);
        getChildren().addAll(views);
        Region focusRing = new Region();
        focusRing.setId("focus-ring");
        focusRing.setPickOnBounds(false);
        Label late = new Label("Still drawing…");
        late.setId("still-drawing");
        StackPane middle = new StackPane(late);
        middle.setMouseTransparent(true);
        playback.late().follow(late::setVisible);
        addOverlays(middle, focusRing);
        // One scene's picture must not stand under another's name.
        documents.scene().listen(() -> views.forEach(view -> view.setVisible(false)));
        Stream.<Signal>of(
                        closeness,
                        ghosts,
                        loupe,
                        comparison.on,
                        comparison.layout,
                        comparison.wipe,
                        comparison.whole,
                        comparison.flippedToA(),
                        grid.cells(),
                        documents.scene())
                .forEach(cause -> cause.listen(this::update));
        comparison.on.listen(follower::reset);
        playback.onFrame(frame -> {
            if (mayShowFrame.getAsBoolean()) {
                show(frame);
            }
        });
    }

    public Watched<PaneLayout> panes() {
        return layout;
    }

    /** Of the room above each picture of a comparison, so that its name covers nothing. */
    public double captionHeight() {
        return comparison.on.get() ? CAPTION_HEIGHT : 0;
    }

    /** Each covers the whole viewport, above the pictures. */
    public void addOverlays(Region... more) {
        overlays.addAll(List.of(more));
        getChildren().addAll(more);
    }

    /** While they are out of the way, a click reaches the picture as it is. */
    void hideOverlays(boolean hide) {
        for (Region overlay : overlays) {
            overlay.setOpacity(hide ? 0 : 1);
            overlay.setMouseTransparent(hide);
        }
    }

    private void show(LiveFrame frame) {
        if (!frame.size().equals(frameSizes.put(frame.document().scene(), frame.size()))) {
            update();
        }
        if (!frame.document().scene().equals(documents.scene().get())) {
            return;
        }
        frame.pictures().forEach(picture -> views.get(picture.place()).show(picture));
        // Only now, so that a flip never shows the picture that a side had when it was last seen.
        for (int place = 0; place < views.size(); place++) {
            views.get(place).setVisible(frame.picture(place).isPresent());
        }
        Optional<Vec> ofA = frame.picture(Comparison.A).flatMap(LiveFrame.Picture::subject);
        Optional<Vec> ofB = frame.picture(Comparison.B).flatMap(LiveFrame.Picture::subject);
        // What the user is dragging or inspecting must hold still.
        if ((ofA.isPresent() || ofB.isPresent()) && !isPressed() && loupe.get().isEmpty()) {
            follower.follow(ofA, ofB, layout.get().part(), frameSize(), playback.playing.get());
            update();
        }
    }

    /** In the scene's pixels. A shader's can follow its texture. */
    Vec frameSize() {
        About about = documents.scene().get().about();
        return frameSizes.getOrDefault(documents.scene().get(), new Vec(about.width(), about.height()));
    }

    /** Who is shown, by their place in the lineup, in reading order. */
    List<Integer> places() {
        return places;
    }

    /** How many of them make a row. */
    int columns() {
        return (int) Math.ceil(Math.sqrt(places.size()));
    }

    /** Where a place in the lineup is drawn. */
    public Box paneOf(int place) {
        List<Box> panes = layout.get().panes();
        return panes.get(Math.max(0, Math.min(places.indexOf(place), panes.size() - 1)));
    }

    /** Of the topmost picture at this point. */
    OptionalInt colourAt(Point2D point) {
        return views.stream()
                .flatMapToInt(view -> view.colourAt(point).stream())
                .reduce((under, over) -> over);
    }

    private void update() {
        boolean comparing = comparison.on.get();
        boolean varying = !grid.cells().get().isEmpty();
        Comparison.Layout sides = comparison.layout.get();
        if (varying) {
            places = grid.places();
        } else if (comparing && sides != Comparison.Layout.FLIP) {
            places = List.of(Comparison.A, Comparison.B);
        } else {
            places = List.of(comparing && comparison.flippedToA().get() ? Comparison.A : Comparison.B);
        }
        boolean wiping = comparing && sides == Comparison.Layout.WIPE;
        boolean twoPanes = comparing && !varying && sides == Comparison.Layout.SIDE_BY_SIDE;
        int count = wiping ? 1 : places.size();
        PaneLayout now = twoPanes ? sideBySide() : arrange(count, Math.min(count, columns()), closeness.get());
        layout.set(now);
        for (int place : places) {
            views.get(place).cover(paneOf(place), wiping && place == Comparison.A ? comparison.wipe.get() : 1);
        }
        Vec size = frameSize();

        ViewRequest wanted = new ViewRequest(
                now.width(),
                now.height(),
                places.stream()
                        .map(place -> now.partIn(paneOf(place)))
                        .map(part -> new Box(
                                part.x() / size.x(),
                                part.y() / size.y(),
                                part.width() / size.x(),
                                part.height() / size.y()))
                        .toList(),
                places,
                varying,
                ghosts.get() && !varying,
                twoPanes && now.zoom() > now.fit() && hasSubject(),
                loupe.get());
        if (getWidth() > 0 && !wanted.equals(request)) {
            request = wanted;
            playback.engine().look(wanted);
        }
    }

    /** Each side is as large as the scene would be alone, and is cut to its half of the room. */
    private PaneLayout sideBySide() {
        PaneLayout.Closeness usual = new PaneLayout.Closeness(
                comparison.whole.get()
                        ? 0
                        : arrange(1, 1, PaneLayout.Closeness.FIT).zoom(),
                follower.centreIn(frameSize()));
        PaneLayout.Closeness asked = closeness.get();
        return arrange(
                        2,
                        PaneLayout.columnsForTwo(columns -> arrange(2, columns, usual)),
                        asked.equals(PaneLayout.Closeness.FIT)
                                ? usual
                                : new PaneLayout.Closeness(Math.max(usual.zoom(), asked.zoom()), asked.centre()))
                // Inspecting reads the same pixel of both.
                .withFirstMoved(loupe.get().isPresent() ? Vec.ZERO : follower.offsetOfA(), frameSize());
    }

    /** Without one, what moves is the camera or passing sparks, and a view that followed those would falsify them. */
    private boolean hasSubject() {
        return documents
                .as(HasOwnArt.class)
                .filter(scene -> !scene.subjects().isEmpty())
                .isPresent();
    }

    private PaneLayout arrange(int count, int columns, PaneLayout.Closeness wish) {
        double density = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getOutputScaleX();
        return PaneLayout.of(
                frameSize(), new Vec(getWidth(), getHeight()), density, count, columns, captionHeight(), wish);
    }

    @Override
    protected void layoutChildren() {
        update();
        overlays.forEach(overlay -> overlay.resizeRelocate(0, 0, getWidth(), getHeight()));
    }

    // The picture follows this region's size, so it must have no say in it.
    @Override
    protected double computePrefWidth(double height) {
        return getMinWidth();
    }

    @Override
    protected double computePrefHeight(double width) {
        return getMinHeight();
    }
}
