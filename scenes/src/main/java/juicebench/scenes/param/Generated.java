package juicebench.scenes.param;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.noise.NoiseSettings;
import juicebench.effects.noise.NoiseTexture;
import juicebench.scenes.file.Wording;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** A picture that is made from a few values, for a shader's sampler. */
public non-sealed interface Generated extends Art {
    /** In full, or {@code shrink} times smaller for a preview. */
    Bitmap make(int shrink);

    Object write();

    Values values();

    /** Its settings, as the sheet shows them. */
    List<Param<?>> parts();

    <T> Generated with(Param<T> part, T value);

    /** What 0 and 1 stand for in one of its curves. */
    default Range heightsOf(Param<?> part) {
        return Range.UNIT;
    }

    /** With one setting by its key, as plain data or as typed. */
    default Generated withPart(String key, @Nullable Object plain) throws BadValueException {
        List<String> keys = parts().stream().map(Param::key).toList();
        if (!keys.contains(key)) {
            throw new BadValueException("a " + name() + " has no " + Wording.quoted(key)
                    + (keys.isEmpty() ? "" : "; " + Wording.didYouMean(key, keys)));
        }
        return withRead(parts().get(keys.indexOf(key)), plain);
    }

    private <T> Generated withRead(Param<T> part, @Nullable Object plain) throws BadValueException {
        return with(part, part.read(plain, Path.of("")));
    }

    /** One of its own kind, from what {@link #write} gives. What is left out takes its default. */
    Generated reading(Map<?, ?> plain) throws BadValueException;

    /** How Godot 3 reads it, and whether it has mipmaps. */
    Sampling sampling();

    /** A "type" names one of those that are {@code offered}. */
    static Generated read(Map<?, ?> plain, List<Art> offered) throws BadValueException {
        for (Art art : offered) {
            if (art instanceof Generated kind && kind.name().equalsIgnoreCase(String.valueOf(plain.get("type")))) {
                return kind.reading(plain);
            }
        }
        return (plain.containsKey(Gradient.COLOURS.key()) && !plain.containsKey("type") ? Gradient.PLAIN : Noise.PLAIN)
                .reading(plain);
    }

    private static Values fields(Map<?, ?> given, List<Param<?>> parts) throws BadValueException {
        Values values = Values.NONE;
        for (Map.Entry<?, ?> field : given.entrySet()) {
            Param<?> part = parts.stream()
                    .filter(each -> each.key().equals(field.getKey()))
                    .findFirst()
                    .orElseThrow(() -> BadValueException.expected(
                            "one of " + parts.stream().map(Param::key).collect(joining(", ")), field.getKey()));
            values = values.read(part, field.getValue(), Path.of(""));
        }
        return values;
    }

    private static Map<String, Object> plain(Values values, List<Param<?>> parts) {
        Map<String, Object> plain = new LinkedHashMap<>();
        parts.forEach(part -> plain.put(part.key(), values.write(part, Path.of(""))));
        return plain;
    }

    /** Seamless, with the character of Godot's noise but not its pattern. */
    record Noise(Values values) implements Generated {
        public static final ScalarParam PERIOD =
                Param.in("", "period").unit("px").scalar(64).slider(4, 256).limits(1, 4096);
        public static final CountParam OCTAVES = Param.in("", "octaves").count(4, 1, 9);
        public static final CountParam SEED = new CountParam(
                Param.in("", "seed"), 0, new Range(0, 99), new Range(Integer.MIN_VALUE, Integer.MAX_VALUE));
        public static final ToggleParam NORMALIZE = Param.in("", "normalize").toggle(true);
        private static final List<Param<?>> PARTS = List.of(PERIOD, OCTAVES, SEED, NORMALIZE);
        public static final Noise PLAIN = of(Values.NONE);
        private static final int SIZE = 512;

        public static Noise of(Values some) {
            return new Noise(Values.defaults(PARTS).with(some));
        }

        @Override
        public String name() {
            return "noise";
        }

        @Override
        public List<Param<?>> parts() {
            return PARTS;
        }

        @Override
        public <T> Generated with(Param<T> part, T value) {
            return new Noise(values.with(part, value));
        }

        @Override
        public Generated reading(Map<?, ?> plain) throws BadValueException {
            if (plain.get(name()) instanceof Map<?, ?> given && plain.size() == 1) {
                return of(fields(given, PARTS));
            }
            throw BadValueException.expected(
                    "{\"file\": ...}, {\"type\": \"NoiseTexture2D\", ...}, {\"noise\": {...}} or {\"gradient\": [...]}",
                    plain);
        }

        @Override
        public Sampling sampling() {
            return new Sampling(true, true, Sampling.Edge.REPEAT);
        }

        @Override
        public Object write() {
            return Map.of(name(), plain(values, PARTS));
        }

        @Override
        public Bitmap make(int shrink) {
            int size = SIZE / shrink;
            NoiseTexture noise = new NoiseTexture(
                    values.get(SEED), new NoiseSettings(values.get(PERIOD) / shrink, values.get(OCTAVES)), size);
            DoubleSummaryStatistics levels = IntStream.range(0, size * size)
                    .mapToDouble(i -> noise.texel(i % size, i / size))
                    .summaryStatistics();
            double low = values.get(NORMALIZE) ? levels.getMin() : 0;
            double span = values.get(NORMALIZE) ? Math.max(1e-6, levels.getMax() - low) : 1;
            return Bitmap.of(
                    size,
                    size,
                    (x, y) -> 0xff000000 | (0x010101 * (int) Math.round(255 * (noise.texel(x, y) - low) / span)));
        }
    }

    record Gradient(Values values) implements Generated {
        public static final RampParam COLOURS = Param.in("", "gradient")
                .ramp(new ColourRamp(List.of(new ColourRamp.Stop(0, 0xff000000), new ColourRamp.Stop(1, 0xffffffff))));
        public static final ChoiceParam SHAPE = Param.in("", "shape").choice("across", "down", "radial");
        private static final List<Param<?>> PARTS = List.of(COLOURS, SHAPE);
        public static final Gradient PLAIN = of(Values.NONE);

        private static final int SIZE = 256;

        public static Gradient of(Values some) {
            return new Gradient(Values.defaults(PARTS).with(some));
        }

        @Override
        public String name() {
            return "gradient";
        }

        @Override
        public List<Param<?>> parts() {
            return PARTS;
        }

        @Override
        public <T> Generated with(Param<T> part, T value) {
            return new Gradient(values.with(part, value));
        }

        @Override
        public Generated reading(Map<?, ?> plain) throws BadValueException {
            return of(fields(plain, PARTS));
        }

        @Override
        public Sampling sampling() {
            return Sampling.LINEAR;
        }

        @Override
        public Object write() {
            return plain(values, PARTS);
        }

        @Override
        public Bitmap make(int shrink) {
            int size = SIZE / shrink;
            double last = size - 1;
            ColourRamp ramp = values.get(COLOURS);
            return switch (values.get(SHAPE)) {
                case "across" -> Bitmap.of(size, 1, (x, y) -> ramp.at(x / last));
                case "down" -> Bitmap.of(1, size, (x, y) -> ramp.at(y / last));
                default ->
                    Bitmap.of(size, size, (x, y) -> ramp.at(new Vec(2 * x / last - 1, 2 * y / last - 1).length()));
            };
        }
    }
}
