package juicebench.app.ui.sheet.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import juicebench.app.ui.widget.ValueField;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ScalarParam;
import org.controlsfx.control.RangeSlider;

/** A minimum and a maximum: one slider with two thumbs, and a field for each. An end that is typed pushes the other. */
public final class RangeEditor extends VBox implements Editor<Range> {
    private static final int KEY_STEPS = 100;

    private final RangeSlider slider;
    private final ValueField<Double> least;
    private final ValueField<Double> most;
    private Range shown;
    private boolean showing;

    public RangeEditor(ScalarParam min, ScalarParam max, Link<Range> link) {
        super(3);
        shown = new Range(min.initial(), max.initial());
        Range span = new Range(
                Math.min(min.slider().min(), max.slider().min()),
                Math.max(min.slider().max(), max.slider().max()));
        Link<Double> lower = link.part("min", value -> new Range(value, Math.max(value, shown.max())));
        Link<Double> upper = link.part("max", value -> new Range(Math.min(value, shown.min()), value));
        least = lower.field(text -> min.read(text, Path.of("")));
        most = upper.field(text -> max.read(text, Path.of("")));

        slider = new RangeSlider(span.min(), span.max(), span.min(), span.max());
        slider.setBlockIncrement((span.max() - span.min()) / KEY_STEPS);
        slider.setAccessibleText(link.name());
        Map.of(slider.lowValueProperty(), lower, slider.highValueProperty(), upper)
                .forEach((end, target) -> end.addListener((property, before, now) -> {
                    if (!showing) {
                        target.edit().accept(Numbers.snap(now.doubleValue(), min.step()));
                    }
                }));

        Label unit = Widgets.label(min.info().unit(), "quiet");
        unit.setMinWidth(USE_PREF_SIZE);
        Label between = Widgets.label("to", "range-word");
        between.setMinWidth(USE_PREF_SIZE);
        HBox fields = new HBox(4, least, between, most, unit);
        fields.setAlignment(Pos.CENTER_LEFT);
        for (ValueField<Double> field : List.of(least, most)) {
            field.setPrefWidth(0);

            HBox.setHgrow(field, Priority.ALWAYS);
        }
        getStyleClass().add("range-editor");
        getChildren().addAll(fields, slider);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(Range value) {
        shown = value;
        least.show(Numbers.format(value.min()));
        most.show(Numbers.format(value.max()));
        // Moving a thumb under the user's hand would make it stutter.
        if (!slider.isLowValueChanging() && !slider.isHighValueChanging()) {
            showing = true;
            // Neither thumb can pass the other, so one makes room first.
            slider.setLowValue(slider.getMin());
            slider.setHighValue(value.max());
            slider.setLowValue(value.min());
            showing = false;
        }
    }
}
