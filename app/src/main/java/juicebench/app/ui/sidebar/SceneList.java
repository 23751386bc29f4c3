package juicebench.app.ui.sidebar;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import juicebench.app.engine.Threads;
import juicebench.app.ui.widget.Images;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Range;
import juicebench.shaders.picture.Bitmap;

/** The scenes, each with a picture of its opening preset. All are in view: where room is short, the pictures are icons. */
final class SceneList extends Region {
    private static final int TALLEST_CELL = 100;
    private static final int SHORTEST_CELL = 64;
    private static final int CAPTION_HEIGHT = 28;
    private static final int TALLEST_ROW = 34;
    private static final int SHORTEST_ROW = 24;
    private static final int ICON_WIDTH = 28;
    private static final int PADDING = 4;
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");

    private final Map<Scene, SceneButton> buttons = new LinkedHashMap<>();
    private int columns = 1;
    private double cellHeight = TALLEST_CELL;
    private boolean thumbnailsStarted;

    SceneList(OpenDocuments documents, Playback playback) {

        setId("scenes");
        setAccessibleText("Scenes");
        Catalogue.SCENES.forEach(scene -> buttons.put(scene, new SceneButton(scene, documents)));
        getChildren().addAll(buttons.values());
        documents
                .scene()
                .follow(open -> buttons.forEach((scene, button) -> {
                    button.setSelected(scene.equals(open));
                    // The list is one stop for Tab, and the arrows move within it.
                    button.setFocusTraversable(
                            scene.equals(buttons.containsKey(open) ? open : Catalogue.SCENES.get(0)));
                }));
        // They wait for the first frame, which matters more.
        playback.onFrame(frame -> {
            if (!thumbnailsStarted) {
                thumbnailsStarted = true;
                double density = getScene().getWindow().getOutputScaleX();
                Threads.named("thumbnails")
                        .newThread(() -> loadThumbnails(density))
                        .start();
            }
        });
    }

    /** Crops the thumbnails as far as they stay worth seeing, within {@code most}. Returns the height that it takes. */
    double fitInto(double wanted, double most) {
        Range heights = (most - 2 * PADDING) / buttons.size() >= SHORTEST_CELL
                ? new Range(SHORTEST_CELL, TALLEST_CELL)
                : new Range(SHORTEST_ROW, TALLEST_ROW);
        return arrange(1, heights.clamp(Math.floor((wanted - 2 * PADDING) / buttons.size())));
    }

    /** As low as it can be. Returns the height that it takes. */
    double fitTwoColumns() {
        return arrange(2, SHORTEST_ROW);
    }

    private double arrange(int across, double height) {
        if (across != columns || height != cellHeight) {
            columns = across;
            cellHeight = height;
            buttons.values().forEach(SceneButton::crop);
        }
        return rows() * height + 2 * PADDING;
    }

    private int rows() {
        return (buttons.size() + columns - 1) / columns;
    }

    @Override
    protected void layoutChildren() {
        double width = Math.floor(getWidth() / columns);
        for (int i = 0; i < buttons.size(); i++) {
            int column = i / rows();
            getChildren().get(i).resizeRelocate(column * width, PADDING + i % rows() * cellHeight, width, cellHeight);
        }
    }

    private void loadThumbnails(double density) {
        for (Scene scene : Catalogue.SCENES) {
            Bitmap small = SceneThumbnails.of(scene)
                    .resized((int) (SceneThumbnails.WIDTH * density), (int) (SceneThumbnails.HEIGHT * density));
            Platform.runLater(() -> requireNonNull(buttons.get(scene)).show(Images.of(small)));
        }
    }

    private final class SceneButton extends ToggleButton {
        private final ImageView picture = new ImageView();

        SceneButton(Scene scene, OpenDocuments documents) {
            super(scene.about().title());
            StackPane frame = new StackPane(picture);
            frame.getStyleClass().add("thumbnail");
            setGraphic(frame);
            setOnAction(event -> {
                setSelected(true);
                documents.open(scene);
            });
            addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                int step = event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
                if (step != 0) {
                    SceneButton next = (SceneButton) SceneList.this
                            .getChildren()
                            .get(Math.floorMod(Catalogue.SCENES.indexOf(scene) + step, buttons.size()));
                    next.requestFocus();
                    next.fire();
                    event.consume();
                }
            });
            crop();
        }

        void show(Image image) {
            picture.setImage(image);
            crop();
        }

        private void crop() {
            boolean compact = cellHeight < SHORTEST_CELL;
            pseudoClassStateChanged(COMPACT, compact);
            double width = compact ? ICON_WIDTH - 4 * (columns - 1) : SceneThumbnails.WIDTH;
            double height =
                    compact ? cellHeight - 2 * PADDING : Math.min(SceneThumbnails.HEIGHT, cellHeight - CAPTION_HEIGHT);
            picture.setFitWidth(width);
            picture.setFitHeight(height);
            Image image = picture.getImage();
            if (image != null) {
                double scale = Math.min(image.getWidth() / width, image.getHeight() / height);
                picture.setViewport(new Rectangle2D(
                        Math.rint((image.getWidth() - width * scale) / 2),
                        Math.rint((image.getHeight() - height * scale) / 2),
                        Math.rint(width * scale),
                        Math.rint(height * scale)));
            }
        }
    }
}
