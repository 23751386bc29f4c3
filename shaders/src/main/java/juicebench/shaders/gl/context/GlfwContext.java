package juicebench.shaders.gl.context;

import juicebench.shaders.NativeLibraries;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/** Windows: a context needs a window, so it gets one that is never shown. */
final class GlfwContext implements NativeContext {
    private final long window;

    GlfwContext() {
        window = GlfwThread.call(GlfwContext::hiddenWindow);
        NativeContext.check(window != 0, "the driver refused the context");
        GLFW.glfwMakeContextCurrent(window);
        NativeLibraries.loadFor(GL.class);
    }

    private static long hiddenWindow() {
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        // GLFW drops the wish where the driver cannot report a reset.
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_ROBUSTNESS, GLFW.GLFW_LOSE_CONTEXT_ON_RESET);
        return GLFW.glfwCreateWindow(1, 1, "Juicebench", 0, 0);
    }

    @Override
    public void destroy() {
        GLFW.glfwMakeContextCurrent(0);
        GlfwThread.call(() -> {
            GLFW.glfwDestroyWindow(window);
            return window;
        });
    }
}
