package juicebench.scenes.ability;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.ColourParam;

/** A scene whose colours a palette file can set. */
public interface HasPalette extends Scene {
    /** In the file's order. */
    List<ColourParam> palette();

    /** Where they belong to a palette picture, and are edited as one grid. */
    default Optional<Swatches> swatches() {
        return Optional.empty();
    }
}
