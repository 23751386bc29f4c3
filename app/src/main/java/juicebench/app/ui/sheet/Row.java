package juicebench.app.ui.sheet;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import juicebench.app.preset.EditHistory;
import juicebench.app.ui.sheet.editor.Editor;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasTweens;
import juicebench.scenes.document.Tweens;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * One line of the sheet: a name, an editor, and a reset that also marks a change from the preset. It has
 * controls only while it is near the view. What comes and goes must never change its height.
 */
final class Row<T> implements PropertySheet.Item {
    private static final String ANIMATE = "animate-";
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    private static final double LEAST_HEIGHT = 24;

    final ParamInfo info;
    /** As its controls last had it, or a guess if it has had none. */
    double height = LEAST_HEIGHT;

    private final String help;
    private final EditHistory history;
    private final RowTools tools;
    private final Function<T, String> spelling;
    private final Function<Document, T> getter;
    private final BiFunction<Document, T, Document> setter;
    private final Function<Editor.Link<T>, Editor<T>> makeEditor;
    private final ObjectProperty<T> value;
    private final RefusalLabel refusal;
    private @Nullable Controls controls;
    private Optional<Param<?>> param = Optional.empty();
    private Function<Document, Object> alsoShown = document -> "";

    Row(
            ParamInfo info,
            String help,
            Rows rows,
            Function<T, String> spelling,
            Function<Document, T> getter,
            BiFunction<Document, T, Document> setter,
            Function<Editor.Link<T>, Editor<T>> makeEditor) {
        this.info = info;
        this.help = help;
        history = rows.history();
        tools = rows.tools();
        refusal = rows.refusal();
        this.spelling = spelling;
        this.getter = getter;
        this.setter = setter;
        this.makeEditor = makeEditor;
        value = new SimpleObjectProperty<>(getter.apply(history.current()));
    }

    Controls editor() {
        if (controls == null) {
            controls = new Controls();
        }
        return controls;
    }

    Optional<Node> node() {
        return controls == null ? Optional.empty() : Optional.of(controls.getEditor());
    }

    void dropControls() {
        controls = null;
    }

    /** One that does not is disabled. */
    boolean applies() {
        return history.current().scene().applies(info, history.current());
    }

    /** An effect or an animation has several rows that exclude each other, and only those that apply take room. */
    boolean isListed() {
        return !(isSetting() || history.current().scene() instanceof HasEffects) || applies();
    }

    private boolean isSetting() {
        return param.filter(own -> Tweens.isSetting(history.current(), own)).isPresent();
    }

    /** For a row that is one parameter, which may then be animated. */
    Row<T> of(Param<T> own) {
        param = Optional.of(own);
        return this;
    }

    /** For an editor that shows more of the document than its own value. */
    Row<T> alsoShowing(Function<Document, Object> other) {
        alsoShown = other;
        return this;
    }

    /** Touches the controls only if something that they show has changed, or the files of the user's pictures have. */
    void refresh(boolean picturesChanged) {
        value.set(getter.apply(history.current()));
        if (controls != null) {
            controls.refresh(picturesChanged);
        }
    }

    /** Whether side A of a comparison has another value. */
    boolean differs() {
        return valueOfA().isPresent();
    }

    boolean canBeLocked() {
        return tools.grid().canLock(info.key());
    }

    private Optional<T> valueOfA() {
        return tools.comparison().sideA().get().map(getter).filter(other -> !other.equals(value.get()));
    }

    private void edit(T edited) {
        history.edit(info.key(), setter.apply(history.current(), edited));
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
        private final RowName name = new RowName(
                info.label(),
                () -> valueOfA().ifPresent(Row.this::edit),
                () -> tools.comparison()
                        .sideA()
                        .get()
                        .ifPresent(a -> tools.comparison().editA(setter.apply(a, value.get()))));
        private final VBox box = new VBox();
        private final HBox whole = new HBox(2, name, box);
        private final Editor<T> editor =
                makeEditor.apply(new Editor.Link<>(info.label(), Row.this::edit, reason -> refusal.show(box, reason)));
        private final StackPane resetPlace = new StackPane();
        private final HBox line = new HBox();
        private T shown = value.get();
        private List<Object> state = List.of();

        private @Nullable Lock lock;
        private @Nullable Button reset;

        Controls() {
            StackPane holder = new StackPane(editor.node());
            holder.setAlignment(Pos.CENTER_LEFT);
            HBox.setHgrow(holder, Priority.ALWAYS);
            line.getChildren().addAll(holder, resetPlace);
            Document document = history.current();
            if (document.scene() instanceof HasTweens) {
                // Each row keeps room for it, so that their fields line up.
                StackPane place = new StackPane();
                place.getStyleClass().add("reset-place");
                param.filter(own -> Tweens.isPossible(document, own))
                        .ifPresent(own -> place.getChildren().add(animateButton(own)));
                line.getChildren().add(1, place);
            }
            name.label.pseudoClassStateChanged(PseudoClass.getPseudoClass("setting"), isSetting());
            if (document.scene() instanceof HasEmitters emitters && emitters.isOfEmitter(info, document)) {
                // Godot's names are long, and differ at their ends.
                name.label.getStyleClass().add("wrapped");
            }
            resetPlace.getStyleClass().add("reset-place");
            line.getStyleClass().add("row-line");
            box.getChildren().add(line);
            name.setId("name-" + info.key().replace('.', '-'));
            box.setId("row-" + info.key().replace('.', '-'));
            box.getStyleClass().add("row");
            box.setAccessibleHelp(help);
            box.setMinWidth(0);
            HBox.setHgrow(box, Priority.ALWAYS);
            name.label.setLabelFor(editor.node());
            name.disableProperty().bind(box.disableProperty());
            Widgets.explain(name.label, help);
            refresh(true);
        }

        /** The sheet is made again when a value starts or stops being animated, so it need not follow that. */
        private Node animateButton(Param<?> own) {
            boolean isOn = Tweens.isOn(history.current(), own);
            ToggleButton button = Widgets.iconToggle(
                    ANIMATE + info.key().replaceAll("\\W", "-"),
                    Feather.ACTIVITY,
                    (isOn ? "Stop animating " : "Animate ") + info.label());
            button.getStyleClass().add("animate");
            button.setSelected(isOn);
            button.setOnAction(event -> {
                Document now = history.current();
                history.edit(ANIMATE + info.key(), isOn ? Tweens.stop(now, own) : Tweens.startVisibly(now, own));
            });
            return button;
        }

        void refresh(boolean anyway) {
            Document document = history.current();
            boolean applies = applies();
            List<Object> now = List.of(
                    value.get(),
                    saved(),
                    applies,
                    valueOfA(),
                    canBeLocked() ? tools.grid().isLocked(info.key()) : "",
                    alsoShown.apply(document));
            if (!anyway && now.equals(state)) {
                return;
            }
            state = now;
            if (!shown.equals(value.get())) {
                shown = value.get();
                refusal.show(box, "");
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
            box.setDisable(!applies);
            name.label.pseudoClassStateChanged(CHANGED, changed);
            refreshTools();
        }

        /** The lock is made on first use, since most rows never need one. */
        private void refreshTools() {
            name.showSideA(valueOfA().map(spelling));
            if (lock == null && canBeLocked()) {
                lock = new Lock(info.label(), List.of(info.key()), tools);
                line.getChildren().add(lock);
            }
            if (lock != null) {
                lock.refresh();
            }
        }

        private T saved() {
            return getter.apply(history.draft().saved());
        }

        @Override
        public Node getEditor() {
            return whole;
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
