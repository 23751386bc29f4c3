package juicebench.shaders.gl.context;

import org.jspecify.annotations.Nullable;

/** There is no OpenGL 3.3 here. The message says what to install, and is fit to show. */
public class GlUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    GlUnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
