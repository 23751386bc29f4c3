package juicebench.shaders.gl;

import juicebench.shaders.NativeLibraries;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/** Windows: a context needs a window, so it gets one that is never shown. */
final class GlfwContext implements NativeContext {
    private final long window;

    GlfwContext() {
        NativeLibraries.loadFor(GLFW.class);
        NativeContext.check(GLFW.glfwInit(), "GLFW did not start");
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        window = GLFW.glfwCreateWindow(1, 1, "Juicebench", 0, 0);
        NativeContext.check(window != 0, "the driver refused the context");
        GLFW.glfwMakeContextCurrent(window);
        NativeLibraries.loadFor(GL.class);
    }

    @Override
    public void destroy() {
        GLFW.glfwMakeContextCurrent(0);
        GLFW.glfwDestroyWindow(window);
    }
}
