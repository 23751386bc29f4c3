package juicebench.scenes.stack.effect.glow;

import java.util.List;
import java.util.stream.IntStream;
import juicebench.effects.chain.Glow;
import juicebench.effects.chain.GlowSettings;
import juicebench.scenes.param.ColourParam;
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
import juicebench.scenes.stack.effect.Timing;
import juicebench.shaders.godot.GodotShader;

/** The worm's glow. Its rule gives the shape of one pulse, which the shader then scrolls. */
public record GlowEffect() implements Effect, Look {
    private static final GodotShader SHADER = Look.beside(GlowEffect.class, "glow");
    private static final int SAMPLES = 32;
    private static final ColourParam COLOR =
            Param.in("", "color").label("Colour").help("The light.").colour(0xffffe27a);
    private static final ScalarParam STRENGTH = Param.in("", "strength")
            .help("How much of the bright copy shows at a pulse's peak.")
            .scalar(0.9);
    private static final ScalarParam SPEED = Param.in("", "speed")
            .unit("px/s")
            .help("How fast the pulses run.")
            .scalar(60)
            .slider(0, 300)
            .limits(-5000, 5000);
    private static final ScalarParam SPACING =
            Timing.pixels("spacing", "From one pulse to the next.", 70, 200).limits(1, 5000);
    private static final ScalarParam WIDTH = Param.in("", "width")
            .help("The share of the spacing that a pulse lights.")
            .scalar(0.5)
            .slider(0.07, 1);
    private static final ScalarParam ANGLE = Param.in("", "angle")
            .unit("°")
            .help("Which way they run, clockwise from the right.")
            .scalar(60)
            .slider(-180, 180)
            .limits(-360, 360);

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "glow",
                "Glow",
                ActsOn.LOOK,
                "A bright copy of the subject shows through in pulses that run along it. Narrow and far apart they are a glint, and wide they are a charge building up.",
                Glow.class);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(COLOR, STRENGTH, SPEED, SPACING, WIDTH, ANGLE);
    }

    @Override
    public GodotShader shader() {
        return SHADER;
    }

    @Override
    public LookValues values(Values values, double level, Setup setup) {
        GlowSettings pulse = new GlowSettings(values.get(STRENGTH), 0, SAMPLES, values.get(WIDTH));
        Vec heading = Vec.heading(values.get(ANGLE));
        return new LookValues()
                .withColour("color", values.get(COLOR))
                .with("speed", values.get(SPEED))
                .with("spacing", values.get(SPACING))
                .with("heading", heading.x(), heading.y())
                .with(
                        "top_alpha",
                        IntStream.range(0, SAMPLES)
                                .mapToDouble(segment -> new Glow().topAlpha(pulse, segment))
                                .toArray());
    }
}
