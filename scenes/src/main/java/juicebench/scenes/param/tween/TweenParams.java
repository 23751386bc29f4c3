package juicebench.scenes.param.tween;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.effects.curve.CubicCurve;
import juicebench.effects.tween.Ease;
import juicebench.effects.tween.Spring;
import juicebench.scenes.file.Wording;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Redeclared;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.ValueLookup;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.param.uniform.UniformNumbers;
import juicebench.shaders.godot.Type;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one animated value. The value itself is where it starts, and each setting is a parameter beside it, so
 * that the sheet, --set, comparing and variations need nothing of their own.
 */
public record TweenParams<T>(Param<T> from) {
    public static final String FROM = "from";
    public static final String CURVED = "curve";
    public static final String DAMPED = "damped_spring";

    /** Godot's families, in its order. */
    public static final List<String> FAMILIES = lowerCase(Ease.values());

    private static final List<String> SIDES = lowerCase(Ease.Side.values());
    private static final String TO = "to";
    private static final List<String> SETTINGS = List.of(TO, "duration", "ease", "side", "bounce", CURVED, "repeat");
    // So that a frame which falls on the end of a round is on the same side of it at any frame rate.
    private static final double ROUNDING = 1e-5;

    /** It is a record, as the others are, so that a parameter equals itself when it is made again. */
    private record ForEase(ChoiceParam ease, List<String> wanted) implements Predicate<ValueLookup> {
        @Override
        public boolean test(ValueLookup values) {
            return wanted.contains(values.get(ease)) && ease.info().applies().test(values);
        }
    }

    /** Whether it is a number, a vector or a colour. */
    public static boolean suits(Param<?> param) {
        return param instanceof ScalarParam
                || param instanceof CountParam
                || param instanceof VectorParam
                || param instanceof ColourParam
                || (param instanceof TupleParam tuple
                        && tuple.elements() == 1
                        && tuple.of().columns() == 1
                        && tuple.of().element() == Type.Element.FLOAT);
    }

    /** The key of the value that this would be a setting of. */
    public static Optional<String> ownerOf(String key) {
        int dot = key.lastIndexOf('.');
        return dot > 0 && (SETTINGS.contains(key.substring(dot + 1)) || key.endsWith("." + FROM))
                ? Optional.of(key.substring(0, dot))
                : Optional.empty();
    }

    @SuppressWarnings("unchecked") // A parameter keeps its type when it is declared again.
    public Param<T> to() {
        return (Param<T>) from.accept(new Redeclared(
                info(TO, "To", "Where the animation ends.").unit(from.info().unit()), Values.NONE));
    }

    public ScalarParam duration() {
        return info("duration", "Over", "How long the animation takes, one way.")
                .unit("s")
                .scalar(0.5)
                .slider(0.02, 3)
                .limits(0.001, 300);
    }

    public ChoiceParam ease() {
        return info("ease", "Ease", "One of Godot's Tween curves, a spring that you tune, or a curve that you draw.")
                .choice(Stream.concat(FAMILIES.stream(), Stream.of(DAMPED, CURVED))
                        .toArray(String[]::new));
    }

    public ChoiceParam side() {
        return new ChoiceParam(
                forEase(
                        info("side", "Eases", "In starts gently, and out ends so."),
                        FAMILIES.subList(1, FAMILIES.size())),
                "in_out",
                SIDES,
                List.of());
    }

    public ScalarParam bounce() {
        return forEase(
                        info("bounce", "Bounce", "At 0 the spring does not overshoot, and towards 1 it rings."),
                        List.of(DAMPED))
                .scalar(0.6)
                .slider(0, 0.95);
    }

    public CurveParam curve() {
        return forEase(info(CURVED, "Curve", "The share of the way, over the share of the time."), List.of(CURVED))
                .curve(new CubicCurve(List.of(new CubicCurve.Point(0, 0, 0, 0), new CubicCurve.Point(1, 1, 0, 0))));
    }

    public ChoiceParam repeat() {
        return info(
                        "repeat",
                        "Repeat",
                        "After an event, once goes back to the start when its effect ends, and hold stays at the end until stop().")
                .choice("once", "hold", "loop", "ping_pong");
    }

    public List<Param<?>> settings() {
        return List.of(to(), duration(), ease(), side(), bounce(), curve(), repeat());
    }

    public boolean repeats(ValueLookup values) {
        return Set.of("loop", "ping_pong").contains(values.get(repeat()));
    }

    /** The value so many seconds after its start. An overshoot stays within the parameter's limits. */
    @SuppressWarnings("unchecked") // Each branch gives the type that it was given.
    public T at(ValueLookup values, double age) {
        double share = share(values, age);
        List<Double> start = numbers(values.get(from));
        List<Double> end = numbers(values.get(to()));
        Range limits = from.bounds().orElse(Range.UNIT);
        List<Double> now = IntStream.range(0, start.size())
                .mapToObj(i -> limits.clamp(start.get(i) * (1 - share) + end.get(i) * share))
                .toList();
        if (from instanceof ColourParam) {
            return (T) Integer.valueOf(Colours.argb(now));
        } else if (from instanceof CountParam) {
            // Halves go away from zero, as in Godot.
            return (T) Integer.valueOf((int) (Math.signum(now.get(0)) * Math.round(Math.abs(now.get(0)))));
        }
        return (T)
                (from instanceof VectorParam
                        ? new Vec(now.get(0), now.get(1))
                        : from instanceof TupleParam ? now : now.get(0));
    }

