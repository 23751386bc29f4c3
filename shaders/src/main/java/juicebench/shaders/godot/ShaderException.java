package juicebench.shaders.godot;

/** A shader that cannot be used. The message names the file and the line, and is fit to show. */
public final class ShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ShaderException(String file, int line, String problem) {
        super(file + ", line " + line + ": " + problem);
    }
}
