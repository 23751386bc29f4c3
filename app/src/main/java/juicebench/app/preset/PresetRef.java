package juicebench.app.preset;

import java.nio.file.Path;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.preset.PresetReading;

/** Where a preset is kept. */
public sealed interface PresetRef {
    String name();

    PresetReading read() throws BadInputException;

    /** Shipped with a scene, and read-only. For a user's shader it is the defaults in its code. */
    record Factory(Scene scene, String name) implements PresetRef {
        public static Factory opening(Scene scene) {
            return new Factory(scene, scene.presets().get(0));
        }

        @Override
        public PresetReading read() {
            return PresetFormat.of(scene).factory(name);
        }
    }

    /** A file, in the library or anywhere else. */
    record Stored(Path file) implements PresetRef {
        public Stored {
            file = file.toAbsolutePath().normalize();
        }

        @Override
        public String name() {
            return PresetNames.of(file);
        }

        @Override
        public PresetReading read() throws BadInputException {
            return Catalogue.readPreset(file);
        }
    }
}
