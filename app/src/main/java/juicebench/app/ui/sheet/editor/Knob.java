package juicebench.app.ui.sheet.editor;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A point in a curve or a ramp that can be dragged, moved with the arrow keys, and removed. */
final class Knob extends Region {
    private static final double KEY_PIXELS = 2;
    private static final Map<KeyCode, Point2D> ARROWS = Map.of(
            KeyCode.LEFT,
            new Point2D(-1, 0),
            KeyCode.RIGHT,
            new Point2D(1, 0),
            KeyCode.UP,
            new Point2D(0, -1),
            KeyCode.DOWN,
            new Point2D(0, 1));

    private final double radius;

    /** {@code move} gets where it should go, in its parent's coordinates. */
    Knob(String name, String styleClass, double radius, Runnable select, Consumer<Point2D> move, Runnable remove) {
        this.radius = radius;
        getStyleClass().add(styleClass);
        setAccessibleText(name);
        setFocusTraversable(true);
        setManaged(false);
        resize(2 * radius, 2 * radius);
        focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                select.run();
            }
        });
        // Consumed, or the scroll pane around the sheet would take the focus back.
        setOnMousePressed(event -> {
            requestFocus();
            select.run();
            event.consume();
        });
        setOnMouseDragged(event -> {
            if (event.isPrimaryButtonDown()) {
                move.accept(localToParent(event.getX(), event.getY()));
            }
        });
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.SECONDARY) {
                remove.run();
            }
            event.consume();
        });
        setOnKeyPressed(event -> {
            Point2D arrow = ARROWS.get(event.getCode());
            if (arrow != null) {
                move.accept(localToParent(radius, radius).add(arrow.multiply(KEY_PIXELS)));
                event.consume();
            } else if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                remove.run();
            }
        });
    }

    /** Adds or removes knobs at the end of both {@code knobs} and their parent until there are {@code count}. */
    static void keepCount(List<Knob> knobs, Pane parent, int count, IntFunction<Knob> make) {
        while (knobs.size() > count) {
            parent.getChildren().remove(knobs.remove(knobs.size() - 1));
        }
        while (knobs.size() < count) {
            knobs.add(make.apply(knobs.size()));
            parent.getChildren().add(knobs.get(knobs.size() - 1));
        }
    }

    void centreOn(Point2D point) {
        relocate(point.getX() - radius, point.getY() - radius);
    }

    void setSelected(boolean selected) {
        pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), selected);
    }
}
