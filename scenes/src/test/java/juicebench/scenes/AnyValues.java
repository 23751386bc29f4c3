package juicebench.scenes;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamVisitor;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/** Values of every type, within the limits and often at them. */
public record AnyValues(Document document, Random random) implements ParamVisitor<Document> {
    public static Document of(Document document, Random random) {
        Document changed = document;
        for (Param<?> param : document.params()) {
            changed = with(changed, param, random);
        }
        return changed;
    }

    public static Document with(Document document, Param<?> param, Random random) {
        return param.accept(new AnyValues(document, random));
    }

    @Override
    public Document scalar(ScalarParam param) {
        return document.with(param, number(param.slider(), param.limits()));
    }

    @Override
    public Document count(CountParam param) {
        return document.with(param, (int) number(param.slider(), param.limits()));
    }

    @Override
    public Document toggle(ToggleParam param) {
        return document.with(param, random.nextBoolean());
    }

    @Override
    public Document choice(ChoiceParam param) {
        return document.with(param, oneOf(param.options()));
    }

    @Override
    public Document colour(ColourParam param) {
        return document.with(param, random.nextInt());
    }

    @Override
    public Document vector(VectorParam param) {
        return document.with(
                param, new Vec(number(param.slider(), param.limits()), number(param.slider(), param.limits())));
    }

    @Override
    public Document curve(CurveParam param) {
        return document.with(
                param,
                new CubicCurve(some(() -> new CubicCurve.Point(
                        number(Range.UNIT, Range.UNIT),
                        number(Range.UNIT, CurveParam.HEIGHTS),
                        number(Range.UNIT, CurveParam.SLOPES),
                        number(Range.UNIT, CurveParam.SLOPES)))));
    }

    @Override
    public Document ramp(RampParam param) {
        return document.with(
                param,
                new ColourRamp(some(() -> new ColourRamp.Stop(number(Range.UNIT, Range.UNIT), random.nextInt()))));
    }

    @Override
    public Document picture(PictureParam param) {
        return document.with(
                param,
                param.initial() instanceof Art.Own own
                        ? own.with(Selection.WHOLE.withFps(1 + random.nextInt(60)))
                        : oneOf(param.builtIns()));
    }

    @Override
    public Document tuple(TupleParam param) {
        return document.with(
                param,
                param.initial().stream()
                        .map(unused -> number(param.slider(), param.slider()))
                        .toList());
    }

    @Override
    public Document name(NameParam param) {
        return document.with(param, oneOf(List.of("", "hit", "hurt", "a \"name\"")));
    }

    private <T> T oneOf(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private <T> List<T> some(Supplier<T> one) {
        return Stream.generate(one).limit(1 + random.nextInt(5)).toList();
    }

    private double number(Range usual, Range limits) {
        return switch (random.nextInt(6)) {
            case 0 -> limits.min();
            case 1 -> limits.max();
            default -> usual.min() + random.nextDouble() * (usual.max() - usual.min());
        };
    }
}
