package juicebench.app.ui.sheet;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.Preset;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.ParamInfo;
import org.apache.commons.lang3.StringUtils;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * One line of the sheet: an editor, a reset that also marks a change from the preset, and a note. It keeps its
 * controls, so that a search brings the same ones back.
 */
final class Row<T> implements PropertySheet.Item {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    final ParamInfo info;

    private final String help;
    private final Supplier<EditHistory> tuning;
    private final SheetTools tools;
    private final Function<T, String> spelling;
    private final Function<Preset, T> getter;
    private final BiFunction<Preset, T, Preset> setter;
    private final Function<Editor.Link<T>, Editor<T>> makeEditor;
    private final ObjectProperty<T> value;
    private final StringProperty note = new SimpleStringProperty("");
    private @Nullable Controls controls;

    Row(
            ParamInfo info,
            String help,
            Rows rows,
            Function<T, String> spelling,
            Function<Preset, T> getter,
            BiFunction<Preset, T, Preset> setter,
            Function<Editor.Link<T>, Editor<T>> makeEditor) {
        this.info = info;
        this.help = help;
        tuning = rows.tuning();
        tools = rows.tools();
        this.spelling = spelling;
        this.getter = getter;
        this.setter = setter;
        this.makeEditor = makeEditor;
        value = new SimpleObjectProperty<>(getter.apply(tuning.get().current()));
    }

    /** Made when its group is first opened. */
    Controls editor() {
        if (controls == null) {
            controls = new Controls();
        }
        return controls;
    }

    void refresh() {
        value.set(getter.apply(tuning.get().current()));
        if (controls != null) {
            controls.refresh();
        }
    }

    /** Whether side A of a comparison has another value. */
    boolean differs() {
        return rivalValue().isPresent();
    }

    boolean canBeLocked() {
        return tools.canLock(info.key());
    }

    private Optional<T> rivalValue() {
        return tools.rival().map(getter).filter(other -> !other.equals(value.get()));
    }

    void showNote(String text) {
        note.set(text);
    }

    private void edit(T edited) {
        tuning.get().edit(info.key(), setter.apply(tuning.get().current(), edited));
    }

    @Override
    public Class<?> getType() {
        return value.get().getClass();
    }

    @Override
    public String getCategory() {
        return info.group();
    }

    @Override
    public String getName() {
        return info.label();
    }

    @Override
    public String getDescription() {
        return help;
    }

    @Override
    public Object getValue() {
        return value.get();
    }

    @Override
    @SuppressWarnings("unchecked") // ControlsFX's interface is untyped.
    public void setValue(Object edited) {
        edit((T) edited);
    }

    @Override
    public Optional<ObservableValue<?>> getObservableValue() {
        return Optional.of(value);
    }

    final class Controls implements PropertyEditor<T> {
        final Label name = Widgets.label(info.label(), "row-name");

        private final StringProperty refusal = new SimpleStringProperty("");
        private final Editor<T> editor =
                makeEditor.apply(new Editor.Link<>(info.label(), Row.this::edit, refusal::set));
        private final StackPane resetPlace = new StackPane();
        private final VBox box = new VBox();
        private final HBox line = new HBox();
        private T shown = value.get();
        private @Nullable RivalLine rivalLine;
        private @Nullable Lock lock;
        private @Nullable Button reset;

        Controls() {
            StackPane holder = new StackPane(editor.node());
            holder.setAlignment(Pos.CENTER_LEFT);
            HBox.setHgrow(holder, Priority.ALWAYS);
            line.getChildren().addAll(holder, resetPlace);
            resetPlace.getStyleClass().add("reset-place");
            line.getStyleClass().add("row-line");
            box.getChildren().add(line);
            remark(note, "note");
            remark(refusal, "refusal");
            box.setId("row-" + info.key().replace('.', '-'));
            box.getStyleClass().add("row");
            box.setAccessibleHelp(help);
            box.setMinWidth(0);
            name.setLabelFor(editor.node());
            name.disableProperty().bind(box.disableProperty());
            Widgets.explain(name, help);
            GridPane.setValignment(name, VPos.TOP);
            refresh();
        }

        void refresh() {
            if (!shown.equals(value.get())) {
                shown = value.get();
                refusal.set("");
            }
            editor.show(shown);
            boolean changed = !shown.equals(saved());
            if (reset == null && changed) {
                reset = Widgets.iconButton(
                        "reset",
                        Feather.ROTATE_CCW,
                        "Reset " + info.label() + " to the preset's value",
                        () -> edit(saved()));
                resetPlace.getChildren().add(reset);
            }
            if (reset != null) {
                reset.setVisible(changed);
            }
            box.setDisable(!info.applies().test(tuning.get().current().values()));
            name.pseudoClassStateChanged(CHANGED, changed);
            refreshTools();
        }

        /** Their controls are made on first use, since most rows never need them. */
        private void refreshTools() {
            Optional<T> other = rivalValue();
            if (rivalLine == null && other.isPresent()) {
                rivalLine = new RivalLine(
                        info.label(),
                        () -> rivalValue().ifPresent(Row.this::edit),
                        () -> tools.rival().ifPresent(a -> tools.editRival(setter.apply(a, value.get()))));
                box.getChildren().add(1, rivalLine);
            }
            if (rivalLine != null) {
                rivalLine.show(other.map(spelling));
            }
            if (lock == null && canBeLocked()) {
                lock = new Lock(info.label(), List.of(info.key()), tools);
                line.getChildren().add(lock);
            }
            if (lock != null) {
                lock.refresh();
            }
        }

        private T saved() {
            return getter.apply(tuning.get().draft().saved());
        }

        /** It is in the row only while it has text, since styling hidden labels slows a scene's first opening. */
        private void remark(StringProperty text, String styleClass) {
            Runnable show = () -> {
                box.getChildren().removeIf(child -> child.getStyleClass().contains(styleClass));
                if (!text.get().isEmpty()) {
                    box.getChildren().add(Widgets.paragraph(StringUtils.capitalize(text.get()), styleClass));
                }
            };
            text.addListener((property, before, now) -> show.run());
            show.run();
        }

        @Override
        public Node getEditor() {
            return box;
        }

        @Override
        public T getValue() {
            return value.get();
        }

        @Override
        public void setValue(T given) {
            editor.show(given);
        }
    }
}
