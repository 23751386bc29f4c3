package juicebench.scenes.stack.effect.outline;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.stack.effect.ActsOn;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectAbout;
import juicebench.scenes.stack.effect.Look;
import juicebench.scenes.stack.effect.LookValues;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.godot.GodotShader;

/** The Noodlebonk's outline. */
public record OutlineEffect() implements Effect, Look {
    private static final ScalarParam WIDTH = new ScalarParam(
            Param.in("", "width").unit("px").help("How far the outline reaches."),
            1.0,
            new Range(0, 8),
            new Range(0, 8),
            1);
    private static final ColourParam COLOR =
            Param.in("", "color").label("Colour").help("The ink.").colour(0xfffff3cc);
    private static final ChoiceParam MODE = Param.in("", "mode")
            .help(
                    "Classic reads eight neighbours, and breaks up round parts thinner than the width. Solid reads all within it.")
            .numbered(1, "classic", "solid");

    @Override
    public EffectAbout about() {
        return new EffectAbout(
                "outline",
                "Outline",
                ActsOn.LOOK,
                "Each clear pixel that has a drawn neighbour is inked. The sprite's quad grows to make room, so a tightly cut frame keeps all of its outline.");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(WIDTH, COLOR, MODE);
    }

    @Override
    public GodotShader shader() {
        return EffectShaders.OUTLINE;
    }

    @Override
    public LookValues values(Values values, double level, Setup setup) {
        return new LookValues()
                .with("width", values.get(WIDTH))
                .withColour("color", values.get(COLOR))
                .with("mode", MODE.numberIn(values));
    }

    @Override
    public double grow(Values values, Subject subject) {
        return Math.ceil(values.get(WIDTH));
    }

    @Override
    public OptionalLong reads(Values values) {
        double radius = values.get(WIDTH) + 0.5;
        return OptionalLong.of(
                MODE.is("classic").test(values)
                        ? 9
                        : IntStream.rangeClosed(-(int) radius, (int) radius)
                                .map(row -> 2 * (int) Math.sqrt(radius * radius - row * row) + 1)
                                .sum());
    }
}
