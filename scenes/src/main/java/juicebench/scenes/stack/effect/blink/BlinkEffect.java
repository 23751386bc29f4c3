package juicebench.scenes.stack.effect.blink;

import java.util.List;
import juicebench.effects.flash.Blink;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.godot.GodotShader;

/** A blink. */
public record BlinkEffect() implements Effect, Look {
    private static final GodotShader SHADER = Look.beside(BlinkEffect.class, "blink");
    private static final ScalarParam DURATION = Timing.seconds("duration", "How long it goes on.", 1, 3);
    private static final ScalarParam RATE = Param.in("", "rate")
            .unit("/s")
            .help("How often it goes out of sight.")
            .scalar(6)
            .slider(1, 15)
            .limits(0.1, 30);
    private static final ScalarParam OPACITY = Param.in("", "opacity")
            .help("How much of it still shows while it is out.")
            .scalar(0);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "blink",
                "Blink",
                ActsOn.LOOK,
                "The subject goes out of sight and comes back, by turns. Players read that as the time in which they cannot be hurt again.",
                Blink.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(DURATION, RATE, OPACITY);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(DURATION);
    }

    /** Or a freeze would hold the subject out of sight at the very blow. */
    @Override
    public Values suitedTo(Subject subject) {
        return Values.NONE.with(Timing.DELAY, 0.15);
    }

    @Override
    public EffectRun start(Setup setup) {
        return (firing, delta, pose) -> new Blink(firing.get(RATE), firing.get(DURATION)).isOut(firing.age())
                ? Math.min(1, firing.strength())
                : 0;
    }

    @Override
    public GodotShader shader() {
        return SHADER;
    }

    @Override
    public LookValues values(Values values, double level, Setup setup) {
        return new LookValues().with("opacity", values.get(OPACITY));
    }
}