    /** One for each component. */
    public List<Double> numbers(T value) {
        return from.accept(new UniformNumbers(Values.NONE.with(from, value), 4));
    }

    /** Somewhere that can be told from the start, for a new animation: the far end of the slider. */
    @SuppressWarnings("unchecked") // Each branch gives the type that it was given.
    public T farEnd(T start) {
        if (from instanceof ScalarParam scalar) {
            return (T) Double.valueOf(farEnd(scalar.slider(), (Double) start));
        } else if (from instanceof CountParam count) {
            return (T) Integer.valueOf((int) farEnd(count.slider(), (Integer) start));
        } else if (from instanceof VectorParam vector) {
            return (T) new Vec(farEnd(vector.slider(), ((Vec) start).x()), ((Vec) start).y());
        } else if (from instanceof TupleParam tuple) {
            List<Double> numbers = new ArrayList<>(numbers(start));
            numbers.set(0, farEnd(tuple.slider(), numbers.get(0)));
            return (T) List.copyOf(numbers);
        }
        return (T) Integer.valueOf((Integer) start ^ 0xffffff);
    }

    /** Its settings, and its start as "from", from what {@link #write} gives. An ease may name its side, as in quad_out. */
    public Values read(Map<?, ?> fields, Values earlier, Path folder) throws BadValueException {
        Values values = earlier;
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            String name = String.valueOf(field.getKey());
            try {
                values = name.equals("ease")
                        ? readEase(field.getValue(), values)
                        : values.read(setting(name), field.getValue(), folder);
            } catch (BadValueException e) {
                throw new BadValueException(Wording.quoted(name) + ": " + e.getMessage());
            }
        }
        return values;
    }

    /** Without the settings that have no effect and were never changed. */
    public Map<String, Object> write(ValueLookup values, Path folder) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of(FROM, values.write(from, folder)));
        List<Param<?>> settings = settings();
        for (String name : SETTINGS) {
            Param<?> setting = settings.get(SETTINGS.indexOf(name));
            if (!(setting.info().applies() instanceof ForEase only)
                    || only.wanted().contains(values.get(ease()))
                    || !values.get(setting).equals(setting.initial())) {
                fields.put(name, values.write(setting, folder));
            }
        }
        return fields;
    }

    private Param<?> setting(String name) throws BadValueException {
        if (name.equals(FROM)) {
            return from;
        } else if (!SETTINGS.contains(name)) {
            throw new BadValueException("an animation has no such key; "
                    + Wording.didYouMean(
                            name,
                            Stream.concat(Stream.of(FROM), SETTINGS.stream()).toList()));
        }
        return settings().get(SETTINGS.indexOf(name));
    }

    private Values readEase(@Nullable Object plain, Values values) throws BadValueException {
        if (plain instanceof List) {
            return values.with(ease(), CURVED).read(curve(), plain, Path.of(""));
        }
        String words = String.valueOf(plain).strip().toLowerCase(Locale.ROOT).replaceAll("[- ]", "_");
        Matcher both = Pattern.compile("(?:ease_)?(in_out|out_in|in|out)_(\\w+)|(\\w+?)_(in_out|out_in|in|out)")
                .matcher(words);
        return both.matches()
                ? values.read(ease(), requireNonNullElse(both.group(2), both.group(3)), Path.of(""))
                        .with(side(), requireNonNullElse(both.group(1), both.group(4)))
                : values.read(ease(), plain, Path.of(""));
    }

    private double share(ValueLookup values, double age) {
        double rounds = Math.max(0, age) / values.get(duration());
        double time = switch (values.get(repeat())) {
            case "loop" -> Math.max(0, rounds - Math.floor(rounds + ROUNDING));
            case "ping_pong" -> 1 - Math.abs(rounds % 2 - 1);
            default -> rounds > 1 - ROUNDING ? 1 : rounds;
        };
        String ease = values.get(ease());
        return switch (ease) {
            case CURVED -> values.get(curve()).at(time);
            case DAMPED -> 1 - (time < 1 ? Spring.ofBounce(values.get(bounce())).at(time) : 0);
            default ->
                Ease.valueOf(ease.toUpperCase(Locale.ROOT))
                        .at(Ease.Side.valueOf(values.get(side()).toUpperCase(Locale.ROOT)), time);
        };
    }

    private static double farEnd(Range slider, double start) {
        return start - slider.min() > slider.max() - start ? slider.min() : slider.max();
    }

    private ParamInfo info(String name, String label, String help) {
        ParamInfo own = from.info();
        return new ParamInfo(
                own.group(),
                own.part(),
                own.name() + "." + name,
                own.key() + "." + name,
                label,
                help,
                "",
                false,
                own.applies());
    }

    private ParamInfo forEase(ParamInfo info, List<String> wanted) {
        return info.onlyWhen(new ForEase(ease(), wanted));
    }

    private static List<String> lowerCase(Enum<?>[] constants) {
        return Stream.of(constants)
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
    }
}
