package juicebench.scenes.demo.rigidplayer.physics;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.NativePhysicsObject;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.system.JmeSystem;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import juicebench.shaders.NativeLibraries;

/** Loads Bullet's native code when the scene first needs it, and frees its objects. */
final class Bullet {
    // Held, or its level would be lost when it is collected.
    private static final Logger LOG = Logger.getLogger("com.jme3");

    private static boolean loaded;

    private Bullet() {}

    static synchronized void load() {
        if (loaded) {
            return;
        }
        NativeLibraries.load("native/"
                + switch (JmeSystem.getPlatform()) {
                    case Windows64 -> "windows/x86_64/bulletjme.dll";
                    case MacOSX64 -> "osx/x86_64/libbulletjme.dylib";
                    case MacOSX_ARM64 -> "osx/arm64/libbulletjme.dylib";
                    case Linux_ARM64 -> "linux/arm64/libbulletjme.so";
                    default -> "linux/x86_64/libbulletjme.so";
                });
        // It would print a greeting among a command's results, and a line for each body.
        NativeLibrary.setStartupMessageEnabled(false);
        LOG.setLevel(Level.WARNING);
        loaded = true;
    }

    /**
     * Hands objects to the library's cleaner now; they must not be used again. It would wait for the garbage collector,
     * which sees no native memory and lets hundreds of megabytes of old worlds pile up.
     */
    static void free(List<NativePhysicsObject> objects) {
        try {
            Field field = NativePhysicsObject.class.getDeclaredField("map");
            field.setAccessible(true);
            Map<?, ?> trackers = (Map<?, ?>) field.get(null);
            objects.forEach(object -> ((Reference<?>) requireNonNull(trackers.get(object.nativeId()))).enqueue());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This Libbulletjme tracks its objects in another way", e);
        }
    }
}
