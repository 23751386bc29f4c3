package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetString;

import org.lwjgl.opengl.GL;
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

    /** The driver's name for the device. */
    public String renderer() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        // GLFW must not be entered by two threads at once.
        synchronized (GlContext.class) {
            Turns.take(context::destroy);
        }
    }
}
