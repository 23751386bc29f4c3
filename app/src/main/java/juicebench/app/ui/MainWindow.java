package juicebench.app.ui;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import juicebench.app.preset.OpenRequest;
import juicebench.app.store.Home;
import juicebench.app.ui.widget.FileDrop;
import juicebench.app.ui.widget.Images;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.param.Art;

/** Lays the parts of the window out, and ties them to the stage. */
final class MainWindow {
    private static final double LEAST_INFO_HEIGHT = 138;

    private final Workbench bench;
    private final Viewport viewport;
    private final Timeline timeline;
    private final InfoTabs info;
    private final SheetStack sheets;

    MainWindow(Stage stage, Home home, Desktop desktop, Optional<OpenRequest> opening) {
        bench = new Workbench(home, opening.map(OpenRequest::scene));
        opening.ifPresent(bench::show);
        Theme theme = new Theme(bench);
        Dialogs dialogs = new Dialogs(stage);
        viewport = new Viewport(bench);
        timeline = new Timeline(bench, viewport);
        Takes takes = new Takes(bench, viewport);
        SceneInput input = new SceneInput(bench, viewport);
        Exporter exporter = new Exporter(bench, takes, dialogs);
        PresetActions presets = new PresetActions(bench, desktop, dialogs, takes, exporter::named);
        ArtActions art = new ArtActions(bench, desktop, input);
        SoundSwitch sound = new SoundSwitch(bench, desktop::openAudio);
        Captures captures = new Captures(bench, viewport, desktop, dialogs);

        ExportActions exports = new ExportActions(bench, exporter, desktop, dialogs);
        CompareActions compare = new CompareActions(bench, presets);
        Inspection inspection = new Inspection(bench, viewport);

        ShaderActions shaders = new ShaderActions(bench, desktop, dialogs, this::showCode);
        info = new InfoTabs(
                bench,
                desktop,
                () -> new CodeView(bench, shaders, viewport::requestFocus),
                shown -> new PlotsView(bench, viewport, timeline, shown));
        AnchorLayer anchors = new AnchorLayer(bench, viewport, inspection);
        InspectionLayer loupe = new InspectionLayer(bench, viewport, inspection);
        VariationsLayer grid = new VariationsLayer(bench, viewport);
        viewport.addLayers(
                loupe,
                new ComparisonLayer(bench, viewport),
                anchors,
                grid,
                new DropZones(bench, viewport, art, presets));
        Transport transport = new Transport(
                bench,
                timeline,
                new SceneControls(bench, input),
                TakePicker.of(bench, takes, presets, viewport),
                sound);
        VBox stageArea = new VBox(compare.strip(), grid.strip(), loupe.strip(captures), viewport, transport);
        VBox.setVgrow(viewport, Priority.ALWAYS);
        sheets = new SheetStack(bench, art);
        Inspector inspector =
                new Inspector(bench, art, presets, viewport, new CodeCards(bench, shaders, info, viewport), sheets);

        ToolButtons tools = new ToolButtons(bench, inspection);
        Menus menus = new Menus(bench)
                .withFile(presets, art, captures, exports)
                .withEdit(presets, inspector, info, captures, exports)
                .withView(theme, anchors, info)
                .withPlay(timeline, takes, presets, input, sound)
                .with(items -> new ToolsMenu(bench, items, tools)
                        .withComparison(compare)
                        .withVariations(grid)
                        .withInspection(inspection, viewport))
                .with(items -> new ShaderMenu(bench, shaders, items).whole())
                .withHelp(desktop, dialogs);
        HBox top = new HBox(menus, tools);
        HBox.setHgrow(menus, Priority.ALWAYS);
        BorderPane root = new BorderPane(
                divide(stageArea, transport, info),
                top,
                inspector,
                new StatusBar(bench, viewport),
                new Sidebar(bench, viewport, shaders));
        FileDrop.acceptAll(root, ShaderActions::canOpen, shaders::open);
        Scene scene = new Scene(root);
        theme.dress(scene);
        scene.addPreLayoutPulseListener(viewport::showNewestFrame);
        Keyboard.install(scene, bench, viewport, input, inspection, presets);
        dress(stage, scene);
        stage.setOnCloseRequest(event -> {
            Keyboard.commitTyping(scene);
            if (exporter.running.get()
                    && !dialogs.confirm(
                            "Quit, and stop the export?",
                            "It is still running. If you quit now, nothing of it is written.",
                            "Quit")) {
                event.consume();
            } else if (!bench.flush()
                    && !dialogs.confirm(
                            "Quit, and lose your unsaved edits?",
                            "They cannot be kept in " + home.folder()
                                    + ". Make room there, or use Save to folder first.",
                            "Quit")) {
                event.consume();
            }
        });
        stage.setOnHiding(event -> {
            Keyboard.commitTyping(scene);
            WindowSize.remember(stage, bench.settings());
            exporter.close();
            sound.close();
            takes.close();
            info.close();
            sheets.close();
            bench.close();
        });
        viewport.requestFocus();
    }

    /** The scene gets the height that its width calls for, and the tabs get the rest, or what the open one needs. */
    private static SplitPane divide(VBox stageArea, Transport transport, InfoTabs info) {
        SplitPane middle = new SplitPane(stageArea, info);
        middle.setOrientation(Orientation.VERTICAL);
        Runnable share = () -> {
            double height = Math.max(1, middle.getHeight());
            // The tabs make room for a tool's strip, so that the scene keeps its whole zoom.
            double strips = stageArea.getChildren().stream()
                    .filter(bar -> bar.isManaged() && bar instanceof ToolStrip)
                    .mapToDouble(bar -> bar.prefHeight(-1))
                    .sum();
            double wanted = middle.getWidth() * 9 / 16 + strips + transport.prefHeight(-1) + 2;
            double tabs = Math.max(LEAST_INFO_HEIGHT - strips, info.share.doubleValue() * height);
            middle.setDividerPositions(Math.min(wanted, height - tabs) / height);
        };
        for (ObservableValue<?> cause :
                List.of(middle.layoutBoundsProperty(), transport.heightProperty(), info.share)) {
            cause.addListener((property, before, now) -> share.run());
        }
        stageArea
                .getChildren()
                .forEach(bar -> bar.managedProperty().addListener((property, before, now) -> Platform.runLater(share)));
        return middle;
    }

    private void dress(Stage stage, Scene scene) {
        stage.setScene(scene);
        WindowSize.restore(stage, bench.settings());
        stage.getIcons()
                .add(Images.of(
                        Assets.builtIn(new Art.BuiltIn(Pen.class, "icon")).enlarged(4)));
        Heartbeat.install(stage, bench);
        stage.outputScaleXProperty().addListener((property, before, now) -> viewport.requestLayout());
        bench.onChange(() -> stage.setTitle(PresetActions.caption(bench.tuning().draft()) + " - "
                + bench.scene().get().about().title() + " - Juicebench"));
    }

    void prepareSheets() {
        sheets.prepareAhead();
    }

    void showCode() {
        info.showCode();
    }

    Workbench bench() {
        return bench;
    }

    Viewport viewport() {
        return viewport;
    }

    Timeline timeline() {
        return timeline;
    }
}
