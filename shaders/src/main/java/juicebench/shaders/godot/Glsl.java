package juicebench.shaders.godot;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.GodotShader.Definition;

/** A Godot shader as the two stages of a GLSL 330 program. Line numbers stay those of the Godot file. */
public record Glsl(String vertex, String fragment) {
    // On every name of the shader's own, since GLSL reserves words that Godot allows, such as "output" and "sample".
    private static final String PREFIX = "gd0";
    // Mesa writes "0:12(5): error: ", NVIDIA "0(12) : error C0000: ", and the rest "ERROR: 0:12: ".
    private static final Pattern LOG_LINE =
            Pattern.compile("0[:(](\\d+)\\)?(?:\\(\\d+\\))? ?: (?!warning)(?:error[^:]*: )?(.*)");

    public static Glsl of(GodotShader shader) {
        return new Glsl(
                stage(shader, "vertex", "canvas_item.vert", "out"),
                stage(shader, "fragment", "canvas_item.frag", "in"));
    }

    /** What a uniform is called in the GLSL. */
    public static String nameOf(Uniform uniform) {
        return PREFIX + uniform.name();
    }

    /** Turns the driver's log into an error in the Godot file's own names and lines. */
    public static ShaderException explain(GodotShader shader, String log) {
        String plain = log.replace(PREFIX, "").strip();
        Matcher first = LOG_LINE.matcher(plain);
        return first.find()
                ? new ShaderException(shader.name(), Integer.parseInt(first.group(1)), first.group(2))
                : new ShaderException(shader.name(), 1, plain);
    }

    private static String stage(GodotShader shader, String entry, String template, String varyingDirection) {
        Set<String> defined = new HashSet<>();
        StringBuilder glsl = new StringBuilder(Resources.text(Glsl.class, template));
        for (Uniform uniform : shader.uniforms()) {
            defined.add(uniform.name());
            glsl.append("uniform " + uniform.type().keyword + " " + nameOf(uniform) + ";\n");
        }
        shader.definitions().forEach(definition -> defined.add(definition.name()));
        Set<String> called = calledFrom(shader, entry);
        for (Definition definition : shader.definitions()) {
            if (definition.kind() != Definition.Kind.FUNCTION || called.contains(definition.name())) {
                write(definition, varyingDirection, defined, glsl);
            }
        }
        String call = defined.contains(entry) ? PREFIX + entry + "();" : "";
        return glsl + "void main() { enter(); " + call + " leave(); }\n";
    }

    /** A stage gets only the functions it needs, since another's may use what this stage lacks, such as discard. */
    private static Set<String> calledFrom(GodotShader shader, String entry) {
        Set<String> called = new HashSet<>(Set.of(entry));
        // A function can call only earlier ones, so one pass from the end finds them all.
        for (int i = shader.definitions().size() - 1; i >= 0; i--) {
            Definition definition = shader.definitions().get(i);
            if (called.contains(definition.name())) {
                definition.tokens().forEach(token -> called.add(token.text()));
            }
        }
        return called;
    }

    private static void write(Definition definition, String varyingDirection, Set<String> defined, StringBuilder glsl) {
        List<Token> tokens = definition.tokens();
        int line = tokens.get(0).line();
        int afterInterpolation = tokens.get(0).is("flat") || tokens.get(0).is("smooth") ? 1 : 0;
        glsl.append("#line ").append(line).append('\n');
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            glsl.append("\n".repeat(token.line() - line));
            line = token.line();
            if (definition.kind() == Definition.Kind.VARYING && i == afterInterpolation) {
                glsl.append(varyingDirection).append(' ');
            }
            glsl.append(isShadersOwn(tokens, i, defined) ? PREFIX : "")
                    .append(token.text())
                    .append(' ');
        }
        glsl.append('\n');
    }

    private static boolean isShadersOwn(List<Token> tokens, int index, Set<String> defined) {
        String word = tokens.get(index).text();
        boolean member = index > 0 && tokens.get(index - 1).is(".");
        if (tokens.get(index).kind() != Token.Kind.NAME || member || Vocabulary.KEYWORDS.contains(word)) {
            return false;
        }
        boolean builtInCall =
                Vocabulary.FUNCTIONS.contains(word) && tokens.get(index + 1).is("(");
        return defined.contains(word) || !(builtInCall || Vocabulary.BUILT_INS.contains(word));
    }
}
