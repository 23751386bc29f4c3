package juicebench.shaders.godot.glsl;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.GodotShader.Definition;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.godot.check.Checker;
import juicebench.shaders.godot.check.Findings;

/** A Godot shader as the two stages of a GLSL 330 program. Files and lines stay those of the Godot code. */
public record Glsl(String vertex, String fragment) {
    // Godot's later functions, where the driver has them. One that lacks an extension only warns.
    private static final Set<String> EXTENSIONS = new TreeSet<>(List.of(
            "gpu_shader5",
            "shading_language_packing",
            "shading_language_420pack",
            "derivative_control",
            "texture_query_lod",
            "texture_query_levels"));

    /** Throws {@link ShaderException} at the first thing that the Godot of its generation would refuse. */
    public static Glsl of(GodotShader shader) {
        Findings findings = Checker.check(shader);
        return new Glsl(stage(shader, findings, true), stage(shader, findings, false));
    }

    private static String stage(GodotShader shader, Findings findings, boolean vertex) {
        String entry = vertex ? "vertex" : "fragment";
        StringBuilder glsl = new StringBuilder("#version 330 core\n");
        EXTENSIONS.forEach(extension -> glsl.append("#extension GL_ARB_" + extension + " : enable\n"));
        glsl.append("#define GODOT " + shader.generation().number() + "\n");
        shader.renderModes().stream().distinct().forEach(mode -> glsl.append("#define MODE_" + mode + "\n"));
        Stream.of("COLOR", "MODULATE")
                .filter(shader::usesBuiltIn)
                .forEach(word -> glsl.append("#define USES_" + word + "\n"));
        glsl.append(shader.hasLoops() ? "#define HAS_LOOPS\n" : "");
        glsl.append(Resources.text(Glsl.class, "fallbacks.glsl"));
        glsl.append(Resources.text(Glsl.class, "canvas_item.glsl"));
        glsl.append(Resources.text(Glsl.class, vertex ? "canvas_item.vert" : "canvas_item.frag"));
        glsl.append("#line 1\n");
        for (Uniform uniform : shader.uniforms()) {
            String length =
                    uniform.length().isPresent() ? "[" + uniform.length().getAsInt() + "]" : "";
            glsl.append("uniform " + uniform.type().keyword() + " " + Names.own(uniform.name()) + length + "; ");
        }
        Transcriber transcriber = new Transcriber(shader, findings, glsl);
        StringBuilder passing = new StringBuilder();
        for (Definition definition : shader.definitions()) {
            boolean function = definition.kind() == Definition.Kind.FUNCTION;
            if (definition.kind() == Definition.Kind.VARYING) {
                passing.append(varying(definition, vertex, transcriber, glsl));
            } else if (!function || findings.reaches(entry, definition.tokens().get(0))) {
                // A stage gets only the functions that it needs, since another may use what it lacks, such as discard.
                transcriber.write(definition.tokens());
                glsl.append(definition.kind() == Definition.Kind.STRUCT ? ";" : "");
            }
        }
        String call = shader.definitions().stream().anyMatch(each -> each.name().equals(entry))
                ? Names.own(entry) + "();"
                : "";
        return glsl + "\nvoid main() { enter(); " + (vertex ? call + passing : passing + call) + " leave(); }\n";
    }

    /** Godot lets both stages write a varying, so each has a variable of its own. Returns the statement that copies it. */
    private static String varying(Definition definition, boolean vertex, Transcriber transcriber, StringBuilder glsl) {
        List<Token> declaration = definition.tokens().stream()
                .filter(token -> !Set.of("varying", "flat", "smooth").contains(token.text()))
                .toList();
        Type type = declaration.stream()
                .flatMap(token -> Type.spelled(token.text()).stream())
                .findFirst()
                .orElseThrow();
        boolean flat = type.element() != Type.Element.FLOAT
                || definition.tokens().stream().anyMatch(token -> token.is("flat"));
        // GLSL cannot pass a bool.
        String passedType = type.keyword().replace("bool", "int").replace("bvec", "ivec");
        String own = Names.own(definition.name());
        String passed = "passed" + definition.name();
        transcriber.write(declaration);
        glsl.append((flat ? "flat " : "") + (vertex ? "out" : "in"));
        transcriber.write(declaration.stream()
                .map(token -> token.is(definition.name())
                        ? token.replacedBy(Token.Kind.SYMBOL, passed)
                        : token.is(type.keyword()) ? token.replacedBy(Token.Kind.NAME, passedType) : token)
                .toList());
        String cast = type.element() != Type.Element.BOOL ? "" : vertex ? passedType : type.keyword();
        return vertex ? passed + " = " + cast + "(" + own + "); " : own + " = " + cast + "(" + passed + "); ";
    }
}
