package juicebench.app.ui;

import java.util.List;
import java.util.Optional;
import juicebench.app.preset.Preset;
import juicebench.app.preset.Variations;
import juicebench.app.ui.sheet.SheetTools;

/** Connects the sheet to the comparison and to the Variations grid. */
record ToolsForSheet(Workbench bench) implements SheetTools {
    @Override
    public Optional<Preset> rival() {
        return bench.rival();
    }

    @Override
    public void editRival(Preset edited) {
        bench.comparison.edit(bench.tuning(), edited);
    }

    @Override
    public boolean canLock(String key) {
        return bench.tool.get() == Tool.VARIATIONS
                && bench.tuning()
                        .current()
                        .param(key)
                        .filter(Variations::varies)
                        .isPresent();
    }

    @Override
    public boolean isLocked(String key) {
        return bench.exploration.isLocked(key);
    }

    @Override
    public void setLocked(List<String> keys, boolean locked) {
        bench.exploration.setLocked(keys, locked);
    }
}
