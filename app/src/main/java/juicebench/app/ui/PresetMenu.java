package juicebench.app.ui;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.preset.Draft;
import juicebench.app.preset.PresetRef;
import juicebench.scenes.document.Scene;

/** Menu items for presets. The menu bar and the sheet's own menus each make a set. */
final class PresetMenu {
    private final Workbench bench;
    private final PresetActions presets;
    private final MenuItems items;

    PresetMenu(Workbench bench, PresetActions presets, MenuItems items) {
        this.bench = bench;
        this.presets = presets;
        this.items = items;
    }

    List<MenuItem> actions() {
        BooleanSupplier isOwn = () -> bench.tuning().draft().source() instanceof PresetRef.Stored;
        return List.of(
                items.action("Save", "Shortcut+S", presets::save),
                items.action("Save as…", "Shortcut+Shift+S", presets::saveAs),
                items.enabledWhen(
                        () -> bench.tuning().draft().isEdited(),
                        items.action("Revert", "Shortcut+Shift+R", presets::revert)),
                new SeparatorMenuItem(),
                items.enabledWhen(isOwn, items.action("Rename…", "F2", presets::rename)),
                items.action("Duplicate", "Shortcut+D", presets::duplicate),
                items.enabledWhen(isOwn, items.action("Delete", "Shortcut+Shift+Delete", presets::delete)),
                new SeparatorMenuItem(),
                items.action("Open from folder…", "Shortcut+O", presets::openFile),
                items.action("Save to folder…", "Shortcut+E", presets::saveToFolder),
                items.action("Save with art…", "Shortcut+Shift+E", presets::saveWithArt));
    }

    private String label(PresetRef preset) {
        Scene scene = bench.scene().get();
        Draft open = bench.tuning().draft();
        boolean edited =
                preset.equals(open.source()) ? open.isEdited() : bench.drafts().hasParked(scene, preset);
        String place = preset instanceof PresetRef.Stored stored
                        && !stored.file().startsWith(bench.home().presets(scene.key()))
                ? "  (in " + stored.file().getParent() + ")"
                : "";
        return preset.name() + (edited ? " *" : "") + place;
    }

    /** Read afresh each time, since files can be put in the library from outside. */
    void fillWithChoices(List<MenuItem> menu) {
        bench.notices().attempt(() -> {
            List<PresetRef> choices = presets.choices();
            menu.clear();
            int factory = bench.scene().get().presets().size();
            Function<PresetRef, MenuItem> option = preset -> items.option(
                    label(preset), preset.equals(bench.tuning().draft().source()), () -> presets.open(preset));
            menu.addAll(items.paged(choices.subList(0, factory), PresetRef::name, option));
            if (choices.size() > factory) {
                menu.add(new SeparatorMenuItem());
                menu.addAll(items.paged(choices.subList(factory, choices.size()), PresetRef::name, option));
            }
        });
    }
}
