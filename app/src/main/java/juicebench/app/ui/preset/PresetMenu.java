package juicebench.app.ui.preset;

import java.util.List;
import java.util.function.Function;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.preset.PresetRef;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.output.Presets;
import juicebench.app.workspace.watch.Watched;

/** Menu items for presets. The menu bar and the sheet's own menus each make a set. */
public record PresetMenu(OpenDocuments documents, PresetActions asking, MenuItems items) {

    public List<MenuItem> actions() {
        Presets presets = asking.presets();
        Watched<Boolean> isOwn = documents.watch(history -> history.draft().source() instanceof PresetRef.Stored);
        return List.of(
                items.action("Save", "Shortcut+S", asking::save),
                items.action("Save as…", "Shortcut+Shift+S", asking::saveAs),
                items.enabledWhen(
                        documents.watch(history -> history.draft().isEdited()),
                        items.action("Revert", "Shortcut+Shift+R", presets::revert)),
                new SeparatorMenuItem(),
                items.enabledWhen(isOwn, items.action("Rename…", "F2", asking::rename)),
                items.action("Duplicate", "Shortcut+D", presets::duplicate),
                items.enabledWhen(isOwn, items.action("Delete", "Shortcut+Shift+Delete", presets::delete)),
                new SeparatorMenuItem(),
                items.action("Open from folder…", "Shortcut+O", asking::openFile),
                items.action("Save to folder…", "Shortcut+E", asking::saveToFolder),
                items.action("Save with art…", "Shortcut+Shift+E", asking::saveWithArt));
    }

    /** Read afresh each time, since files can be put in the library from outside. */
    public void fillWithChoices(List<MenuItem> menu) {
        Presets presets = asking.presets();
        items.notices().attempt(() -> {
            List<PresetRef> choices = presets.choices();
            menu.clear();
            int factory = documents.scene().get().presets().size();
            Function<PresetRef, MenuItem> option = preset -> items.option(
                    presets.label(preset), preset.equals(documents.draft().source()), () -> presets.open(preset));
            menu.addAll(items.paged(choices.subList(0, factory), PresetRef::name, option));
            if (choices.size() > factory) {
                menu.add(new SeparatorMenuItem());
                menu.addAll(items.paged(choices.subList(factory, choices.size()), PresetRef::name, option));
            }
        });
    }
}
