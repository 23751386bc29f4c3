package juicebench.scenes.param;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Uniform;

/**
 * A shader's uniforms as parameters. Its comments are the help. Tags in them say what Godot's hints cannot: {@code
 * @given}, {@code @unit TEXT}, {@code @slider MIN MAX} and {@code @limits MIN MAX}.
 */
public final class ShaderParams {
    /** What an unset sampler shows: the scene decides. */
    public static final Art GENERATED = new Art.Fileless("generated");

    private static final Range WIDE_OPEN = new Range(-1e6, 1e6);

    private final Map<String, Param<?>> byName = new LinkedHashMap<>();

    public ShaderParams(GodotShader shader) {
        this(shader, "", UnaryOperator.identity());
    }

    /**
     * A key is {@code prefix} and the uniform's name. {@code refine} adds what the shader cannot know, such as when a
     * uniform applies.
     */
    public ShaderParams(GodotShader shader, String prefix, UnaryOperator<Info> refine) {
        for (Uniform uniform : shader.uniforms()) {
            byName.put(uniform.name(), declare(shader, uniform, refine.apply(info(prefix, uniform))));
        }
    }

    public List<Param<?>> all() {
        return List.copyOf(byName.values());
    }

    /** The parameter of a uniform that Java code also needs to read. */
    public <P extends Param<?>> P named(String uniform, Class<P> type) {
        return type.cast(requireNonNull(byName.get(uniform), uniform));
    }

    /** A uniform's value, as one number for each component. */
    public List<Double> numbers(Uniform uniform, Values values) {
        Param<?> param = requireNonNull(byName.get(uniform.name()));
        if (param instanceof Colour colour) {
            int argb = values.get(colour);
            return Stream.of(16, 8, 0, 24)
                    .limit(uniform.initial().size())
                    .map(shift -> ((argb >> shift) & 0xff) / 255.0)
                    .toList();
        } else if (param instanceof Choice choice) {
            return List.of((double) choice.options().indexOf(values.get(choice)));
        } else if (param instanceof Toggle toggle) {
            return List.of(values.get(toggle) ? 1.0 : 0.0);
        } else if (param instanceof Vector vector) {
            return List.of(values.get(vector).x(), values.get(vector).y());
        }
        return List.of(((Number) values.get(param)).doubleValue());
    }

    private static Info info(String prefix, Uniform uniform) {
        Info info = Param.in(uniform.group().isEmpty() ? "Uniforms" : uniform.group(), prefix + uniform.name())
                .help(uniform.comment().replaceAll("@.*", "").strip())
                .unit(tag(uniform, "unit").orElse(""));
        return tag(uniform, "given").isPresent() ? info.given() : info;
    }

    private static Param<?> declare(GodotShader shader, Uniform uniform, Info info) {
        List<Double> initial = uniform.initial();
        List<Double> hinted =
                uniform.arguments("hint_range").stream().map(Double::valueOf).toList();
        double reach = 2 * initial.stream().mapToDouble(Math::abs).max().orElse(0);
        Range guessed = new Range(initial.stream().anyMatch(number -> number < 0) ? -reach : 0, Math.max(1, reach));
        Range slider = hinted.size() >= 2
                ? new Range(hinted.get(0), hinted.get(1))
                : range(uniform, "slider").orElse(guessed);
        Range limits = range(uniform, "limits").orElse(WIDE_OPEN);
        List<String> options = uniform.arguments("hint_enum");
        return switch (uniform.type()) {
            case BOOL -> info.toggle(initial.get(0) != 0);
            case INT ->
                options.isEmpty()
                        ? new Count(info, initial.get(0).intValue(), slider, limits)
                        : new Choice(
                                info,
                                options.get((int) new Range(0, options.size() - 1).clamp(initial.get(0))),
                                options);
            case FLOAT ->
                new Scalar(
                        info,
                        initial.get(0),
                        slider,
                        limits,
                        hinted.size() > 2 && hinted.get(2) > 0 ? hinted.get(2) : slider.fineStep());
            case VEC2 -> new Vector(info, new Vec(initial.get(0), initial.get(1)), slider, limits);
            case VEC3, VEC4 -> colour(shader, uniform, info);
            case SAMPLER -> info.picture(GENERATED);
        };
    }

    private static Colour colour(GodotShader shader, Uniform uniform, Info info) {
        if (!uniform.has("source_color")) {
            throw new ShaderException(
                    shader.name(), uniform.line(), "a vec3 or vec4 uniform needs the hint source_color");
        }
        int rgba = 0;
        for (int i = 0; i < 4; i++) {
            double channel = i < uniform.initial().size() ? uniform.initial().get(i) : 1;
            rgba = (rgba << 8) | (int) Math.round(255 * Range.UNIT.clamp(channel));
        }
        return info.colour(Integer.rotateRight(rgba, 8));
    }

    private static Optional<Range> range(Uniform uniform, String name) {
        return tag(uniform, name)
                .map(text -> text.split("\\s+", 2))
                .map(ends -> new Range(Double.parseDouble(ends[0]), Double.parseDouble(ends[1])));
    }

    private static Optional<String> tag(Uniform uniform, String name) {
        return Pattern.compile("@" + name + "\\b([^@]*)")
                .matcher(uniform.comment())
                .results()
                .findFirst()
                .map(found -> found.group(1).strip());
    }
}
