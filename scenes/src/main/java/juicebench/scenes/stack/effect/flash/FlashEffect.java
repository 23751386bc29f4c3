package juicebench.scenes.stack.effect.flash;

import java.util.List;
import juicebench.effects.flash.Flash;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.godot.GodotShader;

/** A flash. */
public record FlashEffect() implements Effect, Look {
    private static final GodotShader SHADER = Look.beside(FlashEffect.class, "flash");
    private static final ColourParam COLOR = Param.in("", "color")
            .label("Colour")
            .help("What the subject turns into. Less alpha makes it fainter.")
            .colour(0xffffffff);
    private static final ScalarParam DURATION = Timing.seconds("duration", "How long it lasts.", 0.15, 1);
    private static final ScalarParam SOLID = Param.in("", "solid")
            .help("The share of that time before it starts to fade.")
            .scalar(0.5);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "flash",
                "Flash",
                ActsOn.LOOK,
                "Every pixel turns to one colour and keeps its alpha, then fades back. It follows real time, so it plays out while a hit-stop holds the pose.",
                Flash.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(COLOR, DURATION, SOLID);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(DURATION);
    }

    @Override
    public boolean followsRealTime() {
        return true;
    }

    @Override
    public EffectRun start(Setup setup) {
        return (firing, delta, pose) -> {
            double hold = firing.get(SOLID) * firing.get(DURATION);
            return firing.age() > firing.get(DURATION) - Firing.ROUNDING
                    ? 0
                    : new Flash(Math.min(1, firing.strength()), hold, firing.get(DURATION) - hold, 1).at(firing.age());
        };
    }

    @Override
    public GodotShader shader() {
        return SHADER;
    }

    @Override
    public LookValues values(Values values, double level, Setup setup) {
        return new LookValues().withColour("color", values.get(COLOR));
    }
}
