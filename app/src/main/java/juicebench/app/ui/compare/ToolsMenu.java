package juicebench.app.ui.compare;

import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import juicebench.app.ui.viewport.Inspection;
import juicebench.app.ui.viewport.Viewport;
import juicebench.app.ui.widget.MenuItems;
import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.tool.VariationGrid;

/** The menu for comparing, varying and inspecting. */
public final class ToolsMenu extends Menu {
    private final MenuItems items;

    public ToolsMenu(MenuItems items) {
        super("_Tools");
        this.items = items;
    }

    public ToolsMenu withComparison(CompareControls compare) {
        Comparison comparison = compare.comparison();
        return add(
                items.toggle("Compare", "Shortcut+K", comparison.on),
                items.action("Pin the current values as A", "Shortcut+Shift+K", comparison::pinCurrent),
                items.fresh("Compare with a preset", menu -> compare.fillWithPresets(menu, items)),
                items.action("Side by side", "", () -> comparison.show(Comparison.Layout.SIDE_BY_SIDE)),
                items.toggle("Whole frames side by side", "", comparison.whole),
                items.action("Wipe", "", () -> comparison.show(Comparison.Layout.WIPE)),
                items.action("Flip between A and B", "Shortcut+B", comparison::flip),
                items.enabledWhen(comparison.on, items.action("Swap A and B", "Shortcut+Shift+B", comparison::swap)));
    }

    public ToolsMenu withVariations(VariationGrid grid, VariationsOverlay overlay) {
        return add(
                new SeparatorMenuItem(),
                items.toggle("Variations", "Shortcut+J", grid.on),
                items.action("Shuffle the variations", "Shortcut+Shift+J", grid::shuffle),
                items.fresh("Vary", menu -> overlay.fillWithWays(menu, items)));
    }

    public ToolsMenu withInspection(Inspection inspection, Viewport viewport) {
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
