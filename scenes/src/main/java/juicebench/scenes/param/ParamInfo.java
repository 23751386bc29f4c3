package juicebench.scenes.param;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;

/**
 * What every parameter has, whatever its type.
 *
 * @param part the part of a document that holds its value
 * @param name tells it from the others of that part
 * @param key its public name, which tells it from all others of the document
 * @param isGiven whether the default is the value that the technique's author published
 * @param applies whether the parameter has any effect, given the others
 */
public record ParamInfo(
        String group,
        String part,
        String name,
        String key,
        String label,
        String help,
        String unit,
        boolean isGiven,
        Predicate<ValueLookup> applies) {
    public static final String STEPS = "Steps";
    /** The part that holds a scene's own values. */
    public static final String MAIN_PART = "";

    private static final Set<String> PRESENTING_GROUPS = Set.of("Art", "Placement", "Camera", "Light", "Stage", "Show");

    public ParamInfo inPart(String other, String nameThere) {
        return new ParamInfo(group, other, nameThere, key, label, help, unit, isGiven, applies);
    }

    /** Whether it only presents the effect. Variations leave such a one alone until it is unlocked. */
    public boolean onlyPresents() {
        return PRESENTING_GROUPS.contains(group);
    }

    public ParamInfo label(String text) {
        return new ParamInfo(group, part, name, key, text, help, unit, isGiven, applies);
    }

    public ParamInfo help(String text) {
        return new ParamInfo(group, part, name, key, label, text, unit, isGiven, applies);
    }

    public ParamInfo unit(String text) {
        return new ParamInfo(group, part, name, key, label, help, text, isGiven, applies);
    }

    public ParamInfo given() {
        return new ParamInfo(group, part, name, key, label, help, unit, true, applies);
    }

    public ParamInfo when(Predicate<ValueLookup> condition) {
        return new ParamInfo(group, part, name, key, label, help, unit, isGiven, applies.and(condition));
    }

    /** In place of any earlier condition. */
    public ParamInfo onlyWhen(Predicate<ValueLookup> condition) {
        return new ParamInfo(group, part, name, key, label, help, unit, isGiven, condition);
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

    /** One of Godot's enums, whose options count from 0. */
    public ChoiceParam numbered(int initial, String... options) {
        return new ChoiceParam(
                this,
                options[initial],
                List.of(options),
                IntStream.range(0, options.length).boxed().toList());
    }

    public NameParam naming(NameParam.Kind kind) {
        return new NameParam(this, "", kind);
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
