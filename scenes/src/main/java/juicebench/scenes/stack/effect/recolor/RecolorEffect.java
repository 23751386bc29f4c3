package juicebench.scenes.stack.effect.recolor;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;

/** The Noodlebonk's colour replacement, with any colours as keys. */
public record RecolorEffect() implements Effect, Look {
    // Counting all of a large subject would hold the window up for many seconds.
    private static final int MOST_SAMPLES = 160_000;
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
    private static final GodotShader SHADER = Look.opened(EffectShaders.COLOUR_REPLACEMENT, "key_\\d");
    private static final List<String> REPLACEMENTS =
            List.of("primary_1", "primary_2", "secondary_1", "secondary_2", "accent_1", "accent_2");
    private static final List<Integer> PURE =
            List.of(0xffff0000, 0xff0000ff, 0xff00ff00, 0xffffff00, 0xff00ffff, 0xffff00ff);
    private static final List<ColourParam> KEYS =
            row("key", "Key", "A colour of the subject, exactly. The pipette takes one from the stage.");
    private static final List<ColourParam> COLORS = row("color", "Becomes", "What takes that key's place.");

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "recolor",
                "Recolour",
                ActsOn.LOOK,
                "Each pixel that is exactly one of six key colours gets another. One sheet then gives a second team, a poisoned hero or an elite enemy.");
    }

    @Override
    public List<Param<?>> params() {
        return IntStream.range(0, KEYS.size())
                .boxed()
                .<Param<?>>flatMap(i -> Stream.of(KEYS.get(i), COLORS.get(i)))
                .toList();
    }

    /** The subject's most common colours, with their channels moved round. */
    @Override
    public Values suitedTo(Subject subject) {
        List<Integer> common = samplesOf(subject.frames().at(0))
                .filter(colour -> colour >>> 24 == 0xff)
                .boxed()
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .limit(KEYS.size())
                .map(Map.Entry::getKey)
                .toList();
        Values values = Values.NONE;
        for (int i = 0; i < common.size(); i++) {
            int key = common.get(i);
            values = values.with(KEYS.get(i), key).with(COLORS.get(i), 0xff000000 | (key << 8) | ((key >> 16) & 0xff));
        }
        return values;
    }

    /** Each row starts at a place of its own, since an even grid would see only some colours of a dither. */
    private static IntStream samplesOf(Bitmap picture) {
        int step = 1 + picture.width() * picture.height() / MOST_SAMPLES;
        return IntStream.range(0, picture.height())
                .flatMap(y -> IntStream.iterate(
                                (int) (y * GOLDEN_RATIO % 1 * step), x -> x < picture.width(), x -> x + step)
                        .map(x -> picture.pixel(x, y)));
    }

    @Override
    public GodotShader shader() {
        return SHADER;
    }

    @Override
    public LookValues values(Values values, double level, Setup setup) {
        LookValues uniforms = new LookValues();
        for (int i = 0; i < KEYS.size(); i++) {
            uniforms.withColour(KEYS.get(i).name(), values.get(KEYS.get(i)))
                    .withColour(REPLACEMENTS.get(i), values.get(COLORS.get(i)));
        }
        return uniforms;
    }

    /** A pair that was never set changes nothing. */
    private static List<ColourParam> row(String stem, String label, String help) {
        return IntStream.range(0, PURE.size())
                .mapToObj(i -> Param.in("", stem + "_" + (i + 1))
                        .label(label + " " + (i + 1))
                        .help(help)
                        .colour(PURE.get(i)))
                .toList();
    }
}
