package juicebench.app.ui.shell;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.WindowEvent;
import juicebench.app.preset.EditHistory;
import juicebench.app.store.Build;
import juicebench.app.store.Home;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.desktop.Dialogs;
import juicebench.app.ui.export.ExportActions;
import juicebench.app.ui.info.InfoTabs;
import juicebench.app.ui.inspector.ArtActions;
import juicebench.app.ui.inspector.Inspector;
import juicebench.app.ui.preset.PresetActions;
import juicebench.app.ui.preset.PresetMenu;
import juicebench.app.ui.project.ApplyActions;
import juicebench.app.ui.project.OpenActions;
import juicebench.app.ui.project.ProjectPanel;
import juicebench.app.ui.timeline.TakePicker;
import juicebench.app.ui.viewport.AnchorOverlay;
import juicebench.app.ui.viewport.CaptureActions;
import juicebench.app.ui.viewport.SceneInput;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.SoundSwitch;
import juicebench.app.workspace.play.Takes;
import juicebench.app.workspace.play.Timeline;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Settable;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasControls;
import juicebench.scenes.ability.HasPalette;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Scene;

/** The menu bar, which has every action. */
final class Menus extends MenuBar {
    private final OpenDocuments documents;
    private final MenuItems items;

    Menus(OpenDocuments documents, Notices notices) {
        this.documents = documents;
        items = new MenuItems(notices, this, true);
        // Not macOS's own menu bar: JavaFX 21 hands it even the keys that a control has used, so Cmd+Z, Cmd+V and Cmd+S
        // would each act twice (JDK-8087863).
        setUseSystemMenuBar(false);
    }

