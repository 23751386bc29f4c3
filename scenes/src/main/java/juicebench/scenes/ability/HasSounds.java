package juicebench.scenes.ability;

import java.util.List;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Sound;

/** A scene whose simulation announces sounds. */
public interface HasSounds extends Scene {
    /** All that it can make. */
    List<Sound> sounds();
}
