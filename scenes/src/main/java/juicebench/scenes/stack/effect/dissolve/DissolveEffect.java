package juicebench.scenes.stack.effect.dissolve;

import java.util.List;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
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

/** A dissolve with a burning edge. */
public record DissolveEffect() implements Effect, Look {
    private static final GodotShader SHADER = Look.beside(DissolveEffect.class, "dissolve");
    private static final double FEATURE_SIZE = 8;
    private static final ScalarParam DURATION =
            Timing.seconds("duration", "How long it takes to burn away. Games use 0.3 to 0.8.", 0.6, 2);
    private static final ScalarParam HOLD = Timing.seconds("hold", "How long it then stays gone.", 0.3, 2);
    private static final ToggleParam STAY = Param.in("", "stay")
            .label("Stay gone")
            .help("It comes back only on stop(), as for a hero who waits to respawn.")
            .toggle(false);
    private static final ColourParam COLOR =
            Param.in("", "color").label("Edge colour").help("The burning edge.").colour(0xffffb838);
    private static final ScalarParam EDGE = Param.in("", "edge")
            .help("How far the glow reaches into what is left.")
            .scalar(0.12)
            .slider(0, 0.5);
    private static final ScalarParam GRAIN =
            Timing.pixels("grain", "The size of the holes.", 7, 40).limits(0.5, 2000);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "dissolve",
                "Dissolve",
                ActsOn.LOOK,
                "Each pixel has a level from a noise, and vanishes once a rising threshold passes it. Those that are about to go are painted as a burning edge.");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(DURATION, HOLD, STAY, COLOR, EDGE, GRAIN);
    }

    @Override
    public List<ScalarParam> spans() {
        return List.of(DURATION, HOLD);
    }

    @Override
    public boolean stays(Values values) {
        return values.get(STAY);
    }

    @Override
    public EffectRun start(Setup setup) {
        return (firing, delta, pose) -> Math.min(1, firing.strength())
                * (firing.age() < firing.get(DURATION) ? firing.age() / firing.get(DURATION) : 1);
    }

    @Override
    public GodotShader shader() {
        return SHADER;
    }

    @Override
    public double mix(double level) {
        return level > Firing.ROUNDING ? 1 : 0;
    }

    @Override
    public LookValues values(Values values, double level, Setup setup) {
        return new LookValues()
                .with("amount", level)
                .withColour("color", values.get(COLOR))
                .with("edge", values.get(EDGE))
                .with("grain", values.get(GRAIN))
                .withNoise("pattern", setup.seed(), FEATURE_SIZE);
    }
}
