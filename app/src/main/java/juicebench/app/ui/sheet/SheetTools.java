package juicebench.app.ui.sheet;

import java.util.List;
import java.util.Optional;
import juicebench.app.preset.Preset;

/** What the sheet shows of a comparison, and of the Variations grid. */
public interface SheetTools {
    /** Side A, while there is a comparison. */
    Optional<Preset> rival();

    void editRival(Preset edited);

    /** Whether the grid is open, and would change this parameter. */
    boolean canLock(String key);

    boolean isLocked(String key);

    void setLocked(List<String> keys, boolean locked);
}
