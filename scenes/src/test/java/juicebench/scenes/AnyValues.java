package juicebench.scenes;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
import juicebench.scenes.param.Choice;
import juicebench.scenes.param.Colour;
import juicebench.scenes.param.Count;
import juicebench.scenes.param.Curve;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.Ramp;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Scalar;
import juicebench.scenes.param.Toggle;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.Vector;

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
        if (param instanceof Scalar scalar) {
            return values.with(scalar, number(scalar.slider(), scalar.limits(), random));
        } else if (param instanceof Count count) {
            return values.with(count, (int) number(count.slider(), count.limits(), random));
        } else if (param instanceof Toggle toggle) {
            return values.with(toggle, random.nextBoolean());
        } else if (param instanceof Choice choice) {
            return values.with(
                    choice, choice.options().get(random.nextInt(choice.options().size())));
        } else if (param instanceof Colour colour) {
            return values.with(colour, random.nextInt());
        } else if (param instanceof Vector vector) {
            return values.with(
                    vector,
                    new Vec(
                            number(vector.slider(), vector.limits(), random),
                            number(vector.slider(), vector.limits(), random)));
        } else if (param instanceof Curve curve) {
            return values.with(
                    curve,
                    new CubicCurve(some(
                            random,
                            () -> new CubicCurve.Point(
                                    number(Range.UNIT, Range.UNIT, random),
                                    number(Range.UNIT, Curve.HEIGHTS, random),
                                    number(Range.UNIT, Curve.SLOPES, random),
                                    number(Range.UNIT, Curve.SLOPES, random)))));
        } else if (param instanceof Ramp ramp) {
            return values.with(
                    ramp,
                    new ColourRamp(some(
                            random,
                            () -> new ColourRamp.Stop(number(Range.UNIT, Range.UNIT, random), random.nextInt()))));
        }
        Picture picture = (Picture) param;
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
