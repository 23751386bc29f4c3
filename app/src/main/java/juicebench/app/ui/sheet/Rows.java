package juicebench.app.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.Spelling;
import juicebench.app.ui.sheet.editor.Editor;
import juicebench.app.ui.sheet.editor.EditorHost;
import juicebench.app.ui.sheet.editor.Editors;
import juicebench.app.ui.sheet.editor.RangeEditor;
import juicebench.app.ui.sheet.editor.SwatchEditor;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.ability.HasNodes;
import juicebench.scenes.ability.HasPalette;
import juicebench.scenes.ability.Swatches;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.preset.PresetReader;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.Strings;
import org.kordamp.ikonli.feather.Feather;

/** Makes the rows of a sheet. */
record Rows(EditHistory history, EditorHost host, RowTools tools, RefusalLabel refusal) {

    /** In the scene's order, with its swatches as one row, and then the seed. */
    List<Row<?>> all() {
        Scene scene = history.current().scene();
        List<Row<?>> rows = new ArrayList<>();
        Document opened = history.current();
        // One that is animated needs rows of its own.
        List<HasEmitters.Ends> ranges = HasEmitters.endsIn(opened).stream()
                .filter(ends -> !Tweens.isOn(opened, ends.min()) && !Tweens.isOn(opened, ends.max()))
                .toList();
        for (Param<?> param : history.current().params()) {
            Optional<Swatches> grid = scene.as(HasPalette.class)
                    .flatMap(HasPalette::swatches)
                    .filter(swatches -> swatches.colours().contains(param));
            if (scene.as(HasNodes.class)
                    .flatMap(tree -> tree.picker(history.current()))
                    .equals(Optional.of(param))) {
                // It has the tree above the sheet.
                continue;
            }
            if (scene.as(HasEffects.class)
                    .filter(stack -> !stack.isInSheet(param))
                    .isPresent()) {
                continue;
            }
            Optional<HasEmitters.Ends> range = ranges.stream()
                    .filter(ends -> ends.min().equals(param) || ends.max().equals(param))
                    .findFirst();
            if (range.isPresent()) {
                range.filter(ends -> ends.min().equals(param)).map(this::range).ifPresent(rows::add);
            } else if (grid.isEmpty()) {
                rows.add(row(param));
            } else if (param.equals(grid.get().colours().get(0))) {
                rows.add(swatches(grid.get()));
            }
        }
        rows.add(seed());
        return rows;
    }

    private Row<Range> range(HasEmitters.Ends ends) {
        ScalarParam min = ends.min();
        ScalarParam max = ends.max();
        ParamInfo info = min.info().label(Strings.CS.removeEnd(min.info().label(), " min"));
        return new Row<>(
                info,
                info.help() + " Each particle draws its own between the two.\n\nKeys: " + min.key() + " and "
                        + max.key() + ".",
                this,
                range -> Numbers.format(range.min()) + " to " + Numbers.format(range.max()),
                document -> document.has(min)
                        ? new Range(document.get(min), document.get(max))
                        : new Range(min.initial(), max.initial()),
                (document, range) ->
                        document.has(min) ? document.with(min, range.min()).with(max, range.max()) : document,
                link -> new RangeEditor(min, max, link));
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
        return new Assets(file -> host.stateOf(file).lastGood()).picture(param, history.current());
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
                    () -> link.edit().accept(history.current().seed() + 1));
            return Editor.of(new HBox(4, field, next), seed -> field.show(seed.toString()));
        });
    }

    private <T> Row<T> row(Param<T> param) {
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
                        link -> Editors.of(param, link, host, false))
                .of(param);
    }
}
