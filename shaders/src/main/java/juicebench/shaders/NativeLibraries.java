package juicebench.shaders;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.lwjgl.system.Library;

/**
 * Loads native code that ships inside a jar. LWJGL unpacks it into a folder that all of a user's processes share, and one
 * that loads a file while another writes it crashes. So they take turns.
 */
public final class NativeLibraries {
    private static final Set<Class<?>> LOADED = new HashSet<>();

    private NativeLibraries() {}

    /** LWJGL unpacks it once and reuses the copy, where a temporary file could not be deleted on Windows. */
    public static synchronized void load(String resource) {
        inTurn(() -> Library.loadSystem(System::load, System::loadLibrary, NativeLibraries.class, "", resource));
    }

    /** Call this before any use of LWJGL's class {@code binding}, which would otherwise load its code out of turn. */
    public static synchronized void loadFor(Class<?> binding) {
        if (!LOADED.contains(binding)) {
            inTurn(() -> initialise(binding));
            LOADED.add(binding);
        }
    }

    private static void initialise(Class<?> binding) {
        try {
            MethodHandles.lookup().ensureInitialized(binding);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(binding + " is not public", e);
        }
    }

    private static void inTurn(Runnable loading) {
        Path lock = Path.of(
                System.getProperty("java.io.tmpdir"), "juicebench-" + System.getProperty("user.name") + ".lock");
        try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE, NOFOLLOW_LINKS)) {
            channel.lock();
            loading.run();
        } catch (IOException e) {
            // A temporary folder that cannot be written is no reason to stop: LWJGL then unpacks elsewhere.
            loading.run();
        }
    }
}
