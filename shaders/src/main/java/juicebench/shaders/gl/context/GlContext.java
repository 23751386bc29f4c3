package juicebench.shaders.gl.context;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetString;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/** An offscreen context, current on the thread that opened it until that thread closes it. */
public final class GlContext implements AutoCloseable {
    private final NativeContext context;

    private GlContext(NativeContext context) {
        this.context = context;
    }

    /** Throws {@link GlUnavailableException} if this machine has no OpenGL 3.3. */
    public static synchronized GlContext open() {
        try {
            NativeContext context = switch (Platform.get()) {
                case WINDOWS -> new GlfwContext();
                case MACOSX -> new CglContext();
                default -> new EglContext();
            };
            NativeContext.check(GL.createCapabilities().OpenGL33, "the driver is older");
            Fences.start(isSoftware());
            return new GlContext(context);
        } catch (IllegalStateException | LinkageError e) {
            String advice = switch (Platform.get()) {
                case WINDOWS -> "Install or update the graphics driver.";
                case MACOSX -> "Update macOS.";
                default ->
                    "Install EGL and Mesa, which need no graphics card. On Debian or Ubuntu: "
                            + "sudo apt-get install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri";
            };
            throw new GlUnavailableException("OpenGL 3.3 is not available (" + e.getMessage() + "). " + advice, e);
        }
    }

    /** Whether the driver has dropped this thread's context, as after a reset of the graphics card. All that was in it is gone. */
    public static boolean isLost() {
        GLCapabilities driver = GL.getCapabilities();
        long resetStatus = driver.glGetGraphicsResetStatusARB != 0
                ? driver.glGetGraphicsResetStatusARB
                : driver.glGetGraphicsResetStatus;
        // A driver reports a reset only once, but a lost context answers no question.
        return (resetStatus != 0 && JNI.callI(resetStatus) != 0) || glGetInteger(GL_MAX_TEXTURE_SIZE) == 0;
    }

    /** For after reading from the context, since a lost one gives nothing and says nothing. */
    public static void requireAlive() {
        if (isLost()) {
            throw new ContextLostException();
        }
    }

    /** Whether this thread's is Mesa's software renderer. */
    static boolean isSoftware() {
        return String.valueOf(glGetString(GL_RENDERER)).startsWith("llvmpipe");
    }

    /** The driver's name for the device. */
    public String renderer() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        synchronized (GlContext.class) {
            DrawLock.take(context::destroy);
        }
    }
}
