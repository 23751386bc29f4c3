package juicebench.shaders.godot;

import java.util.List;

/**
 * A parsed {@code shader_type canvas_item} file.
 *
 * @param name the file's name, for messages
 * @param definitions the varyings, constants and functions, in the file's order
 */
public record GodotShader(
        String name, String source, List<String> renderModes, List<Uniform> uniforms, List<Definition> definitions) {
    /** A top-level item, kept as tokens: the GLSL compiler checks what is inside it. */
    public record Definition(Kind kind, String name, List<Token> tokens) {
        public enum Kind {
            VARYING,
            CONSTANT,
            FUNCTION
        }
    }

    /** Throws {@link ShaderException} at the first fault. */
    public static GodotShader parse(String name, String source) {
        return new Parser(name, source).parse();
    }
}
