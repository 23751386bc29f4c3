package juicebench.app.ui.sheet.editor;

import java.util.List;
import juicebench.effects.curve.ColourRamp;
import juicebench.effects.curve.CubicCurve;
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
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;

/** Makes the editor for each type of parameter. */
public final class Editors implements ParamVisitor<Editor<?>> {
    private final Editor.Link<?> link;
    private final EditorHost host;
    private final boolean narrow;

    private Editors(Editor.Link<?> link, EditorHost host, boolean narrow) {
        this.link = link;
        this.host = host;
        this.narrow = narrow;
    }

    /** A {@code narrow} one has to fit within another editor. */
    @SuppressWarnings("unchecked") // Each method gives the editor for its parameter's own type.
    public static <T> Editor<T> of(Param<T> param, Editor.Link<T> link, EditorHost host, boolean narrow) {
        return (Editor<T>) param.accept(new Editors(link, host, narrow));
    }

    @Override
    public Editor<Double> scalar(ScalarParam param) {
        return NumberEditor.of(param, link());
    }

    @Override
    public Editor<Integer> count(CountParam param) {
        return NumberEditor.of(param, link());
    }

    @Override
    public Editor<Boolean> toggle(ToggleParam param) {
        return ChoiceEditors.toggle(link());
    }

    @Override
    public Editor<String> choice(ChoiceParam param) {
        return narrow ? ChoiceEditors.menu(param, link()) : ChoiceEditors.choice(param, link());
    }

    @Override
    public Editor<Integer> colour(ColourParam param) {
        return new ColourEditor(link(), host);
    }

    @Override
    public Editor<Vec> vector(VectorParam param) {
        return new VectorEditor(param, link());
    }

    @Override
    public Editor<CubicCurve> curve(CurveParam param) {
        return new CurveEditor(link());
    }

    @Override
    public Editor<ColourRamp> ramp(RampParam param) {
        return new RampEditor(link(), host);
    }

    @Override
    public Editor<Art> picture(PictureParam param) {
        return param.use() == PictureParam.Use.OVER_LIFE
                ? new LifeEditor(param, link(), host)
                : new ArtEditor(param, link(), host);
    }

    @Override
    public Editor<List<Double>> tuple(TupleParam param) {
        return new TupleEditor(param, link(), host);
    }

    @Override
    public Editor<String> name(NameParam param) {
        return new NameEditor(param, link(), () -> host.namesOf(param.kind()));
    }

    @SuppressWarnings("unchecked") // of() was given a link of the parameter's type.
    private <T> Editor.Link<T> link() {
        return (Editor.Link<T>) link;
    }
}
