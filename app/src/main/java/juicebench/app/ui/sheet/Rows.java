package juicebench.app.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.sheet.editor.ChoiceEditors;
import juicebench.app.ui.sheet.editor.ColourEditor;
import juicebench.app.ui.sheet.editor.CurveEditor;
import juicebench.app.ui.sheet.editor.Editor;
import juicebench.app.ui.sheet.editor.EditorHost;
import juicebench.app.ui.sheet.editor.NumberEditor;
import juicebench.app.ui.sheet.editor.PictureEditor;
import juicebench.app.ui.sheet.editor.RampEditor;
import juicebench.app.ui.sheet.editor.SamplerEditor;
import juicebench.app.ui.sheet.editor.SwatchEditor;
import juicebench.app.ui.sheet.editor.TupleEditor;
import juicebench.app.ui.sheet.editor.VectorEditor;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.ability.HasPalette;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.ParamVisitor;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Swatches;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.preset.PresetReader;
import juicebench.shaders.picture.Bitmap;
import org.kordamp.ikonli.feather.Feather;

/** Makes the row for each type of parameter. */
record Rows(Supplier<EditHistory> history, EditorHost host, RowTools tools) implements ParamVisitor<Row<?>> {

    /** In the scene's order, with its swatches as one row, and then the seed. */
    List<Row<?>> all() {
        Scene scene = history.get().current().scene();
        List<Row<?>> rows = new ArrayList<>();
        for (Param<?> param : history.get().current().params()) {
            Optional<Swatches> grid = scene.as(HasPalette.class)
                    .flatMap(HasPalette::swatches)
                    .filter(swatches -> swatches.colours().contains(param));
            if (grid.isEmpty()) {
                rows.add(param.accept(this));
            } else if (param.equals(grid.get().colours().get(0))) {
                rows.add(swatches(grid.get()));
            }
        }
        rows.add(seed());
        return rows;
    }

    private Row<List<Integer>> swatches(Swatches swatches) {
        ParamInfo info = Param.in(swatches.picture().info().group(), "swatches")
                .help("Click a swatch, and change its colour below. A dot marks those that differ from the picture.");
        return new Row<>(
                        info,
                        info.help(),
                        this,
                        edits -> "other swatches",
                        document -> swatches.edits(document),
                        (document, edits) -> withEdits(document, swatches, edits),
                        link -> new SwatchEditor(swatches, () -> pictureOf(swatches.picture()), link, host))
                .alsoShowing(document -> document.get(swatches.picture()));
    }

    /** Only those that differ are set, so that a stored value which could not be read stays in the file. */
    private static Document withEdits(Document document, Swatches swatches, List<Integer> edits) {
        Document edited = document;
        for (int i = 0; i < edits.size(); i++) {
            ColourParam swatch = swatches.colours().get(i);
            edited = edits.get(i).equals(document.get(swatch)) ? edited : edited.with(swatch, edits.get(i));
        }
        return edited;
    }

    private Bitmap pictureOf(PictureParam param) {
        return new Assets(file -> host.stateOf(file).lastGood())
                .picture(param, history.get().current());
    }

    @Override
    public Row<?> scalar(ScalarParam param) {
        return row(param, link -> NumberEditor.of(param, link));
    }

    @Override
    public Row<?> count(CountParam param) {
        return row(param, link -> NumberEditor.of(param, link));
    }

    @Override
    public Row<?> toggle(ToggleParam param) {
        return row(param, ChoiceEditors::toggle);
    }

    @Override
    public Row<?> choice(ChoiceParam param) {
        return row(param, link -> ChoiceEditors.choice(param, link));
    }

    @Override
    public Row<?> colour(ColourParam param) {
        return row(param, link -> new ColourEditor(link, host));
    }

    @Override
    public Row<?> vector(VectorParam param) {
        return row(param, link -> new VectorEditor(param, link));
    }

    @Override
    public Row<?> curve(CurveParam param) {
        return row(param, CurveEditor::new);
    }

    @Override
    public Row<?> ramp(RampParam param) {
        return row(param, link -> new RampEditor(link, host));
    }

    @Override
    public Row<?> tuple(TupleParam param) {
        return row(param, link -> new TupleEditor(param, link, host));
    }

    @Override
    public Row<?> picture(PictureParam param) {
        return row(
                param,
                link -> param.builtIns().contains(Generated.Noise.PLAIN)
                        ? new SamplerEditor(param, link, host)
                        : new PictureEditor(param, link, host));
    }

    private Row<Long> seed() {
        ParamInfo info = Param.in("Chance", "seed")
                .help("Decides everything that is random. The same seed always gives the same result.");
        return new Row<>(info, info.help(), this, String::valueOf, Document::seed, Document::withSeed, link -> {
            ValueField<Long> field = link.field(PresetReader::parseSeed);
            HBox.setHgrow(field, Priority.ALWAYS);
            Button next = Widgets.iconButton(
                    "next-seed",
                    Feather.SHUFFLE,
                    "Another seed",
                    () -> link.edit().accept(history.get().current().seed() + 1));
            return Editor.of(new HBox(4, field, next), seed -> field.show(seed.toString()));
        });
    }

    private <T> Row<T> row(Param<T> param, Function<Editor.Link<T>, Editor<T>> editor) {
        ParamInfo info = param.info();
        String limits = param.bounds()
                .map(range -> " Takes " + range.describe().replace("from ", "") + ".")
                .orElse("");
        String whose = info.isGiven() ? " Its default is the author's." : "";
        String help = info.help() + "\n\nKey: " + info.key() + "." + limits + whose;
        return new Row<>(
                info,
                help,
                this,
                value -> Spelling.of(param, value),
                document -> document.has(param) ? document.get(param) : param.initial(),
                (document, value) -> document.has(param) ? document.with(param, value) : document,
                editor);
    }
}
