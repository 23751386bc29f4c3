package juicebench.scenes.stack.effect.sway;

import java.util.List;
import juicebench.effects.leaves.LeafSway;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.gl.Box;
import juicebench.shaders.godot.GodotShader;

/** The tree's sway, which can be rooted. */
public record SwayEffect() implements Effect, Look {
    private static final GodotShader SHADER = Look.opened(EffectShaders.LEAF_SWAY, "cut_at_edges");
    private static final double FEATURE_SIZE = 40;
    private static final ScalarParam DISTORTION = Param.in("", "distortion")
            .unit("UV")
            .help("How far the noise can move the point that is read, as a share of the frame.")
            .scalar(0.12)
            .slider(0, 0.4)
            .limits(0, 1);
    private static final ScalarParam TIME_SCALE = Param.in("", "time_scale")
            .label("Speed")
            .unit("/s")
            .help("How fast the noise scrolls. The motion repeats every 1 / speed seconds.")
            .scalar(0.3)
            .slider(0, 1.5)
            .limits(-30, 30);
    private static final ScalarParam ROOTED = Param.in("", "rooted")
            .help(
                    "At 1 the base stays still and the top moves most, as grass does. At 0 all of it moves, as a crown does.")
            .scalar(1);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "sway",
                "Sway",
                ActsOn.LOOK,
                "Two noises scroll across each other, and shift the point where each pixel is read. Rooted, the shift fades towards the base, so grass or a flag stays planted.",
                LeafSway.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(DISTORTION, TIME_SCALE, ROOTED);
    }

    @Override
    public GodotShader shader() {
        return SHADER;
    }

    @Override
    public LookValues values(Values values, double level, Setup setup) {
        Box frame = setup.subject().boxOf(setup.subject().frames().at(0));
        return new LookValues()
                .with("distortion", values.get(DISTORTION))
                .with("time_scale", values.get(TIME_SCALE))
                .with("auto_centre", 1)
                .with("root_strength", values.get(ROOTED))
                .with("fixed_end", 0, (setup.subject().feet().y() - frame.y()) / frame.height())
                .with("distortion_gain", 1)
                .with("cut_at_edges", 0)
                .withNoise("noise_a", setup.seed(), FEATURE_SIZE)
                .withNoise("noise_b", setup.seed() + 7, FEATURE_SIZE);
    }

    @Override
    public double grow(Values values, Subject subject) {
        Vec size = subject.frames().size();
        return Math.ceil(values.get(DISTORTION) / 2 * Math.max(size.x(), size.y()));
    }
}
