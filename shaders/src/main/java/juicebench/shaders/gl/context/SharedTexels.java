package juicebench.shaders.gl.context;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL15;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/**
 * One store of texels under textures of several contexts, through an EGL image. It is for software OpenGL, which keeps
 * each texture in our own memory. Each texture that has it closes it once.
 */
public final class SharedTexels implements AutoCloseable {
    private static final Map<Object, SharedTexels> BY_CONTENT = new HashMap<>();

    private final Object content;
    private final long display;
    private final long image;
    private int users = 1;

    private SharedTexels(Object content, long display, long image) {
        this.content = content;
        this.display = display;
        this.image = image;
    }

    /** Lets others have the texels of a texture that is complete and will not change. */
    public static synchronized Optional<SharedTexels> offer(Object content, int texture) {
        if (Platform.get() != Platform.LINUX || !GlContext.isSoftware() || BY_CONTENT.containsKey(content)) {
            return Optional.empty();
        }
        long display = EGL15.eglGetCurrentDisplay();
        long image = EGL15.eglCreateImage(
                display, EGL15.eglGetCurrentContext(), EGL15.EGL_GL_TEXTURE_2D, texture, (PointerBuffer) null);
        return image == EGL15.EGL_NO_IMAGE
                ? Optional.empty()
                : Optional.of(BY_CONTENT.computeIfAbsent(content, unused -> new SharedTexels(content, display, image)));
    }

    /** Gives the bound texture these texels, if another has offered them. */
    public static synchronized Optional<SharedTexels> take(Object content) {
        Optional<SharedTexels> offered = Optional.ofNullable(BY_CONTENT.get(content));
        offered.ifPresent(texels -> {
            JNI.callPV(GL_TEXTURE_2D, texels.image, EGL15.eglGetProcAddress("glEGLImageTargetTexture2DOES"));
            texels.users++;
        });
        return offered;
    }

    @Override
    public void close() {
        synchronized (SharedTexels.class) {
            if (--users == 0) {
                BY_CONTENT.remove(content);
                EGL15.eglDestroyImage(display, image);
            }
        }
    }
}
