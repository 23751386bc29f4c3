package juicebench.shaders.godot.merge;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import juicebench.shaders.Resources;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.check.Checker;

/** Joins stages into one readable shader. Each becomes a function from UV to colour, which calls the one before. */
public final class ShaderMerger {
    // In tokens. A driver compiles a copy of all earlier stages for each read, and past this that can take minutes.
    private static final int LARGEST_COPIES = 30_000;
    private static final int SIZE_OF_A_READ = 60;

    private static final String FILE = "look.gdshader";

    private final List<StageSource> stages = new ArrayList<>();

    private ShaderMerger(List<MergeStage> wanted) {
        Set<String> words = new HashSet<>();
        long size = SIZE_OF_A_READ;
        for (MergeStage stage : wanted) {
            String before =
                    stages.isEmpty() ? "frame" : stages.get(stages.size() - 1).word();
            StageSource source = new StageSource(stage, wordFor(stage.name(), words), before);
            long copies = source.reads() * size;
            size = copies + source.size() + SIZE_OF_A_READ;

            if (source.reads() > 1 && !stages.isEmpty() && copies > LARGEST_COPIES) {
                throw new MergeException(
                        stage,
                        "it reads the picture in " + source.reads()
                                + " places, and each would run all the shaders before it, which is too much to compile; move it up");
            } else if (source.hasLight() && stages.stream().anyMatch(StageSource::hasLight)) {
                throw new MergeException(stage, "it has a light(), and so does a shader before it");
            }
            stages.add(source);
        }
    }

    /** Throws {@link MergeException} if they cannot all be one. A fault that only shows at the end is laid on the last. */
    public static MergedShader merge(List<MergeStage> stages) {
        ShaderMerger merger = new ShaderMerger(stages);
        String code = merger.code(RenderModes.of(stages));
        try {
            GodotShader shader = GodotShader.parse(FILE, code).as(Generation.GODOT_4);
            Checker.check(shader);
            Map<String, MergedShader.StageNames> names = new LinkedHashMap<>();
            merger.stages.forEach(stage -> names.put(stage.name(), stage.names()));
            return new MergedShader(shader, names);
        } catch (ShaderException e) {
            throw new MergeException(
                    stages.get(stages.size() - 1),
                    String.valueOf(e.getMessage()).replaceFirst("^.*?, line \\d+: ", ""));
        }
    }

    /** Fit to start an identifier, whatever the name holds. */
    private static String wordFor(String name, Set<String> taken) {
        String stem = name.replaceAll("[^A-Za-z0-9]+", "_")
                .replaceAll("^_|_$", "")
                .replaceFirst("^(?=\\d|gl(_|$)|juice|frame$)", "fx_")
                .replaceFirst("^$", "fx");
        String word = stem;
        for (int number = 2; !taken.add(word); number++) {
            word = stem + number;
        }
        return word;
    }

    private String code(List<String> modes) {
        Set<PassedBuiltIn> passed = EnumSet.noneOf(PassedBuiltIn.class);
        stages.forEach(stage -> passed.addAll(stage.passed()));
        return Resources.text(ShaderMerger.class, "frame.gdshaderinc")
                        .replace("// MODES\n", modes.isEmpty() ? "" : "render_mode " + String.join(", ", modes) + ";\n")
                        .replace("// FIELDS\n", lines(passed, PassedBuiltIn::field))
                        .replace("// VARYINGS\n", lines(passed, PassedBuiltIn::varying))
                + (stages.stream().anyMatch(StageSource::hasVertex)
                        ? Resources.text(ShaderMerger.class, "corners.gdshaderinc")
                        : "")
                + lines(stages, StageSource::code)
                + vertex(passed)
                + fragment(passed, modes.contains(RenderModes.PREMULTIPLIED));
    }

    /** It grows the quad round the frame, and gives each corner its UV in the frame. */
    private String vertex(Set<PassedBuiltIn> passed) {
        return """

                void vertex() {
                	JuicePixel juice;
                %s	vec2 margin = vec2(juice_margin%s) / abs(juice_box.zw);
                	vec4 bounds = vec4(-margin, 1.0 + margin);
                %s	vec2 uv = mix(bounds.xy, bounds.zw, step(juice_middle, UV));
                	VERTEX = juice_box.xy + juice_box.zw * uv;
                	juice_frame_uv = uv;
                	juice_modulate = COLOR;
                }
                """.formatted(
                        lines(passed, PassedBuiltIn::inVertex),
                        lines(stages, stage -> " + " + stage.names().grow()),
                        lines(stages, StageSource::widening));
    }

    private String fragment(Set<PassedBuiltIn> passed, boolean premultiplies) {
        return """

                void fragment() {
                	JuicePixel juice;
                	juice.uv = juice_frame_uv;
                	juice.seen = 0.0;
                %s	COLOR = juice_look_%s(juice.uv, juice) * juice_modulate;
                %s}
                """.formatted(
                lines(passed, PassedBuiltIn::inFragment),
                stages.isEmpty() ? "frame" : stages.get(stages.size() - 1).word(),
                (premultiplies ? "\tCOLOR.rgb *= COLOR.a;\n" : "") + lines(passed, PassedBuiltIn::writtenBack));
    }

    private static <T> String lines(Collection<T> all, Function<T, String> line) {
        return all.stream().map(line).collect(joining());
    }
}
