package juicebench.app.ui.inspector;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.palette.Palette;
import juicebench.app.preset.PresetNames;
import juicebench.app.preset.PresetRef;
import juicebench.app.ui.project.OpenActions;
import juicebench.app.ui.stack.StackActions;
import juicebench.app.ui.viewport.Viewport;
import juicebench.app.ui.widget.FileDrop;
import juicebench.app.workspace.output.Presets;
import juicebench.app.workspace.project.OpenProject;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.file.FileNames;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.tree.NodeTree;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** While a file is dragged over the scene, offers a place to drop it for each thing that it could be. */
public final class DropZones extends HBox {
    public DropZones(
            Notices notices,
            Viewport viewport,
            ArtActions art,
            Presets presets,
            OpenActions files,
            StackActions stack) {
        getStyleClass().add("drop-zones");
        setVisible(false);
        viewport.setOnDragEntered(event -> FileDrop.fileIn(event).ifPresent(file -> {
            getChildren().clear();
            if (stack.takes(file)) {
                addZone("Add it to the stack", dropped -> {});
            } else if (stack.couldTakeSpriteOf(file)) {
                addZone(StackParams.SUBJECT.info().label(), stack::take);
                addZone("Open this scene", dropped -> files.open(List.of(dropped)));
            } else if (OpenActions.isAlwaysOpened(file)) {
                // The window takes it, wherever it lands.
                addZone("Open this " + kindOf(file), dropped -> {});
            } else if (FileNames.hasExtension(file.toString(), PresetNames.EXTENSION) && !SpriteFiles.isSprite(file)) {
                addZone(
                        "Open this preset",
                        dropped -> notices.attempt(() -> presets.open(new PresetRef.Stored(dropped))));
            } else if (Palette.isText(file) && art.sceneHasPalette()) {
                addZone("Load this palette", art::usePalette);
            } else {
                art.slots().forEach(picture -> addZone(picture.info().label(), dropped -> art.use(picture, dropped)));
                if (art.sceneHasPalette()) {
                    addZone("Palette", art::usePalette);
                }
                if (SpriteFiles.isSprite(file) && !stack.stack().inFront().get()) {
                    addZone("Stack effects on it", stack::take);
                }
                if (SpriteFiles.isSprite(file)) {
                    addZone("Open this sprite", dropped -> files.open(List.of(dropped)));
                }
            }
            setVisible(true);
        }));
        viewport.setOnDragExited(event -> setVisible(false));
        // Accepted between the zones too, or the drag would never enter the viewport.
        viewport.setOnDragOver(
                event -> FileDrop.fileIn(event).ifPresent(file -> event.acceptTransferModes(TransferMode.COPY)));
    }

    private static String kindOf(Path file) {
        if (OpenProject.isNamedBy(file)) {
            return "project";
        } else if (NodeTree.isEmitter(file)) {
            return "emitter";
        }
        return FileNames.isScene(file) ? "scene" : "shader";
    }

    private void addZone(String name, Consumer<Path> then) {
        Label zone = new Label(name, new FontIcon(Feather.DOWNLOAD));
        zone.setId("drop-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        zone.getStyleClass().add("drop-zone");
        zone.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        zone.setPrefWidth(1);
        HBox.setHgrow(zone, Priority.ALWAYS);
        FileDrop.accept(zone, file -> {
            setVisible(false);
            then.accept(file);
        });
        getChildren().add(zone);
    }
}
