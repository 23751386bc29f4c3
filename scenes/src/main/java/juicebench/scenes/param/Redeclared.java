package juicebench.scenes.param;

import java.util.Collections;
import java.util.List;

/** A parameter under other names, with its value among {@code values} as its default. Its slider grows to take that in. */
public record Redeclared(ParamInfo info, ValueLookup values) implements ParamVisitor<Param<?>> {
    @Override
    public Param<?> scalar(ScalarParam param) {
        return new ScalarParam(
                info,
                values.get(param),
                around(param.slider(), List.of(values.get(param))),
                param.limits(),
                param.step());
    }

    @Override
    public Param<?> count(CountParam param) {
        return new CountParam(
                info, values.get(param), around(param.slider(), List.of((double) values.get(param))), param.limits());
    }

    @Override
    public Param<?> toggle(ToggleParam param) {
        return new ToggleParam(info, values.get(param));
    }

    @Override
    public Param<?> choice(ChoiceParam param) {
        return new ChoiceParam(info, values.get(param), param.options(), param.numbers());
    }

    @Override
    public Param<?> colour(ColourParam param) {
        return new ColourParam(info, values.get(param));
    }

    @Override
    public Param<?> vector(VectorParam param) {
        Vec value = values.get(param);
        return new VectorParam(info, value, around(param.slider(), List.of(value.x(), value.y())), param.limits());
    }

    @Override
    public Param<?> curve(CurveParam param) {
        return new CurveParam(info, values.get(param));
    }

    @Override
    public Param<?> ramp(RampParam param) {
        return new RampParam(info, values.get(param));
    }

    @Override
    public Param<?> picture(PictureParam param) {
        return new PictureParam(info, values.get(param), param.builtIns(), param.use());
    }

    @Override
    public Param<?> tuple(TupleParam param) {
        return new TupleParam(
                info,
                values.get(param),
                param.of(),
                param.colour(),
                around(param.slider(), values.get(param)),
                param.limits());
    }

    @Override
    public Param<?> name(NameParam param) {
        return new NameParam(info, values.get(param), param.kind());
    }

    private static Range around(Range slider, List<Double> numbers) {
        double least = Collections.min(numbers);
        double most = Collections.max(numbers);
        return new Range(
                least < slider.min() ? Math.min(least, 2 * least) : slider.min(),
                most > slider.max() ? Math.max(most, 2 * most) : slider.max());
    }
}
