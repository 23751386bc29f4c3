package juicebench.app.ui.plot;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import juicebench.app.ui.widget.Widgets;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Range;

/** One probe against time, with its name and its value at the playhead. */
public final class Lane extends Region {
    /** The room at the left for the scale. */
    public static final double GUTTER = 46;

    private static final double ABOVE = 18;
    private static final double BELOW = 5;
    private static final MathContext DIGITS = new MathContext(3);

    private final HBox legend = new HBox();
    private final Label highest = Widgets.label("", "scale");
    private final Label lowest = Widgets.label("", "scale");
    private final Map<String, Label> readings =
            Map.of("a", Widgets.label("", "side-a"), "b", Widgets.label("", "side-b"));
    private Group drawing = new Group();
    private List<Series> series = List.of();
    private int first;
    private int last = 1;
    private Range heights = Range.UNIT;

    public Lane(String probe, Optional<String> envelope) {
        setId("plot-" + probe);
        getStyleClass().add("lane");
        setAccessibleText("Plot of " + probe);
        legend.getStyleClass().add("legend");
        legend.getChildren().add(new Label(probe));
        envelope.ifPresent(name -> legend.getChildren().add(Widgets.label("within ±" + name, "quiet")));
        legend.getChildren().addAll(readings.get("a"), readings.get("b"));
        getChildren().addAll(legend, highest, lowest);
        layoutBoundsProperty().addListener((property, before, now) -> draw());
    }

    void drawInto(Group cached) {
        drawing = cached;
        if (!getChildren().contains(cached)) {
            getChildren().setAll(cached, legend, highest, lowest);
        }
        draw();
    }

    public static String spell(double value) {
        return Double.isFinite(value) ? Numbers.format(Numbers.snap(rounded(value), 0.001)) : "";
    }

    private static double rounded(double value) {
        return Math.abs(value) >= 100
                ? Math.rint(value)
                : BigDecimal.valueOf(value).round(DIGITS).doubleValue();
    }

    /** Later series are drawn over earlier ones. */
    public void plot(List<Series> newSeries, int firstTick, int lastTick) {
        series = newSeries;
        first = firstTick;
        last = lastTick;
        DoubleSummaryStatistics all =
                series.stream().flatMapToDouble(each -> each.drawn(first, last)).summaryStatistics();
        double low = all.getCount() == 0 ? 0 : all.getMin();
        double high = all.getCount() == 0 ? 0 : all.getMax();
        // Or the rounding errors of a steady value would fill the lane.
        boolean steady = high - low <= 1e-6 * Math.max(1, Math.abs(high));
        heights = steady ? new Range(low - 1, high + 1) : new Range(low, high);
        highest.setText(spell(heights.max()));
        lowest.setText(spell(heights.min()));
        draw();
    }

    /** The values at the playhead. */
    public void read(Optional<Double> a, double b) {
        Label forA = requireNonNull(readings.get("a"));
        forA.setText(a.map(value -> "A " + spell(value)).orElse(""));
        forA.setManaged(a.isPresent());
        forA.setVisible(a.isPresent());
        requireNonNull(readings.get("b")).setText((a.isPresent() ? "B " : "") + spell(b));
    }

    private void draw() {
        List<Node> shapes = new ArrayList<>();
        for (Series each : series) {
            each.envelope().ifPresent(reach -> {
                Polygon band = new Polygon();
                List<Double> under = points(tick -> -reach.applyAsDouble(tick));
                band.getPoints().addAll(points(reach));
                for (int i = under.size() - 2; i >= 0; i -= 2) {
                    band.getPoints().addAll(under.get(i), under.get(i + 1));
                }
                shapes.add(styled(band, "envelope", "side-" + each.side()));
            });
        }
        if (heights.contains(0)) {
            double y = Math.floor(yOf(0)) + 0.5;
            shapes.add(styled(new Line(GUTTER, y, getWidth(), y), "zero"));
        }
        for (Series each : series) {
            Polyline line = new Polyline();
            line.getPoints().addAll(points(each.values()));
            shapes.add(styled(line, "trace", "side-" + each.side()));
        }
        drawing.getChildren().setAll(shapes);
    }

    /** As x, y, x, y. Where many ticks share a pixel, their extremes stand for them, so that no peak is lost. */
    private List<Double> points(IntToDoubleFunction values) {
        double width = Math.max(1, getWidth() - GUTTER);
        int stride = (int) Math.ceil((last - first) / width);
        List<Double> points = new ArrayList<>();
        Comparator<Integer> byValue = Comparator.comparingDouble(values::applyAsDouble);
        for (int from = first; from <= last; from += stride) {
            List<Integer> known = IntStream.rangeClosed(from, Math.min(last, from + stride - 1))
                    .filter(tick -> Double.isFinite(values.applyAsDouble(tick)))
                    .boxed()
                    .toList();
            if (!known.isEmpty()) {
                for (int tick :
                        new TreeSet<>(List.of(Collections.min(known, byValue), Collections.max(known, byValue)))) {
                    points.addAll(
                            List.of(GUTTER + width * (tick - first) / (last - first), yOf(values.applyAsDouble(tick))));
                }
            }
        }
        return points;
    }

    private double yOf(double value) {
        return ABOVE + (getHeight() - ABOVE - BELOW) * (heights.max() - value) / (heights.max() - heights.min());
    }

    private static Node styled(Node shape, String... styleClasses) {
        shape.getStyleClass().addAll(styleClasses);
        return shape;
    }

    @Override
    protected void layoutChildren() {
        legend.resizeRelocate(GUTTER, 1, getWidth() - GUTTER, ABOVE - 2);
        highest.resizeRelocate(0, ABOVE - 5, GUTTER - 5, 12);
        lowest.resizeRelocate(0, getHeight() - BELOW - 9, GUTTER - 5, 12);
    }
}
