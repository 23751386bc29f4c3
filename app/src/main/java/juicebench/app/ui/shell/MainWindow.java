package juicebench.app.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import juicebench.app.preset.OpenRequest;
import juicebench.app.store.Home;
import juicebench.app.ui.code.CodeCards;
import juicebench.app.ui.code.CodeView;
import juicebench.app.ui.code.ShaderActions;
import juicebench.app.ui.code.ShaderMenu;
import juicebench.app.ui.compare.CompareControls;
import juicebench.app.ui.compare.ComparisonOverlay;
import juicebench.app.ui.compare.ToolButtons;
import juicebench.app.ui.compare.ToolsMenu;
import juicebench.app.ui.compare.VariationsOverlay;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.ui.export.ExportActions;
import juicebench.app.ui.flash.FlashWarning;
import juicebench.app.ui.flash.FlashesView;
import juicebench.app.ui.info.InfoTabs;
import juicebench.app.ui.inspector.ArtActions;
import juicebench.app.ui.inspector.DropZones;
import juicebench.app.ui.inspector.Inspector;
import juicebench.app.ui.inspector.ProblemCards;
import juicebench.app.ui.plot.PlotsView;
import juicebench.app.ui.preset.PresetActions;
import juicebench.app.ui.preset.PresetBar;
import juicebench.app.ui.project.ApplyActions;
import juicebench.app.ui.project.NodePicker;
import juicebench.app.ui.project.OpenActions;
import juicebench.app.ui.project.ProjectPanel;
import juicebench.app.ui.sheet.ParamSheets;
import juicebench.app.ui.sidebar.Sidebar;
import juicebench.app.ui.stack.EffectGroups;
import juicebench.app.ui.stack.StackActions;
import juicebench.app.ui.stack.StackLanes;
import juicebench.app.ui.stack.StackMenu;
import juicebench.app.ui.stack.StackPanel;
import juicebench.app.ui.timeline.PlaybackBar;
import juicebench.app.ui.timeline.SceneControls;
import juicebench.app.ui.timeline.TakePicker;
import juicebench.app.ui.viewport.AnchorOverlay;
import juicebench.app.ui.viewport.CaptureActions;
import juicebench.app.ui.viewport.Inspection;
import juicebench.app.ui.viewport.InspectionOverlay;
import juicebench.app.ui.viewport.SceneInput;
import juicebench.app.ui.viewport.Viewport;
import juicebench.app.ui.widget.FileDrop;
import juicebench.app.ui.widget.Images;
import juicebench.app.ui.widget.MadeWhenNeeded;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.workspace.Workspace;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.document.About;
import juicebench.scenes.param.Art;
import juicebench.scenes.subject.SpriteFiles;

/** Lays the parts of the window out, and ties them to the stage. */
public final class MainWindow {

    private final Workspace workspace;
    private final Viewport viewport;

    private final InfoTabs info;

