package juicebench.app.ui.widget;

import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import juicebench.app.preset.Spelling;

/** A choice with all of its options in view, since there are few and comparing them is the point. */
public final class Segments<T> extends GridPane {
    // As the style sheet has them.
    private static final double FONT_SIZE = 11;
    private static final double BUTTON_PADDING = 8;
    private static final double PADDING = 4;

    private final ToggleGroup group = new ToggleGroup();
    private final List<T> options;

    /** In one row. */
    public Segments(String name, List<T> options, Function<T, String> spelling, Consumer<T> choose) {
        this(name, options, spelling, choose, options.size());
    }

    private Segments(String name, List<T> options, Function<T, String> spelling, Consumer<T> choose, int columns) {
        this.options = options;
        getStyleClass().add("segments");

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
            setHgrow(button, Priority.ALWAYS);
            int index = options.indexOf(option);
            int column = columnOf(index, options.size(), columns);
            boolean isTall = index == 0 && options.size() % columns != 0;
            button.setMaxHeight(Double.MAX_VALUE);
            add(button, column, index < columns ? 0 : 1, 1, isTall ? 2 : 1);
        }
    }

    /** In one row, or else in two full ones. Empty if neither shows each name whole within {@code room}. */
    public static Optional<Segments<String>> within(
            double room, String name, List<String> options, Consumer<String> choose) {
        int count = options.size();
        for (int columns : count > 3 ? List.of(count, (count + 1) / 2) : List.of(count)) {
            DoubleSummaryStatistics widths = IntStream.range(0, columns)
                    .mapToDouble(column -> IntStream.range(0, count)
                            .filter(i -> columnOf(i, count, columns) == column)
                            .mapToDouble(i -> widthOf(options.get(i)))
                            .max()
                            .orElse(0))
                    .summaryStatistics();
            if (widths.getSum() + PADDING <= room) {
                Segments<String> segments = new Segments<>(name, options, Function.identity(), choose, columns);
                if (columns * widths.getMax() + PADDING <= room) {
                    ColumnConstraints even = new ColumnConstraints();
                    even.setPercentWidth(100.0 / columns);
                    segments.getColumnConstraints().setAll(Collections.nCopies(columns, even));
                }
                return Optional.of(segments);
            }
        }
        return Optional.empty();
    }

    /** Of an odd number in two rows, the first, which is the usual one, is as tall as both. */
    private static int columnOf(int index, int count, int columns) {
        return index < columns ? index : index - count + columns;
    }

    private static double widthOf(String option) {
        Text text = new Text(Spelling.title(option));
        text.setFont(Font.font("DejaVu Sans", FONT_SIZE));
        return Math.ceil(text.getLayoutBounds().getWidth()) + BUTTON_PADDING;
    }

    public void show(T option) {
        group.selectToggle(group.getToggles().get(options.indexOf(option)));
    }
}
