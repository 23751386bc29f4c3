package juicebench.shaders.gl.context;

import juicebench.shaders.NativeLibraries;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** macOS: CGL works on any thread. GLFW would need the first thread, which JavaFX holds. */
final class CglContext implements NativeContext {
    // Asking for 3.2 core gives the newest core profile there is.
    private static final int CORE_PROFILE = 0x3200;

    private final long context;

    CglContext() {
        NativeLibraries.loadFor(GL.class);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer format = stack.callocPointer(1);
            PointerBuffer made = stack.callocPointer(1);
            int error = CGL.CGLChoosePixelFormat(
                    stack.ints(CGL.kCGLPFAOpenGLProfile, CORE_PROFILE, 0), format, stack.ints(0));
            NativeContext.check(error == CGL.kCGLNoError && format.get(0) != 0, "no pixel format has a core profile");
            error = CGL.CGLCreateContext(format.get(0), 0, made);
            CGL.CGLDestroyPixelFormat(format.get(0));
            NativeContext.check(error == CGL.kCGLNoError, "CGL error " + error);
            context = made.get(0);
            NativeContext.check(CGL.CGLSetCurrentContext(context) == CGL.kCGLNoError, "the context cannot be used");
        }
    }

    // Called directly, because LWJGL's wrapper may refuse the null context.
    @Override
    public void destroy() {
        JNI.callPI(0L, CGL.Functions.SetCurrentContext);
        CGL.CGLDestroyContext(context);
    }
}
