package juicebench.shaders.godot.merge;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Uniform;

/** The code of one stage: its uniforms, its own definitions, and the function that gives its colour at a UV. */
final class StageSource {
    private final MergeStage stage;
    private final String word;
    private final String before;
    private final StageFunctions functions;
    private final String definitions;

    /** {@code word} starts its names, and {@code before} those of the stage that it reads. */
    StageSource(MergeStage stage, String word, String before) {
        this.stage = stage;
        this.word = word;
        this.before = before;
        if (stage.shader().generation() != Generation.GODOT_4) {
            throw new MergeException(stage, "it is a shader for Godot 3");
        } else if (stage.shader().readsScreen()) {
            throw new MergeException(stage, "it reads the screen");
        }
        functions = new StageFunctions(stage, word);
        definitions = functions.write();
    }

    String name() {
        return stage.name();
    }

    String word() {
        return word;
    }

    MergedShader.StageNames names() {
        return new MergedShader.StageNames(word, reads());
    }

    long reads() {
        return 1 + functions.reads();
    }

    long size() {
        return functions.size();
    }

    boolean hasVertex() {
        return functions.hasCorners();
    }

    boolean hasLight() {
        return functions.has("light");
    }

    Set<PassedBuiltIn> passed() {
        return functions.passed();
    }

    String code() {
        return "\n// ---- " + word + " ----\n" + credit() + "\ngroup_uniforms " + word + "_look;\n"
                + stage.shader().uniforms().stream().map(this::declaration).collect(joining())
                + Resources.text(StageSource.class, "stage.gdshaderinc")
                        .replace("BEFORE", before)
                        .replace("STAGE", word)
                        .replace("// PLACING\n", hasVertex() ? placing() : "")
                        .replace("// RUNNING\n", running())
                        .replace("// DEFINITIONS\n", definitions);
    }

    /** The line of the merged vertex() that makes room for the corners that this one moves. */
    String widening() {
        return hasVertex()
                ? IntStream.range(0, 4)
                        .mapToObj(corner ->
                                "\tbounds = juice_around(bounds, %s_vertex(%d, juice).juice_vertex, margin);\n"
                                        .replace("%s", word)
                                        .replace("%d", String.valueOf(corner)))
                        .collect(joining())
                : "";
    }

    /** The comments that a shader starts with hold its author and its licence. */
    private String credit() {
        return stage.shader().tokens().stream()
                .takeWhile(token -> token.kind() == Token.Kind.COMMENT)
                .flatMap(comment -> comment.text().lines())
                .map(line -> line.replaceAll("^\\s*(//+|/?\\*+/?)|\\*+/\\s*$|[\\\\\\s]+$", "")
                        .strip())
                .filter(line -> !line.isEmpty())
                .map(line -> "// " + line + "\n")
                .collect(joining());
    }

    /** With no default, since the material holds each value. */
    private String declaration(Uniform uniform) {
        String hints = uniform.hints().entrySet().stream()
                .filter(hint -> !Set.of("hint_enum", "instance_index").contains(hint.getKey()))
                .map(hint -> hint.getKey()
                        + (hint.getValue().isEmpty()
                                ? ""
                                : hint.getValue().stream()
                                        .map(number -> literal(number, uniform.type()))
                                        .collect(joining(", ", "(", ")"))))
                .collect(joining(", "));
        return "uniform " + uniform.type().keyword() + " " + names().own(uniform.name())
                + (uniform.length().isPresent() ? "[" + uniform.length().getAsInt() + "]" : "")
                + (hints.isEmpty() ? "" : " : " + hints) + ";\n";
    }

    private static String literal(String number, Type type) {
        BigDecimal value = new BigDecimal(number);
        return type.element() == Type.Element.FLOAT
                ? value.round(MathContext.DECIMAL32)
                        .setScale(Math.max(1, Math.min(9, value.scale())), RoundingMode.HALF_UP)
                        .toPlainString()
                : value.toBigInteger().toString();
    }

    /** Does what the graphics card would: finds the triangle of the moved quad, and blends its corners' values. */
    private String placing() {
        return Resources.text(StageSource.class, "placing.gdshaderinc")
                .replace("STAGE", word)
                .replace(
                        "// BLENDING\n",
                        functions.smoothFields().stream()
                                .map(field ->
                                        "\t\town.F = first.F * weights.x + side.F * weights.y + last.F * weights.z;\n"
                                                .replace("F", field))
                                .collect(joining()));
    }

    private String running() {
        return (hasVertex() ? "\tcolour *= own.juice_color;\n" : "")
                + (functions.has("fragment")
                        ? "\t" + word + "_fragment(at, uv, here, colour, juice" + (hasVertex() ? ", own" : "") + ");\n"
                        : "")
                + "\tcolour = clamp(colour, 0.0, 1.0);\n"
                + (stage.shader().renderModes().contains(RenderModes.PREMULTIPLIED)
                        ? "\tcolour.a = max(colour.a, min(length(colour.rgb), 0.001));\n\tcolour.rgb /= max(colour.a, 0.0001);\n"
                        : "");
    }
}
