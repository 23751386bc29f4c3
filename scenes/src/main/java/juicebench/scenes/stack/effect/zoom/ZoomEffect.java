package juicebench.scenes.stack.effect.zoom;

import java.util.List;
import juicebench.effects.tween.Kick;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Timing;

/** A camera's zoom. */
public record ZoomEffect() implements Effect {
    private static final double SHARE_GOING_IN = 0.25;
    private static final ScalarParam SCALE = Param.in("", "scale")
            .unit("x")
            .help("How much larger everything is at the closest.")
            .scalar(1.2)
            .slider(0.7, 1.6)
            .limits(0.5, 4);
    private static final ScalarParam DURATION = Timing.seconds("duration", "How long it takes, in and out.", 0.4, 2);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "zoom",
                "Zoom",
                ActsOn.CAMERA,
                "The camera leans in quickly, and drifts back out. A few percent is enough to say that this one mattered.",
                Kick.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(SCALE, DURATION);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(DURATION);
    }

    @Override
    public EffectRun start(Setup setup) {
        return (firing, delta, pose) -> {
            double going = SHARE_GOING_IN * firing.get(DURATION);
            double share = firing.strength() * new Kick(going, firing.get(DURATION) - going).at(firing.age());
            pose.zoomBy(StrictMath.pow(firing.get(SCALE), share));
            return share;
        };
    }
}
