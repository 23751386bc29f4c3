package juicebench.scenes.demo.tree;

import java.util.List;
import java.util.OptionalDouble;
import juicebench.effects.leaves.SwaySettings;
import juicebench.effects.noise.NoiseSettings;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.EffectShaders;

/** The sway shader's uniforms, the noise that feeds it, and the steps that take it apart. */
public final class SwayParams {
    public static final ToggleParam STEP_SWAY = Param.step("sway", "Moves the point where the leaves are read.");
    public static final ToggleParam STEP_SECOND_NOISE =
            Param.step("second_noise", "Crosses the first noise with a second, so that the sway has no one direction.");
    public static final ToggleParam STEP_CENTRING = Param.step("centring", "Takes away the noise's average push.");

    public static final ShaderParams UNIFORMS = new ShaderParams(
                    EffectShaders.LEAF_SWAY, "", info -> switch (info.key()) {
                        case "auto_centre" -> info.when(STEP_SWAY).when(STEP_CENTRING);
                        case "noise_b" -> info.label("Noise B").when(STEP_SWAY).when(STEP_SECOND_NOISE);
                        case "noise_a" -> info.label("Noise A").when(STEP_SWAY);
                        default -> info.when(STEP_SWAY);
                    })
            .leavingToScene("root_strength", "free_end", "fixed_end", "distortion_gain", "tree_phase");
    static final ScalarParam DISTORTION = UNIFORMS.named("distortion", ScalarParam.class);
    static final ScalarParam TIME_SCALE = UNIFORMS.named("time_scale", ScalarParam.class);
    static final VectorParam OFFSET = UNIFORMS.named("offset", VectorParam.class);
    static final ToggleParam AUTO_CENTRE = UNIFORMS.named("auto_centre", ToggleParam.class);
    static final PictureParam NOISE_A = UNIFORMS.named("noise_a", PictureParam.class);
    static final PictureParam NOISE_B = UNIFORMS.named("noise_b", PictureParam.class);

    private static final ScalarParam ROOT_STRENGTH = UNIFORMS.named("root_strength", ScalarParam.class);
    private static final ScalarParam GAIN = UNIFORMS.named("distortion_gain", ScalarParam.class);
    private static final VectorParam FREE_END = UNIFORMS.named("free_end", VectorParam.class);
    private static final VectorParam FIXED_END = UNIFORMS.named("fixed_end", VectorParam.class);

    private static final CountParam OCTAVES = generated("octaves")
            .given()
            .help("Layers of ever finer noise. More make the edges rustle.")
            .count(6, 1, 9);
    private static final ScalarParam PERIOD = generated("period")
            .unit("texels")
            .help("The size of the largest features in the 512-texel noise. Large moves whole boughs.")
            .scalar(64)
            .slider(8, 256)
            .limits(1, 2048);
    private static final ScalarParam PERSISTENCE = generated("persistence")
            .help("Each layer's share of the one before.")
            .scalar(0.5);
    private static final ScalarParam LACUNARITY = generated("lacunarity")
            .help("How many times finer each layer is.")
            .scalar(2)
            .slider(1, 4)
            .limits(0.1, 4);

    private SwayParams() {}

    public static List<Param<?>> motion() {
        return UNIFORMS.all().stream()
                .filter(param -> !(param instanceof PictureParam))
                .toList();
    }

    public static List<Param<?>> noise() {
        return List.of(OCTAVES, PERIOD, PERSISTENCE, LACUNARITY, NOISE_A, NOISE_B);
    }

    /** In seconds, unless it stands still. */
    public static OptionalDouble period(Document document) {
        boolean moves = document.get(TIME_SCALE) != 0 && afterSteps(document).get(DISTORTION) != 0;
        return moves ? OptionalDouble.of(1 / Math.abs(document.get(TIME_SCALE))) : OptionalDouble.empty();
    }

    /** With the nearest speed that goes round a whole number of times in so many ticks. */
    public static Document fittedTo(int ticks, Document document) {
        OptionalDouble period = period(document);
        return period.isEmpty()
                ? document
                : document.with(
                        TIME_SCALE,
                        Math.signum(document.get(TIME_SCALE))
                                * Cycle.timesIn(ticks, period.getAsDouble())
                                * Simulation.TICKS_PER_SECOND
                                / ticks);
    }

    /** The values with the ingredients taken out whose steps are off. */
    static Document afterSteps(Document document) {
        Document centred = document.get(STEP_CENTRING) ? document : document.with(AUTO_CENTRE, false);
        return document.get(STEP_SWAY) ? centred : centred.with(DISTORTION, 0.0).with(OFFSET, Vec.ZERO);
    }

    static Document rooted(Document document, Root root, double gain) {
        return document.with(ROOT_STRENGTH, root.strength())
                .with(FREE_END, root.freeEnd())
                .with(FIXED_END, root.fixedEnd())
                .with(GAIN, gain);
    }

    static SwaySettings settings(Document document) {
        Document active = afterSteps(document);
        return new SwaySettings(
                active.get(DISTORTION) * active.get(GAIN),
                active.get(TIME_SCALE),
                active.get(OFFSET).x(),
                active.get(OFFSET).y(),
                active.get(AUTO_CENTRE));
    }

    static NoiseSettings noiseSettings(Document document) {
        return new NoiseSettings(
                document.get(PERIOD), document.get(OCTAVES), document.get(PERSISTENCE), document.get(LACUNARITY));
    }

    private static ParamInfo generated(String name) {
        return Param.in("Noise", "noise." + name)
                .when(STEP_SWAY)
                .when(values -> values.get(NOISE_A).equals(ShaderParams.GENERATED)
                        || values.get(NOISE_B).equals(ShaderParams.GENERATED));
    }
}
