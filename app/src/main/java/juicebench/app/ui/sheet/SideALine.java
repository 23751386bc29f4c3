package juicebench.app.ui.sheet;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import juicebench.app.ui.widget.Widgets;

/** Under a row whose value differs in a comparison: A's value, and a button to copy it each way. */
final class SideALine extends HBox {
    private final Label value = Widgets.label("", "side-a-value");

    SideALine(String name, Runnable takeFromA, Runnable giveToA) {
        getStyleClass().add("side-a-line");
        managedProperty().bind(visibleProperty());
        Button take = Widgets.textButton("from-a", "Use", "Copy A's " + name + " here", takeFromA);
        Button give = Widgets.textButton("to-a", "To A", "Copy this " + name + " to A", giveToA);
        for (Button button : List.of(take, give)) {
            button.setAccessibleText(button.getAccessibleHelp());
            button.setMinWidth(USE_PREF_SIZE);
        }
        getChildren().addAll(value, Widgets.spacer(), take, give);
    }

    /** With no value, it is hidden. */
    void show(Optional<String> spelled) {
        setVisible(spelled.isPresent());
        spelled.ifPresent(text -> value.setText("A: " + text));
    }
}
