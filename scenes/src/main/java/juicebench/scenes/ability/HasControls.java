package juicebench.scenes.ability;

import java.util.List;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Scene;

/** A scene that the user can play. */
public interface HasControls extends Scene {
    List<Control> controls();

    /** Whether this input ends the demonstration, and puts the user in control. */
    default boolean takesOver(Input live, Document document) {
        return !live.isIdle();
    }

    /** Whether the arrow keys move something. If not, they must not end the demonstration. */
    default boolean isSteered() {
        return true;
    }

    /** Whether the user can orbit and zoom. */
    default boolean hasCamera() {
        return false;
    }
}
