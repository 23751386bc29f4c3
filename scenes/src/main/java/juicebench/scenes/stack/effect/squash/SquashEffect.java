package juicebench.scenes.stack.effect.squash;

import java.util.List;
import juicebench.effects.squash.Squash;
import juicebench.effects.tween.Ease;
import juicebench.effects.tween.Spring;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Timing;

/** Squash and stretch about the feet. */
public record SquashEffect() implements Effect {
    private static final Range FACTORS = new Range(0.05, 20);
    private static final ScalarParam HEIGHT = Param.in("", "height")
            .unit("x")
            .help("Its height at the extreme. Below 1 is a squash, as on landing, and above 1 a stretch, as on a jump.")
            .scalar(0.6)
            .slider(0.3, 1.8)
            .limits(0.1, 4);
    private static final ScalarParam EASE_IN =
            Timing.seconds("ease_in", "How long it takes to get there. A blow takes no time, and a breath does.", 0, 1);
    private static final ScalarParam HOLD = Timing.seconds("hold", "How long it stays at the extreme.", 0.04, 0.3);
    private static final ScalarParam DURATION =
            Timing.seconds("duration", "How long it takes to spring back.", 0.4, 1.5);
    private static final ScalarParam BOUNCE = Param.in("", "bounce")
            .help("At 0 it eases back, and towards 1 it wobbles like jelly.")
            .scalar(0.6)
            .slider(0, 0.95);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "squash",
                "Squash",
                ActsOn.BODY,
                "The body flattens or stretches about its feet, and springs back. It widens by as much as it shortens, so it keeps its area and reads as soft, not as smaller.",
                Squash.class,
                Spring.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(HEIGHT, EASE_IN, HOLD, DURATION, BOUNCE);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(EASE_IN, HOLD, DURATION);
    }

    @Override
    public EffectRun start(Setup setup) {
        return (firing, delta, pose) -> {
            double share = share(firing);
            pose.stretch(FACTORS.clamp(StrictMath.pow(firing.get(HEIGHT), firing.strength() * share)));
            return share;
        };
    }

    private static double share(Firing firing) {
        double released = firing.age() - firing.get(EASE_IN) - firing.get(HOLD);
        if (firing.age() < firing.get(EASE_IN)) {
            return Ease.SINE.at(Ease.Side.IN_OUT, firing.age() / firing.get(EASE_IN));
        } else if (released <= 0) {
            return 1;
        }
        return released < firing.get(DURATION)
                ? Spring.ofBounce(firing.get(BOUNCE)).at(released / firing.get(DURATION))
                : 0;
    }
}
