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
public record ParamInfo(
        String group, String key, String label, String help, String unit, boolean isGiven, Predicate<Values> applies) {
    public static final String STEPS = "Steps";

    public ParamInfo label(String text) {
        return new ParamInfo(group, key, text, help, unit, isGiven, applies);
    }

    public ParamInfo help(String text) {
        return new ParamInfo(group, key, label, text, unit, isGiven, applies);
    }

    public ParamInfo unit(String text) {
        return new ParamInfo(group, key, label, help, text, isGiven, applies);
    }

    public ParamInfo given() {
        return new ParamInfo(group, key, label, help, unit, true, applies);
    }

    public ParamInfo when(Predicate<Values> condition) {
        return new ParamInfo(group, key, label, help, unit, isGiven, applies.and(condition));
    }

    public ParamInfo when(ToggleParam on) {
        return when(values -> values.get(on));
    }

    /** From 0 to 1, until its slider is set. */
    public ScalarParam scalar(double initial) {
        return new ScalarParam(this, initial, Range.UNIT, Range.UNIT, Range.UNIT.fineStep());
    }

    public CountParam count(int initial, int min, int max) {
        return new CountParam(this, initial, new Range(min, max), new Range(min, max));
    }

    public ToggleParam toggle(boolean initial) {
        return new ToggleParam(this, initial);
    }

    /** The first option is the default. */
    public ChoiceParam choice(String... options) {
        return new ChoiceParam(this, options[0], List.of(options), List.of());
    }

    public ColourParam colour(int initial) {
        return new ColourParam(this, initial);
    }

    public VectorParam vector(double x, double y) {
        return new VectorParam(this, new Vec(x, y), Range.UNIT, Range.UNIT);
    }

    public CurveParam curve(CubicCurve initial) {
        return new CurveParam(this, initial);
    }

    public RampParam ramp(ColourRamp initial) {
        return new RampParam(this, initial);
    }

    /** The first built-in picture is the default. */
    public PictureParam picture(Art... builtIns) {
        return new PictureParam(this, builtIns[0], List.of(builtIns));
    }
}
