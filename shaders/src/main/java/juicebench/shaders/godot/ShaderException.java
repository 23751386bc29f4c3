package juicebench.shaders.godot;

/** A shader that cannot be used. The message names the file and the line, and is fit to show. */
public final class ShaderException extends RuntimeException {
    static final String ONLY_2D = "only 2D shaders, of shader_type canvas_item, can be opened";

    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;

    public ShaderException(String file, int line, String problem) {
        super(file + ", line " + line + ": " + problem);
        this.file = file;
        this.line = line;
    }

    /** Whether the shader is not for 2D at all. */
    public boolean isOtherKind() {
        return String.valueOf(getMessage()).endsWith(ONLY_2D);
    }

    public String file() {
        return file;
    }

    public int line() {
        return line;
    }
}
