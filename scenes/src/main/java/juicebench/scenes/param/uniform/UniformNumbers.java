package juicebench.scenes.param.uniform;

import java.util.List;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.NameParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamVisitor;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.VectorParam;

/** A parameter's value as the numbers that a uniform of so many {@code components} takes. */
public record UniformNumbers(Values values, int components) implements ParamVisitor<List<Double>> {
    @Override
    public List<Double> scalar(ScalarParam param) {
        return List.of(values.get(param));
    }

    @Override
    public List<Double> count(CountParam param) {
        return List.of((double) values.get(param));
    }

    @Override
    public List<Double> toggle(ToggleParam param) {
        return List.of(values.get(param) ? 1.0 : 0.0);
    }

    @Override
    public List<Double> choice(ChoiceParam param) {
        return List.of((double) param.numberIn(values));
    }

    @Override
    public List<Double> colour(ColourParam param) {
        return Colours.channels(values.get(param), components);
    }

    @Override
    public List<Double> vector(VectorParam param) {
        return List.of(values.get(param).x(), values.get(param).y());
    }

    @Override
    public List<Double> tuple(TupleParam param) {
        return values.get(param);
    }

    @Override
    public List<Double> curve(CurveParam param) {
        throw noNumbers(param);
    }

    @Override
    public List<Double> ramp(RampParam param) {
        throw noNumbers(param);
    }

    @Override
    public List<Double> picture(PictureParam param) {
        throw noNumbers(param);
    }

    private static RuntimeException noNumbers(Param<?> param) {
        return new IllegalArgumentException("A uniform cannot take a " + param.type() + " as numbers");
    }

    @Override
    public List<Double> name(NameParam param) {
        throw noNumbers(param);
    }
}
