package juicebench.scenes.stack.effect.slowmotion;

import java.util.List;
import java.util.function.Supplier;
import juicebench.effects.time.SlowMotion;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.GameClock;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Timing;

/** Slow motion. */
public record SlowMotionEffect() implements Effect {
    private static final ScalarParam SCALE = Param.in("", "scale")
            .label("Speed")
            .unit("x")
            .help("The game's speed at the slowest.")
            .scalar(0.2)
            .slider(0.02, 1);
    private static final ScalarParam EASE_IN = Timing.seconds("ease_in", "How long it takes to slow down.", 0.15, 1);
    private static final ScalarParam HOLD = Timing.seconds("hold", "How long it stays slow.", 0.4, 2);
    private static final ScalarParam EASE_OUT =
            Timing.seconds("ease_out", "How long it takes to speed up again.", 0.3, 1);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "slow_motion",
                "Slow motion",
                ActsOn.TIME,
                "The game slows down, stays slow, and speeds up again, all timed in real seconds. It gives the player time to see a last blow or a narrow escape.",
                SlowMotion.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(SCALE, EASE_IN, HOLD, EASE_OUT);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(EASE_IN, HOLD, EASE_OUT);
    }

    @Override
    public EffectRun start(Setup setup) {
        return new EffectRun() {
            @Override
            public void announce(double wait, double strength, Supplier<Values> values, GameClock clock) {
                clock.slow(wait, () -> rule(values.get(), strength));
            }

            @Override
            public double step(Firing firing, double delta, Pose pose) {
                return 1;
            }
        };
    }

    private static SlowMotion rule(Values values, double strength) {
        return new SlowMotion(
                StrictMath.pow(values.get(SCALE), strength),
                values.get(EASE_IN),
                values.get(HOLD),
                values.get(EASE_OUT));
    }
}
