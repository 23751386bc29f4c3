package juicebench.app.ui.sheet;

import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import juicebench.app.ui.widget.Widgets;
import org.jspecify.annotations.Nullable;

/**
 * A row's name. Where a comparison differs, A's value shares the same room, so that no row moves. The buttons that copy
 * it each way show under the pointer, or when Tab reaches them.
 */
final class RowName extends Region {
    private static final double LINE = 12;

    final Label label;
    private final Runnable takeFromA;
    private final Runnable giveToA;
    private @Nullable Label valueOfA;
    private @Nullable HBox buttons;

    RowName(String name, Runnable takeFromA, Runnable giveToA) {
        this.takeFromA = takeFromA;
        this.giveToA = giveToA;
        label = Widgets.label(name, "row-name");
        getStyleClass().add("name-cell");
        getChildren().add(label);
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxHeight(USE_PREF_SIZE);
    }

    /** Its controls are made only then, since most rows never need them. */
    void showSideA(Optional<String> spelled) {
        if (spelled.isEmpty()) {
            getChildren().retainAll(label);
            valueOfA = null;
            buttons = null;
            return;
        }
        if (valueOfA == null) {
            valueOfA = Widgets.label("", "side-a-value");
            buttons = new HBox(
                    button("from-a", "Use", "Copy A's " + label.getText() + " here", takeFromA),
                    button("to-a", "To A", "Copy this " + label.getText() + " to A", giveToA));
            buttons.getStyleClass().add("side-a-buttons");
            getChildren().addAll(valueOfA, buttons);
        }
        valueOfA.setText("A: " + spelled.get());
        Widgets.explain(valueOfA, valueOfA.getText());
    }

    private static Button button(String id, String text, String help, Runnable action) {
        Button button = Widgets.textButton(id, text, help, action);
        button.setAccessibleText(help);
        return button;
    }

    @Override
    protected double computePrefWidth(double height) {
        return label.prefWidth(-1);
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.max(2 * LINE, label.prefHeight(label.prefWidth(-1)));
    }

    @Override
    protected void layoutChildren() {
        if (valueOfA == null || buttons == null) {
            label.resizeRelocate(0, 0, getWidth(), getHeight());
            return;
        }
        double top = label.snappedTopInset();
        double nameHeight = getHeight() - LINE + 2;
        label.resizeRelocate(0, -1 - top, getWidth(), top + nameHeight + label.snappedBottomInset());
        valueOfA.resizeRelocate(0, getHeight() - LINE + 1, getWidth(), LINE);
        buttons.autosize();
        buttons.relocate(getWidth() - buttons.getWidth(), -1);
    }
}
