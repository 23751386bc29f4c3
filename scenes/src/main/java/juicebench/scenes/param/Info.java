package juicebench.scenes.param;

import java.util.List;
import java.util.function.Predicate;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;

/**
 * What every parameter has, whatever its type.
 *
 * @param isGiven whether the default is the value that the technique's author published
 * @param applies whether the parameter has any effect, given the others
 */
public record Info(
        String group, String key, String label, String help, String unit, boolean isGiven, Predicate<Values> applies) {
    public static final String STEPS = "Steps";

    public Info label(String text) {
        return new Info(group, key, text, help, unit, isGiven, applies);
    }

    public Info help(String text) {
        return new Info(group, key, label, text, unit, isGiven, applies);
    }

    public Info unit(String text) {
        return new Info(group, key, label, help, text, isGiven, applies);
    }

    public Info given() {
        return new Info(group, key, label, help, unit, true, applies);
    }

    public Info when(Predicate<Values> condition) {
        return new Info(group, key, label, help, unit, isGiven, applies.and(condition));
    }

    public Info when(Toggle on) {
        return when(values -> values.get(on));
    }

    /** From 0 to 1, until its slider is set. */
    public Scalar scalar(double initial) {
        return new Scalar(this, initial, Range.UNIT, Range.UNIT, Range.UNIT.fineStep());
    }

    public Count count(int initial, int min, int max) {
        return new Count(this, initial, new Range(min, max), new Range(min, max));
    }

    public Toggle toggle(boolean initial) {
        return new Toggle(this, initial);
    }

    /** The first option is the default. */
    public Choice choice(String... options) {
        return new Choice(this, options[0], List.of(options), List.of());
    }

    public Colour colour(int initial) {
        return new Colour(this, initial);
    }

    public Vector vector(double x, double y) {
        return new Vector(this, new Vec(x, y), Range.UNIT, Range.UNIT);
    }

    public Curve curve(CubicCurve initial) {
        return new Curve(this, initial);
    }

    public Ramp ramp(ColourRamp initial) {
        return new Ramp(this, initial);
    }

    /** The first built-in picture is the default. */
    public Picture picture(Art... builtIns) {
        return new Picture(this, builtIns[0], List.of(builtIns));
    }
}
