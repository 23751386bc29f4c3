package juicebench.app.ui.sheet.editor;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.function.DoubleUnaryOperator;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;

/** A slider, and a field with its unit. */
public final class NumberEditor extends HBox implements Editor<Double> {
    private static final int KEY_STEPS = 100;
    private static final int KEY_STEPS_TO_DOUBLE = 4;

    private final Slider slider = new Slider();
    private final ValueField<Double> field;
    private final DoubleUnaryOperator toSlider;
    private boolean showing;

    private NumberEditor(Range range, double step, String unit, ValueField.Reader<Double> reader, Link<Double> link) {
        boolean logarithmic = range.isLogarithmic();
        toSlider = logarithmic ? Math::log : DoubleUnaryOperator.identity();
        slider.setMin(toSlider.applyAsDouble(range.min()));
        slider.setMax(toSlider.applyAsDouble(range.max()));
        slider.setBlockIncrement(
                logarithmic
                        ? Math.log(2) / KEY_STEPS_TO_DOUBLE
                        : Math.max(step, (range.max() - range.min()) / KEY_STEPS));
        slider.setAccessibleText(link.name());
        slider.getStyleClass().add(Styles.SMALL);
        slider.valueProperty().addListener((property, before, now) -> {
            if (!showing) {
                link.edit()
                        .accept(range.clamp(
                                Numbers.snap(logarithmic ? Math.exp(now.doubleValue()) : now.doubleValue(), step)));
            }
        });
        // A busy system may drop the last move before the release.
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (slider.isValueChanging() && !event.isStillSincePress()) {
                Event.fireEvent(
                        event.getTarget(),
                        event.copyFor(event.getSource(), event.getTarget(), MouseEvent.MOUSE_DRAGGED));
            }
        });
        field = link.field(reader);
        Label suffix = Widgets.label(unit, "unit");
        suffix.setMouseTransparent(true);
        StackPane entry = new StackPane(field, suffix);
        entry.getStyleClass().add("number-entry");
        getStyleClass().add("number-editor");
        HBox.setHgrow(slider, Priority.ALWAYS);
        getChildren().addAll(slider, entry);
    }

    public static NumberEditor of(ScalarParam scalar, Link<Double> link) {
        return new NumberEditor(
                scalar.slider(), scalar.step(), scalar.info().unit(), text -> scalar.read(text, Path.of("")), link);
    }

    public static Editor<Integer> of(CountParam count, Link<Integer> link) {
        NumberEditor editor = new NumberEditor(
                count.slider(),
                1,
                count.info().unit(),
                text -> count.read(text, Path.of("")).doubleValue(),
                link.part("", Double::intValue));
        return Editor.of(editor, value -> editor.show(value.doubleValue()));
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Double value) {
        field.show(Numbers.format(value));
        // Moving the thumb under the user's hand would make it stutter.
        if (!slider.isValueChanging()) {
            showing = true;
            slider.setValue(toSlider.applyAsDouble(value));
            showing = false;
        }
    }
}
