package juicebench.scenes.demo.noodlebonk.param;

import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.EffectShaders;

/** The small target, and the two shaders that run over it. */
public final class PassParams {
    public static final CountParam PIXEL_SIZE = Param.in("Creatures", "pixel_size")
            .unit("px")
            .when(CreatureSteps.LOW_RESOLUTION)
            .when(CreatureArtParams.KEEPS_PIXELS.negate())
            .help("How many of the scene's pixels one pixel of the small target covers.")
            .count(2, 1, 8);
    public static final ShaderParams PALETTE = new ShaderParams(
            EffectShaders.COLOUR_REPLACEMENT, "palette.", info -> info.when(CreatureSteps.REPLACEMENT));
    public static final ShaderParams OUTLINE = new ShaderParams(
            EffectShaders.OUTLINE,
            "outline.",
            info -> (info.key().equals("outline.color") ? info.label("Colour") : info).when(CreatureSteps.OUTLINE));

    public static final ScalarParam OUTLINE_WIDTH = OUTLINE.named("width", ScalarParam.class);

    private PassParams() {}

    public static int pixel(Values values) {
        return values.get(CreatureSteps.LOW_RESOLUTION) ? values.get(PIXEL_SIZE) : 1;
    }
}
