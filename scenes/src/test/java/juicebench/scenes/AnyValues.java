package juicebench.scenes;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/** Values of every type, within the limits and often at them. */
public final class AnyValues {
    private AnyValues() {}

    public static Values of(List<Param<?>> params, Random random) {
        Values values = Values.NONE;
        for (Param<?> param : params) {
            values = with(values, param, random);
        }
        return values;
    }

    public static Values with(Values values, Param<?> param, Random random) {
        if (param instanceof ScalarParam scalar) {
            return values.with(scalar, number(scalar.slider(), scalar.limits(), random));
        } else if (param instanceof CountParam count) {
            return values.with(count, (int) number(count.slider(), count.limits(), random));
        } else if (param instanceof ToggleParam toggle) {
            return values.with(toggle, random.nextBoolean());
        } else if (param instanceof ChoiceParam choice) {
            return values.with(
                    choice, choice.options().get(random.nextInt(choice.options().size())));
        } else if (param instanceof ColourParam colour) {
            return values.with(colour, random.nextInt());
        } else if (param instanceof VectorParam vector) {
            return values.with(
                    vector,
                    new Vec(
                            number(vector.slider(), vector.limits(), random),
                            number(vector.slider(), vector.limits(), random)));
        } else if (param instanceof CurveParam curve) {
            return values.with(
                    curve,
                    new CubicCurve(some(
                            random,
                            () -> new CubicCurve.Point(
                                    number(Range.UNIT, Range.UNIT, random),
                                    number(Range.UNIT, CurveParam.HEIGHTS, random),
                                    number(Range.UNIT, CurveParam.SLOPES, random),
                                    number(Range.UNIT, CurveParam.SLOPES, random)))));
        } else if (param instanceof RampParam ramp) {
            return values.with(
                    ramp,
                    new ColourRamp(some(
                            random,
                            () -> new ColourRamp.Stop(number(Range.UNIT, Range.UNIT, random), random.nextInt()))));
        }
        PictureParam picture = (PictureParam) param;
        return values.with(
                picture,
                picture.builtIns().get(random.nextInt(picture.builtIns().size())));
    }

    private static <T> List<T> some(Random random, Supplier<T> one) {
        return Stream.generate(one).limit(1 + random.nextInt(5)).toList();
    }

    private static double number(Range usual, Range limits, Random random) {
        return switch (random.nextInt(6)) {
            case 0 -> limits.min();
            case 1 -> limits.max();
            default -> usual.min() + random.nextDouble() * (usual.max() - usual.min());
        };
    }
}
