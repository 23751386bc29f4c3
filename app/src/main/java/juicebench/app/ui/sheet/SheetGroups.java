package juicebench.app.ui.sheet;

import java.util.Optional;
import javafx.scene.Node;
import juicebench.app.workspace.watch.Signal;

/** What another part of the window has to say about the sheet's groups, by their names. */
public interface SheetGroups {

    /** Fires when another may be picked. */
    Signal changes();

    /** Empty for a group that always shows. Of the others, only the picked one does. */
    Optional<Boolean> isPicked(String group);

    /** What stands above its rows. */
    Optional<Node> headOf(String group);

    /** The head is made again when this becomes another. */
    Object stateOf(String group);
}
