package juicebench.shaders.gl;

import org.lwjgl.glfw.GLFW;

/** Windows: a context needs a window, so it gets one that is never shown. */
final class GlfwContext implements NativeContext {
    private final long window;

    GlfwContext() {
        NativeContext.check(GLFW.glfwInit(), "GLFW did not start");
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        window = GLFW.glfwCreateWindow(1, 1, "Juicebench", 0, 0);
        NativeContext.check(window != 0, "the driver refused the context");
        GLFW.glfwMakeContextCurrent(window);
    }

    @Override
    public void destroy() {
        GLFW.glfwMakeContextCurrent(0);
        GLFW.glfwDestroyWindow(window);
    }
}