    public MainWindow(Stage stage, Home home, Desktop desktop, Optional<OpenRequest> opening) {
        workspace = new Workspace(
                home,
                opening.map(OpenRequest::scene),
                desktop::openAudio,
                Platform::runLater,
                Platform::requestNextPulse);
        OpenDocuments documents = workspace.documents;
        Playback playback = workspace.playback;
        Notices notices = workspace.notices;
        Preferences preferences = workspace.preferences;
        opening.ifPresent(documents::open);
        Theme theme = new Theme(preferences);
        Dialogs dialogs = new Dialogs(stage);

        viewport = new Viewport(
                documents, workspace.comparison, workspace.grid, playback, workspace.reducedMotion::showsFrame);
        // With a size, the engine compiles its shaders and draws while the rest of the window is made.
        About about = documents.scene().get().about();
        viewport.resize(about.width(), about.height());
        viewport.layout();
        SceneInput input = new SceneInput(documents, playback, notices, viewport);
        Inspection inspection = new Inspection(documents, workspace.grid, viewport);
        PresetActions presets = new PresetActions(
                workspace.presets, workspace.takes, workspace.standIns, preferences, desktop, dialogs);
        OpenActions files = new OpenActions(documents, workspace.project, preferences, notices, desktop);
        ApplyActions apply = new ApplyActions(workspace.applier, notices, dialogs);
        ArtActions art =
                new ArtActions(documents, workspace.pictures, workspace.stack, preferences, notices, desktop, input);
        StackActions stack = new StackActions(
                workspace.stack,
                documents,
                workspace.pictures,
                playback,
                preferences,
                workspace.reducedMotion.on,
                notices,
                desktop,
                dialogs);
        CaptureActions captures = new CaptureActions(
                documents, workspace.standIns, playback, preferences, notices, viewport, desktop, dialogs);
        ExportActions exports = new ExportActions(
                documents,
                workspace.code,
                workspace.pictures,
                notices,
                workspace.exporter,
                workspace.project,
                workspace.reducedMotion.on,
                desktop,
                dialogs);
        MadeWhenNeeded<StackPanel> effects =
                new MadeWhenNeeded<>(workspace.stack.inFront(), () -> new StackPanel(stack, exports::show));
        CompareControls compare = new CompareControls(workspace.comparison, documents, workspace.presets, notices);
        ShaderActions shaders = new ShaderActions(
                documents, files, workspace.code, preferences, notices, home.trash(), desktop, dialogs, this::showCode);

        AnchorOverlay anchors = new AnchorOverlay(
                documents,
                workspace.grid,
                playback,
                preferences,
                viewport,
                inspection,
                group -> new EffectGroups(stack).isPicked(group).orElse(true));
        InspectionOverlay loupe = new InspectionOverlay(workspace.comparison, playback, notices, viewport, inspection);
        VariationsOverlay cells = new VariationsOverlay(workspace.grid, notices, viewport);
        viewport.addOverlays(
                loupe,
                new ComparisonOverlay(workspace.comparison, viewport),
                anchors,
                cells,
                new DropZones(notices, viewport, art, workspace.presets, files, stack));
        PlaybackBar playbackBar = new PlaybackBar(
                playback,
                notices,
                workspace.timeline,
                new SceneControls(documents, input),
                TakePicker.of(notices, workspace.takes, presets, viewport),
                workspace.sound,
                workspace.flashes.findings(),
                new FlashWarning(workspace.flashes, workspace.reducedMotion, this::showFlashes));
        VBox stageArea = new VBox(compare.strip(), cells.strip(), loupe.strip(captures), viewport, playbackBar);
        VBox.setVgrow(viewport, Priority.ALWAYS);

        info = new InfoTabs(
                documents.scene(),
                preferences,
                desktop,
                () -> new CodeView(documents, workspace.code, notices, shaders, viewport::requestFocus),
                shown -> new PlotsView(
                        documents, workspace.comparison, playback, workspace.probes, workspace.timeline, shown),
                shown -> new FlashesView(workspace.flashes, workspace.timeline, shown),
                shown -> new StackLanes(stack, workspace.timeline, workspace.flashes.findings(), shown));
        ParamSheets sheets = new ParamSheets(
                documents, workspace.pictures, workspace.comparison, workspace.grid, art, new EffectGroups(stack));
        ProblemCards problems = new ProblemCards(
                documents,
                workspace.pictures,
                workspace.contents,
                workspace.stack,
                notices,
                art,
                new CodeCards(documents, workspace.code, playback, shaders, info.showsCode(), info::showCodeAt));
        Inspector inspector = new Inspector(
                documents,
                playback,
                List.of(new PresetBar(documents, notices, presets), apply.button(), new NodePicker(documents), effects),
                StackPanel.offer(stack),
                art,
                problems,
                sheets,
                viewport::requestFocus);

        ProjectPanel project = new ProjectPanel(workspace.project, workspace.thumbnails, files);
        Menus menus = new Menus(documents, notices)
                .withFile(files, presets, art, inspector, captures, exports, apply)
                .withEdit(inspector, project, info, captures, exports)
                .withView(theme, anchors, info, workspace.reducedMotion.on)
                .withPlay(workspace.timeline, workspace.takes, presets, input, workspace.sound)
                .with(items -> new ToolsMenu(items)
                        .withComparison(compare)
                        .withVariations(workspace.grid, cells)
                        .withInspection(inspection, viewport))
                .with(items -> new StackMenu(stack, items)
                        .whole(() -> effects.panel().focusList(), info::showLanes, workspace.timeline.position()))
                .with(items -> new ShaderMenu(documents, shaders, items).whole())
                .withHelp(home, desktop, dialogs);
        HBox top = new HBox(menus, new ToolButtons(workspace.comparison, workspace.grid, inspection));
        HBox.setHgrow(menus, Priority.ALWAYS);
        stage.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                project.refresh();
                workspace.savedStacks.refresh();
            }
        });
        BorderPane root = new BorderPane(
                new SceneAndTabs(stageArea, viewport, playbackBar, info),
                top,
                inspector,
                new StatusBar(playback, notices),
                new Sidebar(documents, workspace.savedStacks, playback, shaders, presets, project));
        acceptDrops(root, files, stack);

        Scene scene = new Scene(root);
        theme.dress(scene);
        scene.addPreLayoutPulseListener(playback::deliverFrame);
        new Keyboard(
                        documents,
                        workspace.comparison,
                        workspace.grid,
                        workspace.timeline,
                        notices,
                        scene,
                        viewport,
                        input,
                        inspection)
                .install();
        dress(stage, scene);
        closeWith(stage, home, dialogs);
        viewport.requestFocus();
    }

    /** While a stack is in front, a shader, a sound or a sprite goes into it. */
    private static void acceptDrops(Node root, OpenActions files, StackActions stack) {
        Consumer<List<Path>> take = dropped -> {
            Map<Boolean, List<Path>> forStack = dropped.stream()
                    .collect(Collectors.partitioningBy(file ->
                            stack.takes(file) || (stack.stack().inFront().get() && SpriteFiles.isSprite(file))));
            files.notices().takeTogether(() -> {
                requireNonNull(forStack.get(true)).forEach(stack::take);
                files.open(requireNonNull(forStack.get(false)));
            });
        };
        FileDrop.acceptAll(
                root,
                file -> stack.takes(file) || (OpenActions.isAlwaysOpened(file) && !stack.couldTakeSpriteOf(file)),
                take);
        FileDrop.acceptUnclaimed(root, Catalogue::canOpen, take);
    }

    private void closeWith(Stage stage, Home home, Dialogs dialogs) {
        Scene scene = stage.getScene();
        stage.setOnCloseRequest(event -> {
            ValueField.commitTyping(scene);
            if (workspace.exporter.running().get()
                    && !dialogs.confirm(
                            "Quit, and stop the export?",
                            "It is still running. If you quit now, nothing of it is written.",
                            "Quit")) {
                event.consume();
            } else if (!workspace.unsaved.flush()
                    && !dialogs.confirm(
                            "Quit, and lose your unsaved edits?",
                            "They cannot be kept in " + home.folder()
                                    + ". Make room there, or use Save to folder first.",
                            "Quit")) {
                event.consume();
            }
        });
        stage.setOnHiding(event -> {
            ValueField.commitTyping(scene);
            WindowSize.remember(stage, workspace.preferences.settings());
            workspace.close();
        });
    }

    private void dress(Stage stage, Scene scene) {
        stage.setScene(scene);
        WindowSize.restore(stage, workspace.preferences.settings());
        stage.getIcons()
                .add(Images.of(
                        Assets.builtIn(new Art.BuiltIn(Pen.class, "icon")).enlarged(4)));
        PulseForwarder.install(stage, workspace.playback);
        stage.outputScaleXProperty().addListener((property, before, now) -> viewport.requestLayout());
        workspace
                .documents
                .watch(history -> history.draft().caption() + " - "
                        + history.current().scene().about().title() + " - Juicebench")
                .follow(stage::setTitle);
    }

    private void showFlashes() {
        info.showFlashes();
    }

    public void showCode() {
        info.showCode();
    }

    public Workspace workspace() {
        return workspace;
    }

    public Viewport viewport() {
        return viewport;
    }
}
