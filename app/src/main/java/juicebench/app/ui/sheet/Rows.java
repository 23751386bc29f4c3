package juicebench.app.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.Preset;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.widget.Segments;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Swatches;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.VectorParam;
import juicebench.shaders.picture.Bitmap;
import org.kordamp.ikonli.feather.Feather;

/** Makes the row for each type of parameter. */
record Rows(Supplier<EditHistory> tuning, SheetHost host, SheetTools tools) {
    private static final int MOST_SEGMENTS = 6;
    private static final int LONGEST_SEGMENT = 16;

    /** In the scene's order, with its swatches as one row, and then the seed. */
    List<Row<?>> all() {
        Scene scene = tuning.get().current().scene();
        List<Row<?>> rows = new ArrayList<>();
        for (Param<?> param : tuning.get().current().params()) {
            Optional<Swatches> grid =
                    scene.swatches().filter(swatches -> swatches.colours().contains(param));
            if (grid.isEmpty()) {
                rows.add(of(param));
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
                preset -> swatches.edits(preset.values()),
                (preset, edits) -> withEdits(preset, swatches, edits),
                link -> new SwatchEditor(swatches, () -> pictureOf(swatches.picture()), link, host));
    }

    /** Only those that differ are set, so that a stored value which could not be read stays in the file. */
    private static Preset withEdits(Preset preset, Swatches swatches, List<Integer> edits) {
        Preset edited = preset;
        for (int i = 0; i < edits.size(); i++) {
            ColourParam swatch = swatches.colours().get(i);
            edited = edits.get(i).equals(preset.values().get(swatch)) ? edited : edited.with(swatch, edits.get(i));
        }
        return edited;
    }

    private Bitmap pictureOf(PictureParam param) {
        return new Assets(file -> host.stateOf(file).lastGood())
                .picture(param, tuning.get().current().values());
    }

    private Row<?> of(Param<?> param) {
        if (param instanceof ScalarParam scalar) {
            return row(scalar, link -> NumberEditor.of(scalar, link));
        } else if (param instanceof CountParam count) {
            return row(count, link -> NumberEditor.of(count, link));
        } else if (param instanceof ToggleParam toggle) {
            return row(toggle, Rows::toggle);
        } else if (param instanceof ChoiceParam choice) {
            return row(choice, link -> choice(choice, link));
        } else if (param instanceof ColourParam colour) {
            return row(colour, link -> new ColourEditor(link, host));
        } else if (param instanceof VectorParam vector) {
            return row(vector, link -> new VectorEditor(vector, link));
        } else if (param instanceof CurveParam curve) {
            return row(curve, CurveEditor::new);
        } else if (param instanceof RampParam ramp) {
            return row(ramp, link -> new RampEditor(link, host));
        } else if (param instanceof TupleParam tuple) {
            return row(tuple, link -> new TupleEditor(tuple, link, host));
        }
        PictureParam picture = (PictureParam) param;
        return row(
                picture,
                link -> picture.builtIns().contains(Generated.Noise.PLAIN)
                        ? new SamplerEditor(picture, link, host)
                        : new PictureEditor(picture, link, host));
    }

    private Row<Long> seed() {
        ParamInfo info = Param.in("Chance", "seed")
                .help("Decides everything that is random. The same seed always gives the same result.");
        return new Row<>(info, info.help(), this, String::valueOf, Preset::seed, Preset::withSeed, link -> {
            ValueField<Long> field = link.field(Preset::parseSeed);
            HBox.setHgrow(field, Priority.ALWAYS);
            Button next = Widgets.iconButton(
                    "next-seed",
                    Feather.SHUFFLE,
                    "Another seed",
                    () -> link.edit().accept(tuning.get().current().seed() + 1));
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
                preset -> preset.has(param) ? preset.values().get(param) : param.initial(),
                (preset, value) -> preset.has(param) ? preset.with(param, value) : preset,
                editor);
    }

    static Editor<Boolean> toggle(Editor.Link<Boolean> link) {
        CheckBox box = new CheckBox();
        box.setAccessibleText(link.name());
        box.setOnAction(event -> link.edit().accept(box.isSelected()));
        return Editor.of(box, box::setSelected);
    }

    static Editor<String> choice(ChoiceParam choice, Editor.Link<String> link) {
        if (choice.options().size() > MOST_SEGMENTS
                || choice.options().stream().anyMatch(option -> option.length() > LONGEST_SEGMENT)) {
            MenuButton menu = Widgets.picker("choice", link.name(), items -> {});
            menu.getItems()
                    .setAll(choice.options().stream()
                            .map(option -> Widgets.menuItem(
                                    Widgets.title(option), () -> link.edit().accept(option)))
                            .toList());
            menu.setMaxWidth(Double.MAX_VALUE);
            menu.setPrefWidth(0);
            return Editor.of(menu, option -> menu.setText(Widgets.title(option)));
        }
        Segments<String> segments = new Segments<>(link.name(), choice.options(), Function.identity(), link.edit());
        return Editor.of(segments, segments::show);
    }
}
