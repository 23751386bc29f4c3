package juicebench.shaders.gl.context;

/** The driver has dropped a context, so what was read from it is void. A new context may well work. */
public final class ContextLostException extends GlUnavailableException {
    private static final long serialVersionUID = 1;

    public ContextLostException() {
        super("The graphics driver was reset while drawing. Try again.", null);
    }
}
