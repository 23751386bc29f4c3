package juicebench.app.ui.widget;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.preset.Spelling;

/** A choice with all of its options in view, since there are few and comparing them is the point. */
public final class Segments<T> extends VBox {
    private final ToggleGroup group = new ToggleGroup();
    private final List<T> options;

    public Segments(String name, List<T> options, Function<T, String> spelling, Consumer<T> choose) {
        this.options = options;
        getStyleClass().add("segments");
        int perRow = options.size() == 4 ? 2 : 3;
        HBox row = new HBox();
        for (T option : options) {
            ToggleButton button = new ToggleButton(Spelling.title(spelling.apply(option)));
            button.setAccessibleText(name + ": " + spelling.apply(option));
            button.setToggleGroup(group);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(event -> {
                button.setSelected(true);
                choose.accept(option);
            });
            // JavaFX would move the highlight, and choose nothing.
            button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.getCode().isArrowKey()) {
                    int step = event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.UP ? -1 : 1;
                    ToggleButton next = (ToggleButton)
                            group.getToggles().get(Math.floorMod(options.indexOf(option) + step, options.size()));
                    next.requestFocus();
                    next.fire();
                    event.consume();
                }
            });
            HBox.setHgrow(button, Priority.ALWAYS);
            if (options.indexOf(option) % perRow == 0) {
                row = new HBox();
                getChildren().add(row);
            }
            row.getChildren().add(button);
        }
    }

    public void show(T option) {
        group.selectToggle(group.getToggles().get(options.indexOf(option)));
    }
}
