package juicebench.app.preset;

import java.nio.file.Path;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.Resources;

/** Where a preset is kept. */
public sealed interface PresetRef {
    String name();

    Reading read() throws BadInputException;

    /** Shipped with a scene, and read-only. For a user's shader it is the defaults in its code. */
    record Factory(Scene scene, String name) implements PresetRef {
        public static Factory opening(Scene scene) {
            return new Factory(scene, scene.presets().get(0));
        }

        @Override
        public Reading read() {
            if (scene instanceof ShaderScene own) {
                return PresetReader.defaultsOf(own);
            }
            try {
                return PresetReader.read(
                        new JsonFile(name, Resources.bytes(scene.getClass(), "presets/" + name + ".json")),
                        Path.of(""));
            } catch (BadInputException e) {
                throw new IllegalStateException(e);
            }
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
        public Reading read() throws BadInputException {
            return PresetReader.read(file);
        }
    }
}
