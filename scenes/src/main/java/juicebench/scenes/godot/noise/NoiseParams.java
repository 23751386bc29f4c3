package juicebench.scenes.godot.noise;

import java.util.List;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Values;
import juicebench.shaders.godot.Type;

/** FastNoiseLite's properties, with Godot's defaults. */
public final class NoiseParams {
    public static final String PREFIX = "noise.";

    static final ChoiceParam TYPE =
            named("noise_type").numbered(1, "simplex", "simplex_smooth", "cellular", "perlin", "value_cubic", "value");
    static final CountParam SEED =
            new CountParam(named("seed"), 0, new Range(0, 99), new Range(Integer.MIN_VALUE, Integer.MAX_VALUE));
    static final ScalarParam FREQUENCY = number(named("frequency"), 0.01, 0.001, 1);
    static final TupleParam OFFSET = new TupleParam(
            named("offset"), List.of(0.0, 0.0, 0.0), Type.VEC3, false, new Range(-1000, 1000), new Range(-1e9, 1e9));
    static final ChoiceParam FRACTAL =
            named("fractal_type").label("Fractal").numbered(1, "none", "fbm", "ridged", "ping_pong");
    static final CountParam OCTAVES = octaves(fractal("fractal_octaves", "Octaves"));
    static final ScalarParam LACUNARITY = number(fractal("fractal_lacunarity", "Lacunarity"), 2, 0, 8);
    static final ScalarParam GAIN = number(fractal("fractal_gain", "Gain"), 0.5, 0, 2);
    static final ScalarParam WEIGHT = number(fractal("fractal_weighted_strength", "Weighting"), 0, 0, 1);
    static final ScalarParam PING_PONG =
            number(named("fractal_ping_pong_strength").label("Ping-pong").when(FRACTAL.is("ping_pong")), 2, 0, 8);
    static final ChoiceParam DISTANCE = cellular("cellular_distance_function", "Distance")
            .numbered(0, "euclidean", "euclidean_squared", "manhattan", "hybrid");
    static final ScalarParam JITTER = number(cellular("cellular_jitter", "Jitter"), 1, 0, 2);
    static final ChoiceParam RETURNS = cellular("cellular_return_type", "Returns")
            .numbered(
                    1,
                    "cell_value",
                    "distance",
                    "distance2",
                    "distance2_add",
                    "distance2_sub",
                    "distance2_mul",
                    "distance2_div");
    static final ToggleParam WARP =
            named("domain_warp_enabled").label("Domain warp").toggle(false);
    static final ChoiceParam WARP_TYPE = warp("type").numbered(0, "simplex", "simplex_reduced", "basic_grid");
    static final ScalarParam WARP_AMPLITUDE = number(warp("amplitude"), 30, 0, 100);
    static final ScalarParam WARP_FREQUENCY = number(warp("frequency"), 0.05, 0.001, 1);
    static final ChoiceParam WARP_FRACTAL = warp("fractal_type").numbered(1, "none", "progressive", "independent");
    static final CountParam WARP_OCTAVES = octaves(warp("fractal_octaves"));
    static final ScalarParam WARP_LACUNARITY = number(warp("fractal_lacunarity"), 6, 0, 8);
    static final ScalarParam WARP_GAIN = number(warp("fractal_gain"), 0.5, 0, 2);

    public static final List<Param<?>> ALL = List.of(
            TYPE,
            SEED,
            FREQUENCY,
            OFFSET,
            FRACTAL,
            OCTAVES,
            LACUNARITY,
            GAIN,
            WEIGHT,
            PING_PONG,
            DISTANCE,
            JITTER,
            RETURNS,
            WARP,
            WARP_TYPE,
            WARP_AMPLITUDE,
            WARP_FREQUENCY,
            WARP_FRACTAL,
            WARP_OCTAVES,
            WARP_LACUNARITY,
            WARP_GAIN);

    private NoiseParams() {}

    /** Godot's default noise, with these three properties set. */
    public static Values fractal(int seed, double frequency, int octaves) {
        return Values.NONE.with(SEED, seed).with(FREQUENCY, frequency).with(OCTAVES, octaves);
    }

    private static ParamInfo named(String property) {
        return Param.in("", PREFIX + property);
    }

    private static ParamInfo fractal(String property, String label) {
        return named(property).label(label).when(FRACTAL.is("none").negate());
    }

    private static ParamInfo cellular(String property, String label) {
        return named(property).label(label).when(TYPE.is("cellular"));
    }

    private static ParamInfo warp(String property) {
        return named("domain_warp_" + property)
                .label("Warp " + property.replace("fractal_type", "fractal").replace("fractal_", ""))
                .when(WARP);
    }

    private static CountParam octaves(ParamInfo info) {
        return new CountParam(info, 5, new Range(1, 10), new Range(0, 32));
    }

    private static ScalarParam number(ParamInfo info, double initial, double min, double max) {
        return new ScalarParam(info, initial, new Range(min, max), new Range(-1e6, 1e6), min > 0 ? 0.0001 : 0.01);
    }
}
