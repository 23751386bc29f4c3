package juicebench.shaders.gl.context;

import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import juicebench.shaders.NativeLibraries;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Linux: EGL needs no display, and works beside JavaFX. */
final class EglContext implements NativeContext {
    private static final int PLATFORM_SURFACELESS = 0x31dd;
    private static final int PLATFORM_DEVICE = 0x313f;
    private static final int MOST_DEVICES = 8;

    private static boolean loaded;

    private final long display;
    private final long context;

    EglContext() {
        loadOnce();
        // Drivers differ in which of these they offer.
        List<Supplier<LongStream>> ways = List.of(
                () -> LongStream.of(platformDisplay(PLATFORM_SURFACELESS, 0)),
                () -> devices().map(device -> platformDisplay(PLATFORM_DEVICE, device)),
                () -> LongStream.of(EGL15.eglGetDisplay(EGL15.EGL_DEFAULT_DISPLAY)));
        for (Supplier<LongStream> way : ways) {
            for (long candidate : way.get().toArray()) {
                long made = makeCurrent(candidate);
                if (made != EGL15.EGL_NO_CONTEXT) {
                    display = candidate;
                    context = made;
                    return;
                }
            }
        }
        throw new IllegalStateException("no EGL driver offers it");
    }

    /**
     * LWJGL's own loader asks the system for the library's path, and takes the dynamic linker's two locks in the wrong
     * order to do so. If JavaFX loads a library at that moment, both threads wait for ever.
     */
    private static synchronized void loadOnce() {
        if (!loaded) {
            Configuration.EGL_EXPLICIT_INIT.set(true);
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            NativeLibraries.loadFor(GL.class);
            EGL.create(APIUtil.apiCreateLibrary("libEGL.so.1"));
            GL.create((FunctionProvider) EGL15::eglGetProcAddress);
            loaded = true;
        }
    }

    // Called directly, because LWJGL's wrapper refuses the null native display.
    private static long platformDisplay(int platform, long nativeDisplay) {
        long function = EGL15.eglGetProcAddress("eglGetPlatformDisplayEXT");
        return function == 0 ? EGL15.EGL_NO_DISPLAY : JNI.callPPP(platform, nativeDisplay, 0L, function);
    }

    private static LongStream devices() {
        long function = EGL15.eglGetProcAddress("eglQueryDevicesEXT");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MOST_DEVICES);
            IntBuffer count = stack.ints(0);
            if (function != 0) {
                JNI.callPPI(MOST_DEVICES, devices.address(), MemoryUtil.memAddress(count), function);
            }
            return LongStream.of(
                    IntStream.range(0, count.get(0)).mapToLong(devices::get).toArray());
        }
    }

    private static long makeCurrent(long display) {
        int[] wanted = {EGL15.EGL_SURFACE_TYPE, 0, EGL15.EGL_RENDERABLE_TYPE, EGL15.EGL_OPENGL_BIT, EGL15.EGL_NONE};

        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.mallocPointer(1);
            int[] configs = {0};
            if (display == EGL15.EGL_NO_DISPLAY
                    || !EGL15.eglInitialize(display, new int[1], new int[1])
                    || !EGL15.eglBindAPI(EGL15.EGL_OPENGL_API)
                    || !EGL15.eglChooseConfig(display, wanted, config, configs)
                    || configs[0] == 0) {
                return EGL15.EGL_NO_CONTEXT;
            }
            long context = create(display, config.get(0), true);
            // Not every driver can report a reset.
            context = context == EGL15.EGL_NO_CONTEXT ? create(display, config.get(0), false) : context;
            boolean current = context != EGL15.EGL_NO_CONTEXT
                    && EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, context);
            return current ? context : EGL15.EGL_NO_CONTEXT;
        }
    }

    private static long create(long display, long config, boolean reportingResets) {
        int[] attributes = {
            EGL15.EGL_CONTEXT_MAJOR_VERSION,
            3,
            EGL15.EGL_CONTEXT_MINOR_VERSION,
            3,
            EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            reportingResets ? EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY : EGL15.EGL_NONE,
            EGL15.EGL_LOSE_CONTEXT_ON_RESET,
            EGL15.EGL_NONE
        };
        return EGL15.eglCreateContext(display, config, EGL15.EGL_NO_CONTEXT, attributes);
    }

    // The display stays initialised: other threads' contexts share it.
    @Override
    public void destroy() {
        EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_CONTEXT);
        EGL15.eglDestroyContext(display, context);
        EGL15.eglReleaseThread();
    }
}
