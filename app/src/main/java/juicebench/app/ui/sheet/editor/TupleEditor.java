package juicebench.app.ui.sheet.editor;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.TupleParam;
import juicebench.shaders.godot.Type;

/** Editors for a uniform that is a colour, a vector or a matrix, or an array of anything. */
public final class TupleEditor extends VBox implements Editor<List<Double>> {
    private static final int MOST_ELEMENTS_IN_VIEW = 8;
    private static final String AXES = "xyzw";

    private final TupleParam tuple;
    private final EditorHost host;
    private final List<Runnable> updates = new ArrayList<>();
    private List<Double> shown;
    private int chosen;

    public TupleEditor(TupleParam tuple, Link<List<Double>> link, EditorHost host) {
        super(3);
        this.tuple = tuple;
        this.host = host;
        shown = tuple.initial();
        if (tuple.elements() == 1) {
            getChildren().add(element(() -> 0, link));
        } else if (tuple.elements() <= MOST_ELEMENTS_IN_VIEW) {
            IntStream.range(0, tuple.elements())
                    .forEach(index -> getChildren()
                            .add(named(
                                    String.valueOf(index),
                                    element(() -> index, link.part(String.valueOf(index), whole -> whole)))));
        } else {
            Editor<Integer> chooser = NumberEditor.of(
                    tuple.info().unit("").count(0, 0, tuple.elements() - 1),
                    new Link<>(link.name() + " element", this::choose, link.refuse()));
            updates.add(() -> chooser.show(chosen));
            getChildren().addAll(named("#", chooser.node()), element(() -> chosen, link));
        }
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(List<Double> value) {
        shown = value;
        updates.forEach(Runnable::run);
    }

    private void choose(int index) {
        chosen = index;
        show(shown);
    }

    private Node element(IntSupplier index, Link<List<Double>> link) {
        int size = tuple.of().components();
        if (tuple.colour()) {
            return colour(index, link.part("", channels -> with(index.getAsInt() * size, channels)));
        }
        GridPane grid = new GridPane();
        grid.setHgap(3);
        grid.setVgap(3);
        int columns = tuple.of().columns();
        for (int i = 0; i < size; i++) {
            int part = i;
            IntSupplier place = () -> index.getAsInt() * size + part;
            String name = columns > 1
                    ? "column " + i / columns + " row " + i % columns
                    : size > 1 ? AXES.substring(i, i + 1) : "";
            Editor<Double> editor = number(link.part(name, number -> with(place.getAsInt(), List.of(number))));
            updates.add(() -> editor.show(shown.get(place.getAsInt())));
            Node node = columns == 1 && size > 1 ? named(name, editor.node()) : editor.node();
            GridPane.setHgrow(node, Priority.ALWAYS);
            grid.add(node, columns > 1 ? i / columns : 0, columns > 1 ? i % columns : i);
        }
        return grid;
    }

    /** Its field also takes numbers, since a shader's colour can be brighter than white. */
    private Node colour(IntSupplier index, Link<List<Double>> link) {
        int size = tuple.of().components();
        TupleParam one =
                new TupleParam(tuple.info(), tuple.element(shown, 0), tuple.of(), true, tuple.slider(), tuple.limits());
        ValueField<List<Double>> field = link.field(text -> one.read(text, Path.of("")));
        ColourEditor editor = new ColourEditor(link.part("", argb -> Colours.channels(argb, size)), host, field);
        updates.add(() -> {
            List<Double> channels = tuple.element(shown, index.getAsInt());
            boolean inGamut = channels.stream().allMatch(Range.UNIT::contains);
            editor.show(
                    Colours.argb(channels),
                    inGamut
                            ? Colours.format(Colours.argb(channels))
                            : channels.stream().map(Numbers::format).collect(joining(", ")));
        });
        return editor;
    }

    private Editor<Double> number(Link<Double> link) {
        if (tuple.of().element() == Type.Element.BOOL) {
            Editor<Boolean> toggle = ChoiceEditors.toggle(link.part("", on -> on ? 1.0 : 0.0));
            return Editor.of(toggle.node(), number -> toggle.show(number != 0));
        }
        boolean whole = tuple.of().element() != Type.Element.FLOAT;
        ScalarParam scalar = new ScalarParam(
                tuple.info(),
                0.0,
                tuple.slider(),
                tuple.limits(),
                whole ? 1 : tuple.slider().fineStep());
        Link<Double> fitting = link.part("", number -> whole ? Math.rint(number) : number);
        if (tuple.of().columns() == 1) {
            return NumberEditor.of(scalar, fitting);
        }
        ValueField<Double> field = fitting.field(text -> scalar.read(text, Path.of("")));
        field.setPrefWidth(0);
        return Editor.of(field, number -> field.show(Numbers.format(number)));
    }

    private List<Double> with(int from, List<Double> numbers) {
        List<Double> edited = new ArrayList<>(shown);
        Collections.copy(edited.subList(from, from + numbers.size()), numbers);
        return List.copyOf(edited);
    }

    private static Node named(String name, Node editor) {
        HBox.setHgrow(editor, Priority.ALWAYS);
        HBox line = new HBox(4, Widgets.label(name, "axis-name"), editor);
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }
}
