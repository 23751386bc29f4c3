package juicebench.scenes.param;

/** For what must handle every type of parameter, so that the compiler finds it when there is a new one. */
public interface ParamVisitor<R> {
    R scalar(ScalarParam param);

    R count(CountParam param);

    R toggle(ToggleParam param);

    R choice(ChoiceParam param);

    R colour(ColourParam param);

    R vector(VectorParam param);

    R curve(CurveParam param);

    R ramp(RampParam param);

    R picture(PictureParam param);

    R tuple(TupleParam param);

    R name(NameParam param);
}