    Menus withFile(
            OpenActions files,
            PresetActions presets,
            ArtActions art,
            Inspector inspector,
            CaptureActions captures,
            ExportActions exports,
            ApplyActions apply) {
        PresetMenu presetMenu = new PresetMenu(documents, presets, items);
        Menu file = add(
                "_File",
                items.action("Open a sprite, scene or shader…", "", files::chooseFile),
                items.action("Open a Godot project…", "", files::chooseProject),
                new SeparatorMenuItem(),
                items.fresh("Preset", presetMenu::fillWithChoices));
        file.getItems().addAll(presetMenu.actions());
        file.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        items.enabledWhen(
                                art.hasSlots(), items.action("Use my art…", "Shortcut+M", inspector::offerArtSlots)),
                        items.fresh(
                                "Choose picture",
                                menu -> replace(
                                        menu,
                                        art.pictureParams().stream()
                                                .map(picture -> items.action(
                                                        picture.info().label() + "…", "", () -> art.choose(picture))))),
                        items.enabledWhen(
                                documents.can(HasPalette.class), items.action("Load palette…", "", art::choosePalette)),
                        items.action("Save a screenshot…", "F12", captures::saveScreenshot),
                        new SeparatorMenuItem(),
                        items.enabledWhen(
                                apply.applier().applies(),
                                items.action("Apply to project…", "Shortcut+Enter", apply::review)),
                        items.action("Export…", "Shortcut+Shift+X", exports::show),
                        items.action("Export again", "F5", exports::again),
                        new SeparatorMenuItem(),
                        items.action(
                                "Quit",
                                "Shortcut+Q",
                                () -> getScene()
                                        .getWindow()
                                        .fireEvent(new WindowEvent(
                                                getScene().getWindow(), WindowEvent.WINDOW_CLOSE_REQUEST))));
        return this;
    }

    Menus withEdit(
            Inspector inspector, ProjectPanel project, InfoTabs info, CaptureActions captures, ExportActions exports) {
        add(
                "_Edit",
                items.enabledWhen(
                        documents.watch(EditHistory::canUndo),
                        items.action("Undo", Keyboard.UNDO.getName(), documents::undo)),
                items.enabledWhen(
                        documents.watch(EditHistory::canRedo),
                        items.action("Redo", Keyboard.REDO.getName(), documents::redo)),
                new SeparatorMenuItem(),
                items.action("Go to the sheet", "F6", inspector::focusSheet),
                items.action("Find a parameter", "Shortcut+F", inspector::focusSearch),
                items.action("Find a file in the project", "Shift+F6", project::find),
                items.action("Copy code", "Shortcut+Shift+C", info::copyCode),
                items.action("Copy the frame", "Shortcut+Shift+F", captures::copyFrame),
                items.action("Copy the values", "Shortcut+Shift+V", captures::copyValues),
                items.enabledWhen(
                        documents.can(HasShaders.class),
                        items.action(
                                "Copy as Godot material",
                                "Shortcut+Shift+A",
                                () -> exports.copyMaterial(info.openSource()))),
                items.action("Copy as GDScript", "Shortcut+Shift+D", exports::copyScript));
        return this;
    }

    Menus withView(Theme theme, AnchorOverlay anchors, InfoTabs info, Settable<Boolean> reducedMotion) {
        Menu view = add("_View");
        for (Scene scene : Catalogue.SCENES) {
            view.getItems()
                    .add(items.action(
                            scene.about().title(),
                            "Shortcut+" + (view.getItems().size() + 1),
                            () -> documents.open(scene)));
        }
        view.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        items.action("How it works", "F1", info::showExplanation),
                        items.action("Code", "Shortcut+U", info::showCode),
                        items.action("Plots", "Shortcut+Shift+P", info::showPlots),
                        items.action("Flashes", "Shortcut+Shift+U", info::showFlashes),
                        items.toggle("Fold the tabs away", "Shift+F1", info.folded),
                        new SeparatorMenuItem(),
                        items.toggle("Anchors", "Shortcut+G", anchors.shown),
                        items.toggle("Light theme", "Shortcut+L", theme.light),
                        items.toggle("Reduce motion and flashes", "Shortcut+Shift+H", reducedMotion));
        return this;
    }

    Menus withPlay(Timeline timeline, Takes takes, PresetActions presets, SceneInput input, SoundSwitch sound) {

        add(
                "_Play",
                items.action("Play or pause", "Shortcut+P", timeline::togglePlay),
                items.action("Back to the start", "Shortcut+R", timeline::restart),
                items.action("One tick back", "Shortcut+Comma", timeline::stepBack),
                items.action("One tick on", "Shortcut+Period", timeline::stepOn),
                new SeparatorMenuItem(),
                items.action("Slower", "F7", () -> timeline.changeSpeed(-1)),
                items.action("Faster", "F8", () -> timeline.changeSpeed(1)),
                new SeparatorMenuItem(),
                items.action(
                        "Loop, or stop looping",
                        "Shortcut+Shift+L",
                        () -> timeline.setLooping(timeline.loop().get().isEmpty())),
                items.action("Loop from here", "Shortcut+Shift+I", timeline::loopFromHere),
                items.action("Loop to here", "Shortcut+Shift+O", timeline::loopToHere),
                new SeparatorMenuItem(),
                items.enabledWhen(
                        documents.can(HasControls.class),
                        items.action("Trigger the effect", "Shortcut+T", () -> input.tap(Input.Key.ACTION))),
                items.enabledWhen(
                        takes.hasChoice(), items.fresh("Take", menu -> TakePicker.fillWithChoices(takes, menu, items))),
                items.enabledWhen(
                        takes.unsaved(), items.action("Save the take", "Shortcut+Shift+T", presets::saveWithTake)),
                items.enabledWhen(sound.applies(), items.toggle("Sound", "Shortcut+Shift+M", sound.on)));
        return this;
    }

    Menus with(Function<MenuItems, Menu> menu) {
        getMenus().add(menu.apply(items));
        return this;
    }

    Menus withHelp(Home home, Desktop desktop, Dialogs dialogs) {
        add(
                "_Help",
                items.action(
                        "Read the author's article",
                        "",
                        () -> desktop.browse(
                                documents.scene().get().about().credit().link())),
                items.action(
                        "About Juicebench",
                        "",
                        () -> dialogs.tell(
                                "Juicebench " + Build.VERSION,
                                "A playground for game feel, under the MIT licence. Its built-in art and shaders, and the files it writes, are CC0: ship them as you like."
                                        + "\n\nYour presets are in "
                                        + home.folder())));
        return this;
    }

    private static void replace(List<MenuItem> menu, Stream<MenuItem> fresh) {
        menu.clear();
        menu.addAll(fresh.toList());
    }

    private Menu add(String title, MenuItem... contents) {
        Menu menu = new Menu(title, null, contents);
        getMenus().add(menu);
        return menu;
    }
}
