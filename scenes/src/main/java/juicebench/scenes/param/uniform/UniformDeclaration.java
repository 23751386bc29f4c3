package juicebench.scenes.param.uniform;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Uniform;

/**
 * Makes a parameter of a uniform. Its comment is the help. Tags in it say what Godot's hints cannot: {@code @given},
 * {@code @unit TEXT}, {@code @slider MIN MAX}, {@code @limits MIN MAX} and {@code @options A, B}, which
 * stands for the hint_enum that Godot lacks before 4.4.
 */
record UniformDeclaration(Uniform uniform) {
    private static final Pattern TAG = Pattern.compile("(?<!\\S)@(given|unit|slider|limits|options)\\b([^@]*)");
    private static final Pattern ENDS = Pattern.compile("(-?\\d{1,9}(?:\\.\\d+)?)\\s+(-?\\d{1,9}(?:\\.\\d+)?)");
    private static final Pattern NUMBERED_OPTION = Pattern.compile("(.*):\\s*(-?\\d{1,9})");
    private static final double WIDE_OPEN = 1e9;

    ParamInfo info(String prefix) {
        String help = TAG.matcher(uniform.comment()).replaceAll("").strip();
        ParamInfo info = Param.in(uniform.group().isEmpty() ? "Uniforms" : uniform.group(), prefix + uniform.name())
                .help(help.isEmpty() ? "A uniform " + uniform.type().keyword() + "." : help)
                .unit(tag("unit").orElse(""));
        return tag("given").isPresent() ? info.given() : info;
    }

    /** For a uniform that a scene's own code also reads or sets. */
    Param<?> builtIn(ParamInfo info) {
        if (uniform.isColour()) {
            return info.colour(Colours.argb(uniform.initial()));
        }
        return uniform.type().isSampler()
                ? info.picture(ShaderParams.GENERATED)
                : declare(info).get(0);
    }

    /** One parameter, but one for each element of an array of samplers, and none for the screen. */
    List<Param<?>> declare(ParamInfo info) {
        if (!uniform.type().isSampler()) {
            return List.of(number(info));
        }
        return IntStream.range(0, uniform.isScreen() ? 0 : uniform.length().orElse(1))
                .<Param<?>>mapToObj(index -> (uniform.length().isEmpty()
                                ? info
                                : Param.in(info.group(), info.key() + "." + index)
                                        .inPart(info.part(), info.name() + "." + index)
                                        .label(info.label() + " " + index)
                                        .help(info.help()))
                        .picture(ShaderParams.FOR_SAMPLERS.toArray(Art[]::new))
                        .forSampler())
                .toList();
    }

    private Param<?> number(ParamInfo info) {
        List<Double> initial = uniform.initial();
        TupleParam tuple = new TupleParam(info, initial, uniform.type(), uniform.isColour(), slider(), limits());
        return uniform.length().isPresent()
                ? tuple
                : switch (uniform.type()) {
                    case BOOL -> info.toggle(initial.get(0) != 0);
                    case INT ->
                        choice(info)
                                .orElseGet(() ->
                                        new CountParam(info, initial.get(0).intValue(), slider(), limits()));
                    case FLOAT ->
                        new ScalarParam(
                                info,
                                initial.get(0),
                                slider(),
                                limits(),
                                hinted().size() > 2 && hinted().get(2) > 0 ? hinted().get(2) : slider().fineStep());
                    case VEC2 -> new VectorParam(info, new Vec(initial.get(0), initial.get(1)), slider(), limits());
                    default -> tuple;
                };
    }

    /** None where the options cannot be told apart, or the default is not among them. */
    private Optional<Param<?>> choice(ParamInfo info) {
        List<String> options = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        for (String option :
                tag("options").map(all -> List.of(all.split(",", -1))).orElse(uniform.arguments("hint_enum"))) {
            Matcher numbered = NUMBERED_OPTION.matcher(option);
            boolean hasNumber = numbered.matches();
            options.add((hasNumber ? numbered.group(1) : option).strip());
            numbers.add(
                    hasNumber
                            ? Integer.parseInt(numbered.group(2))
                            : numbers.isEmpty() ? 0 : numbers.get(numbers.size() - 1) + 1);
        }
        int initial = numbers.indexOf(uniform.initial().get(0).intValue());
        boolean clear = options.stream()
                        .map(option -> option.toLowerCase(Locale.ROOT))
                        .filter(option -> !option.isEmpty())
                        .distinct()
                        .count()
                == options.size();
        return initial >= 0 && clear
                ? Optional.of(new ChoiceParam(info, options.get(initial), options, numbers))
                : Optional.empty();
    }

    private List<Double> hinted() {
        return uniform.arguments("hint_range").stream().map(Double::valueOf).toList();
    }

    private Range slider() {
        Range wanted = wantedSlider();
        Range within = new Range(limits().clamp(wanted.min()), limits().clamp(wanted.max()));
        return within.min() < within.max() ? within : limits();
    }

    private Range wantedSlider() {
        List<Double> hinted = hinted();
        if (hinted.size() >= 2 && hinted.get(0) < hinted.get(1)) {
            return new Range(hinted.get(0), hinted.get(1));
        }
        boolean whole = uniform.type().element() != Type.Element.FLOAT;
        double reach = Math.max(whole ? 10 : 1, uniform.isColour() ? largest() : 2 * largest());
        // A pair with no range is most often an offset or a direction.
        boolean signed =
                uniform.type() == Type.VEC2 || uniform.initial().stream().anyMatch(number -> number < 0);
        return range("slider").orElse(new Range(signed ? -reach : 0, reach));
    }

    private Range limits() {
        double reach = Math.max(WIDE_OPEN, largest());
        Range widest = switch (uniform.type().element()) {
            case INT -> new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
            case UINT -> new Range(0, 0xffffffffL);
            default -> new Range(-reach, reach);
        };
        return range("limits")
                .filter(limits -> uniform.initial().stream().allMatch(limits::contains))
                .orElse(widest);
    }

    private double largest() {
        return uniform.initial().stream().mapToDouble(Math::abs).max().orElse(0);
    }

    private Optional<Range> range(String name) {
        return tag(name)
                .map(ENDS::matcher)
                .filter(Matcher::matches)
                .map(ends -> new Range(Double.parseDouble(ends.group(1)), Double.parseDouble(ends.group(2))))
                .filter(range -> range.min() < range.max());
    }

    private Optional<String> tag(String name) {
        return TAG.matcher(uniform.comment())
                .results()
                .filter(found -> found.group(1).equals(name))
                .findFirst()
                .map(found -> found.group(2).strip());
    }
}
