package juicebench.scenes.ability;

import java.nio.file.Path;
import juicebench.scenes.document.Scene;

/** A scene that is one of the user's files. */
public interface HasFile extends Scene {
    Path file();

    /** What a message calls it, as in "the shader". */
    String noun();

    @Override
    default String key() {
        return FileIdentity.key(id(), file());
    }
}
