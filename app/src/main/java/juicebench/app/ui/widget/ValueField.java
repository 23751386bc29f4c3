package juicebench.app.ui.widget;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;
import juicebench.scenes.param.BadValueException;

/** A field that commits on Enter and on leaving it. Esc, or leaving it with a bad value, brings the old one back. */
public final class ValueField<T> extends TextField {
    @FunctionalInterface
    public interface Reader<T> {
        T read(String text) throws BadValueException;
    }

    private final Reader<T> reader;
    private final Consumer<T> onCommit;
    private final Consumer<String> onRefusal;
    private String committed = "";

    /** {@code onRefusal} gets the reason, or an empty one once there is none. */
    public ValueField(String name, Reader<T> reader, Consumer<T> onCommit, Consumer<String> onRefusal) {
        this.reader = reader;
        this.onCommit = onCommit;
        this.onRefusal = onRefusal;
        getStyleClass().add("value-field");
        setAccessibleText(name);
        setOnAction(event -> {
            commit();
            selectAll();
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                restore();
                onRefusal.accept("");
            }
        });
        // A refusal outlasts the bad text long enough to be read.
        PauseTransition forget = new PauseTransition(Duration.seconds(5));
        forget.setOnFinished(event -> onRefusal.accept(""));
        focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                forget.stop();
                // After the click has placed the caret, so that typing replaces the value.
                Platform.runLater(this::selectAll);
            } else {
                commit();
                restore();
                forget.playFromStart();
            }
        });
    }

    /** Leaves what is being typed alone, unless the value itself has changed. */
    public void show(String text) {
        if (!text.equals(committed)) {
            committed = text;
            restore();
        }
    }

    public boolean isChanged() {
        return !getText().equals(committed);
    }

    public void commit() {
        if (!isChanged()) {
            return;
        }
        try {
            onCommit.accept(reader.read(getText()));
            onRefusal.accept("");
            restore();
        } catch (BadValueException e) {
            pseudoClassStateChanged(Styles.STATE_DANGER, true);
            onRefusal.accept(String.valueOf(e.getMessage()));
        }
    }

    private void restore() {
        setText(committed);
        pseudoClassStateChanged(Styles.STATE_DANGER, false);
    }

    /** So that a shortcut or closing the window does not leave a half-typed value behind. */
    public static void commitTyping(Scene scene) {
        if (scene.getFocusOwner() instanceof ValueField<?> field) {
            field.commit();
        }
    }
}
