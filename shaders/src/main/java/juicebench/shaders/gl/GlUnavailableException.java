package juicebench.shaders.gl;

/** There is no OpenGL 3.3 here. The message says what to install, and is fit to show. */
public final class GlUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    GlUnavailableException(String message, Throwable cause) {
        super(message, cause);
    }
}
