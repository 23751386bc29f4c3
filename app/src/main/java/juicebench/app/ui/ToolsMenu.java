package juicebench.app.ui;

import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu for comparing, varying and inspecting. */
final class ToolsMenu extends Menu {
    private final Workbench bench;
    private final MenuItems items;
    private final ToolButtons switches;

    ToolsMenu(Workbench bench, MenuItems items, ToolButtons switches) {
        super("_Tools");
        this.bench = bench;
        this.items = items;
        this.switches = switches;
    }

    ToolsMenu withComparison(CompareActions compare) {
        return add(
                items.toggle("Compare", "Shortcut+K", switches.comparing),
                items.action("Pin the current values as A", "Shortcut+Shift+K", compare::pinCurrent),
                items.fresh("Compare with a preset", menu -> compare.fillWithPresets(menu, items)),
                items.action("Side by side", "", () -> compare.show(Comparison.Layout.SIDE_BY_SIDE)),
                items.action("Wipe", "", () -> compare.show(Comparison.Layout.WIPE)),
                items.action("Flip between A and B", "Shortcut+B", compare::flip),
                items.enabledWhen(
                        () -> bench.rival().isPresent(),
                        items.action("Swap A and B", "Shortcut+Shift+B", compare::swap)));
    }

    ToolsMenu withVariations(VariationsLayer grid) {
        return add(
                new SeparatorMenuItem(),
                items.toggle("Variations", "Shortcut+J", switches.varying),
                items.action("Shuffle the variations", "Shortcut+Shift+J", grid::shuffle),
                items.fresh("Vary", menu -> grid.fillWithWays(menu, items)));
    }

    ToolsMenu withInspection(Inspection inspection, Viewport viewport) {
        return add(
                new SeparatorMenuItem(),
                items.toggle("Inspect", "Shortcut+I", inspection.on),
                items.action("Zoom in", "Shortcut+Equals", () -> inspection.zoom(1)),
                items.action("Zoom out", "Shortcut+Minus", () -> inspection.zoom(-1)),
                items.action("Fit to the window", "Shortcut+0", inspection::fit),
                items.toggle("Ghosts", "Shortcut+Shift+G", viewport.ghosts));
    }

    private ToolsMenu add(MenuItem... more) {
        getItems().addAll(more);
        return this;
    }
}
