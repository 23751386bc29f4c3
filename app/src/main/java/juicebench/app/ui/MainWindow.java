package juicebench.app.ui;

import javafx.application.Platform;

import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import juicebench.app.preset.Opening;
import juicebench.app.store.Home;
import juicebench.app.ui.widget.Images;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Art;

/** Lays the parts of the window out, and ties them to the stage. */
final class MainWindow {
    private static final double LEAST_WIDTH = 1100;
    private static final double LEAST_HEIGHT = 680;

    private final Workbench bench;
    private final Viewport viewport;

    MainWindow(Stage stage, Home home, Desktop desktop, Optional<Opening> opening) {
        bench = new Workbench(home, opening.map(Opening::scene));
        opening.ifPresent(bench::show);
        Theme theme = new Theme(bench);
        Dialogs dialogs = new Dialogs(stage);
        PresetActions presets = new PresetActions(bench, desktop, dialogs);
        viewport = new Viewport(bench);
        ArtActions art = new ArtActions(bench, desktop, viewport);
        AnchorLayer anchors = new AnchorLayer(bench, viewport);
        viewport.addLayers(anchors, new DropZones(bench, viewport, art, presets));
        Inspector inspector = new Inspector(bench, art, presets, viewport);
        InfoTabs info = new InfoTabs(bench, desktop);

        Transport transport = new Transport(bench, viewport);
 VBox stageArea = new VBox(viewport, transport);
        VBox.setVgrow(viewport, Priority.ALWAYS);
        SplitPane middle = new SplitPane(stageArea, info);
        middle.setOrientation(Orientation.VERTICAL);
        middle.setDividerPositions(0.775);
        SplitPane.setResizableWithParent(info, false);
        Menus menus = new Menus(bench).withFile(presets, art).withEdit(presets, inspector, info).withView(theme, anchors, info).withPlay(transport).withHelp(desktop, dialogs);
        BorderPane root = new BorderPane(middle, menus, inspector, new StatusBar(bench, viewport), new SceneList(bench, viewport));

        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(root,
                Math.max(LEAST_WIDTH, Math.min(bench.settings().number("width", 1440), screen.getWidth())),
                Math.max(LEAST_HEIGHT, Math.min(bench.settings().number("height", 810), screen.getHeight())));
        theme.dress(scene);
        scene.addPreLayoutPulseListener(viewport::showNewestFrame);
        Keyboard.install(scene, bench, viewport, presets);

        stage.setScene(scene);
        // Set any earlier, GTK takes the least size for the size.
        stage.setOnShown(event -> Platform.runLater(() -> {
            stage.setMinWidth(LEAST_WIDTH);
            stage.setMinHeight(LEAST_HEIGHT);
        }));
        stage.getIcons().add(Images.of(Assets.builtIn(new Art.BuiltIn(Pen.class, "icon")).enlarged(4)));
        stage.iconifiedProperty().addListener((property, before, now) -> bench.engine().setVisible(!now));
        stage.outputScaleXProperty().addListener((property, before, now) -> viewport.requestLayout());
        bench.onChange(() -> stage.setTitle(PresetActions.caption(bench.tuning().draft()) + " - " + bench.scene().get().about().title() + " - Juicebench"));
        stage.setOnHiding(event -> {
            Keyboard.commitTyping(scene);
            bench.settings().set("width", Math.round(scene.getWidth()));
            bench.remember("height", Math.round(scene.getHeight()));
            bench.close();
        });
        viewport.requestFocus();
    }

    Workbench bench() {
        return bench;
    }

    Viewport viewport() {
        return viewport;
    }
}
