package juicebench.app.ui.sheet.editor;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import juicebench.app.ui.widget.ValueField;

/** The controls for one value. Showing a value never counts as an edit. */
public interface Editor<T> {
    Node node();

    void show(T value);

    /**
     * Where an editor reports.
     *
     * @param name what a screen reader calls the value
     * @param refuse gets why a typed value cannot be used, or an empty reason once it can
     */
    record Link<T>(String name, Consumer<T> edit, Consumer<String> refuse) {
        /** For an editor of one part of the value. */
        <P> Link<P> part(String partName, Function<P, T> whole) {
            return new Link<>((name + " " + partName).strip(), part -> edit.accept(whole.apply(part)), refuse);
        }

        public ValueField<T> field(ValueField.Reader<T> reader) {
            return new ValueField<>(name, reader, edit, refuse);
        }
    }

    static <T> Editor<T> of(Node node, Consumer<T> show) {
        return new Editor<>() {
            @Override
            public Node node() {
                return node;
            }

            @Override
            public void show(T value) {
                show.accept(value);
            }
        };
    }
}
