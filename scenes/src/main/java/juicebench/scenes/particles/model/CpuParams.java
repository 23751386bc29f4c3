package juicebench.scenes.particles.model;

import static juicebench.scenes.particles.model.EmitterParams.FAR;
import static juicebench.scenes.particles.model.EmitterParams.MORE_SCALE;
import static juicebench.scenes.particles.model.EmitterParams.in;

import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.VectorParam;

/** What only a CPUParticles2D has, or has in a way of its own. */
public final class CpuParams {
    public static final VectorParam DIRECTION =
            EmitterParams.direction().vector(1, 0).slider(-1, 1).limits(-FAR, FAR);
    public static final VectorParam GRAVITY =
            EmitterParams.gravity().vector(0, 980).slider(-1000, 1000).limits(-FAR, FAR);
    public static final VaryingParams SCALE =
            EmitterParams.scale("scale_amount").curved();
    static final VectorParam EXTENTS =
            EmitterParams.extents("rect").vector(1, 1).slider(0, 400).limits(-FAR, FAR);
    static final ScalarParam INNER_RADIUS = EmitterParams.innerRadius(0.8);
    static final CountParam FIXED_FPS = EmitterParams.fixedFps(0);
    static final ToggleParam SPLITS_SCALE = in(
                    MORE_SCALE, "split_scale", "Whether x and y each have a curve, in place of the one.")
            .toggle(false);
    static final PictureParam SCALE_X = VaryingParams.curve(
            in(MORE_SCALE, "scale_curve_x", "Its width over its life.").when(SPLITS_SCALE));
    static final PictureParam SCALE_Y = VaryingParams.curve(
            in(MORE_SCALE, "scale_curve_y", "Its height over its life.").when(SPLITS_SCALE));
    static final ChoiceParam ORDER = EmitterParams.order().numbered(0, "index", "lifetime");

    private CpuParams() {}
}
