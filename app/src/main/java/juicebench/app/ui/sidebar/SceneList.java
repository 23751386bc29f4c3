package juicebench.app.ui.sidebar;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import juicebench.app.engine.Engine;
import juicebench.app.engine.StillRenderer;
import juicebench.app.engine.Threads;
import juicebench.app.preset.Draft;
import juicebench.app.ui.widget.Images;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Range;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** The scenes, each with a picture of its opening preset. */
final class SceneList extends ListView<Scene> {
    private static final int THUMBNAIL_WIDTH = 112;
    private static final int THUMBNAIL_HEIGHT = 63;
    private static final int TALLEST_CELL = 100;
    private static final int SHORTEST_CELL = 64;
    private static final int CAPTION_HEIGHT = 28;
    private static final int PADDING = 6;
    private static final int THUMBNAIL_TICK = 10;
    private static final int HIGHEST_DENSITY = 3;
    // They never change, so any further window shares them.
    private static final Map<Scene, Bitmap> STILLS = new ConcurrentHashMap<>();

    private final Map<Scene, ObjectProperty<Image>> thumbnails = new HashMap<>();
    private boolean thumbnailsStarted;

    SceneList(OpenDocuments documents, Playback playback) {
        super(FXCollections.observableArrayList(Catalogue.SCENES));
        setId("scenes");
        setAccessibleText("Scenes");
        setCellFactory(list -> new SceneCell());
        getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (now != null) {
                documents.open(now);
            }
        });
        documents.scene().follow(scene -> getSelectionModel().select(getItems().indexOf(scene)));
        setFixedCellSize(TALLEST_CELL);
        // They wait for the first frame, which matters more.
        playback.onFrame(frame -> {
            if (!thumbnailsStarted) {
                thumbnailsStarted = true;
                double density = getScene().getWindow().getOutputScaleX();
                Threads.named("thumbnails")
                        .newThread(() -> drawThumbnails(playback.engine(), density))
                        .start();
            }
        });
    }

    /** Crops the thumbnails, as far as they stay worth seeing. */
    void fitInto(double height) {
        setFixedCellSize(new Range(SHORTEST_CELL, TALLEST_CELL)
                .clamp(Math.floor((height - PADDING) / getItems().size())));
        setPrefHeight(getFixedCellSize() * getItems().size() + PADDING);
        setMinHeight(USE_PREF_SIZE);
    }

    private void drawThumbnails(Engine engine, double density) {
        try (StillRenderer stills = new StillRenderer()) {
            for (Scene scene : Catalogue.SCENES) {
                Bitmap small = STILLS.computeIfAbsent(scene, unused -> still(stills, scene, engine))
                        .resized((int) (THUMBNAIL_WIDTH * density), (int) (THUMBNAIL_HEIGHT * density));
                Platform.runLater(() -> thumbnail(scene).set(Images.of(small)));
            }
        }
    }

    private static Bitmap still(StillRenderer stills, Scene scene, Engine engine) {
        Assets assets = new Assets(file -> Optional.empty());
        Bitmap still = Failable.get(() -> stills.render(Draft.opening(scene).current(), THUMBNAIL_TICK, assets));
        engine.prepare(scene, assets);
        return still.resized(HIGHEST_DENSITY * THUMBNAIL_WIDTH, HIGHEST_DENSITY * THUMBNAIL_HEIGHT);
    }

    private ObjectProperty<Image> thumbnail(Scene scene) {
        return thumbnails.computeIfAbsent(scene, unused -> new SimpleObjectProperty<>());
    }

    private final class SceneCell extends ListCell<Scene> {
        private final ImageView picture = new ImageView();
        private final StackPane frame = new StackPane(picture);

        SceneCell() {
            picture.setFitWidth(THUMBNAIL_WIDTH);
            frame.getStyleClass().add("thumbnail");
            fixedCellSizeProperty().addListener((property, before, now) -> crop());
            picture.imageProperty().addListener((property, before, now) -> crop());
            crop();
        }

        private void crop() {
            double height = Math.min(THUMBNAIL_HEIGHT, getFixedCellSize() - CAPTION_HEIGHT);
            Image image = picture.getImage();
            picture.setFitHeight(height);
            if (image != null) {
                double kept = Math.rint(image.getHeight() * height / THUMBNAIL_HEIGHT);
                picture.setViewport(
                        new Rectangle2D(0, Math.rint((image.getHeight() - kept) / 2), image.getWidth(), kept));
            }
        }

        @Override
        protected void updateItem(@Nullable Scene scene, boolean empty) {
            super.updateItem(scene, empty);
            setText(scene == null ? null : scene.about().title());
            setGraphic(scene == null ? null : frame);
            if (scene != null) {
                picture.imageProperty().bind(thumbnail(scene));
            }
        }
    }
}
