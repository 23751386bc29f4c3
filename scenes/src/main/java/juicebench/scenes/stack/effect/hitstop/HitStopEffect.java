package juicebench.scenes.stack.effect.hitstop;

import java.util.List;
import java.util.function.Supplier;
import juicebench.effects.time.HitStop;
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
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;

/** Hit-stop. */
public record HitStopEffect() implements Effect {
    private static final double LONGEST = 2;
    private static final ScalarParam DURATION = Timing.seconds(
                    "duration", "How long the game stands still. Games use 0.05 to 0.1.", 0.08, 0.3)
            .limits(0, LONGEST);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "hit_stop",
                "Hit-stop",
                ActsOn.TIME,
                "The game freezes for a few frames, so that the blow seems to meet something solid. Hits that overlap share one freeze, so a flurry never hangs the game.",
                HitStop.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(DURATION);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(DURATION);
    }

    @Override
    public double length(Values values, double strength, Subject subject) {
        return Math.min(LONGEST, values.get(DURATION) * strength);
    }

    @Override
    public EffectRun start(Setup setup) {
        return new EffectRun() {
            @Override
            public void announce(double wait, double strength, Supplier<Values> values, GameClock clock) {
                clock.freeze(wait, length(values.get(), strength, setup.subject()));
            }

            @Override
            public double step(Firing firing, double delta, Pose pose) {
                return 1;
            }
        };
    }
}
