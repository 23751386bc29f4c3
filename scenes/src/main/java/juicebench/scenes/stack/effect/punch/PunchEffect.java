package juicebench.scenes.stack.effect.punch;

import java.util.List;
import juicebench.effects.tween.Spring;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;

/** A punch of the scale and the rotation. */
public record PunchEffect() implements Effect {
    private static final double SMALLEST = 0.05;
    private static final ScalarParam SCALE = Param.in("", "scale")
            .unit("x")
            .help("Its size at the first moment.")
            .scalar(1.3)
            .slider(0.5, 2)
            .limits(SMALLEST, 8);
    private static final ScalarParam TURN = Param.in("", "turn")
            .unit("°")
            .help("How far it is tipped at the first moment, in the event's direction.")
            .scalar(0)
            .slider(-45, 45)
            .limits(-360, 360);
    private static final ScalarParam STIFFNESS = Param.in("", "stiffness")
            .unit("1/s²")
            .help("A stiffer spring swings faster.")
            .scalar(200)
            .slider(20, 800)
            .limits(1, 20_000);
    private static final ScalarParam DAMPING = Param.in("", "damping")
            .unit("1/s")
            .help("How fast the swinging dies away.")
            .scalar(10)
            .slider(2, 40)
            .limits(0.5, 300);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "punch",
                "Punch",
                ActsOn.BODY,
                "The body jumps to another size or angle at once, and a spring brings it back. The overshoot on the way is what makes it feel alive.",
                Spring.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(SCALE, TURN, STIFFNESS, DAMPING);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of();
    }

    @Override
    public double length(Values values, double strength, Subject subject) {
        return spring(values).settles();
    }

    @Override
    public Values stretched(Values values, double factor, Subject subject) {
        return Timing.scaled(Timing.scaled(values, STIFFNESS, 1 / (factor * factor)), DAMPING, 1 / factor);
    }

    @Override
    public EffectRun start(Setup setup) {
        return (firing, delta, pose) -> {
            double share = firing.strength() * spring(firing.values()).at(firing.age());
            pose.swell(
                    Math.max(SMALLEST, 1 + (firing.get(SCALE) - 1) * share),
                    firing.get(TURN) * share * (firing.direction().x() < 0 ? -1 : 1));
            return share;
        };
    }

    private static Spring spring(Values values) {
        return new Spring(values.get(STIFFNESS), values.get(DAMPING));
    }
}
