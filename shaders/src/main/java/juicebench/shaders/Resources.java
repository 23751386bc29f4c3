package juicebench.shaders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads files that ship inside the app. One that is missing is a fault in the build, never the user's. */
public final class Resources {
    private Resources() {}

    /** The file called {@code name} in the package of {@code home}. */
    public static byte[] bytes(Class<?> home, String name) {
        try (InputStream in = requireNonNull(home.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Class<?> home, String name) {
        return new String(bytes(home, name), UTF_8);
    }
}
