package juicebench.scenes.param;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import juicebench.shaders.gl.Sampling;

/** Where a picture comes from. */
public sealed interface Art permits Art.BuiltIn, Art.Fileless, Art.Own, Generated {
    Art NONE = new Fileless("none");

    String name();

    /** NAME.png in the package of {@code home}. */
    record BuiltIn(Class<?> home, String name) implements Art {}

    /** A built-in choice that is no single picture: nothing at all, or something that the scene makes itself. */
    record Fileless(String name) implements Art {}

    /** A user's file. Links in its folder are resolved, so that relative paths to it work from anywhere.
     *
     * @param sampling how a shader is to read it, if that was said */
    record Own(Path path, Optional<Sampling> sampling, Selection selection) implements Art {
        public Own(Path path) {
            this(path, Optional.empty());
        }

        public Own(Path path, Optional<Sampling> sampling) {
            this(path, sampling, Selection.WHOLE);
        }

        public Own with(Selection other) {
            return new Own(path, sampling, other);
        }

        public Own {
            path = path.toAbsolutePath();
            if (path.getParent() != null) {
                path = realFolder(path.getParent()).resolve(path.getFileName());
            }
        }

        @Override
        public String name() {
            return String.valueOf(path.getFileName());
        }
    }

    /** The folder with its links resolved, as far as it exists. */
    static Path realFolder(Path folder) {
        try {
            return folder.toFile().getCanonicalFile().toPath();
        } catch (IOException unresolvable) {
            return folder.toAbsolutePath().normalize();
        }
    }
}
