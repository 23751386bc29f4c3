package juicebench.shaders.gl.context;

/** One platform's way of making a core-profile context current with no window. A failure is an IllegalStateException. */
interface NativeContext {
    void destroy();

    static void check(boolean succeeded, String failure) {
        if (!succeeded) {
            throw new IllegalStateException(failure);
        }
    }
}
