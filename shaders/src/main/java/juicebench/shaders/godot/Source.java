package juicebench.shaders.godot;

import java.io.IOException;
import java.util.Optional;

/**
 * A file of shader code.
 *
 * @param name tells it from all others, and is what messages call it
 * @param includedBy the quoted path of the {@code #include} that it was read for
 */
public record Source(String name, String text, Optional<Token> includedBy) {
    public Source(String name, String text) {
        this(name, text, Optional.empty());
    }

    /** Finds what an {@code #include} names. */
    @FunctionalInterface
    public interface Includes {
        /** For code that is in no folder. */
        Includes NONE = (from, path) -> {
            throw new IOException("this shader is kept in no folder, so it can include nothing");
        };

        /** The exception's message is fit to show. */
        Source read(Source from, String path) throws IOException;
    }
}
