package juicebench.app.ui.sheet.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import juicebench.app.ui.widget.Widgets;
import juicebench.effects.curve.CubicCurve;
import juicebench.effects.curve.CubicCurve.Point;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Range;

/** A curve with draggable points, and slope handles on the selected one. */
public final class CurveEditor extends Pane implements Editor<CubicCurve> {
    private static final double INSET = 10;
    private static final double HANDLE_PIXELS = 26;
    private static final double HEADROOM = 1.25;
    private static final double FINEST = 0.01;
    private static final int SAMPLES = 80;

    private final Link<CubicCurve> link;
    private final Polyline path = new Polyline();
    private final Polyline tangents = new Polyline();
    private final Line fullSize = new Line();
    private final Label readout = Widgets.label("", "note");
    private final Knob leftHandle =
            new Knob("Left slope", "slope-knob", 4, () -> {}, to -> tilt(to, -1), () -> setSlope(0));
    private final Knob rightHandle =
            new Knob("Right slope", "slope-knob", 4, () -> {}, to -> tilt(to, 1), () -> setSlope(0));
    private final List<Knob> knobs = new ArrayList<>();
    private final VBox withCaptions =
            new VBox(2, this, readout, Widgets.paragraph("Double-click adds a point, right-click removes it", "note"));
    private CubicCurve curve = CubicCurve.flat(1);
    private Range heights = Range.UNIT;
    private int selected;
    private double top = HEADROOM;

    public CurveEditor(Link<CubicCurve> link) {
        this.link = link;
        getStyleClass().add("curve-editor");
        path.getStyleClass().add("curve");
        tangents.getStyleClass().add("tangent");
        fullSize.getStyleClass().add("guide");
        Stream.of(path, tangents, fullSize).forEach(shape -> shape.setManaged(false));
        getChildren().addAll(fullSize, path, tangents, leftHandle, rightHandle);
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                add(new Point2D(event.getX(), event.getY()));
            }
        });
        pressedProperty().addListener((property, before, now) -> requestLayout());
    }

    @Override
    public Node node() {
        return withCaptions;
    }

    @Override
    public void show(CubicCurve value) {
        if (!value.equals(curve) || knobs.isEmpty()) {
            curve = value;
            selected = Math.min(selected, value.points().size() - 1);
            Knob.keepCount(
                    knobs,
                    this,
                    value.points().size(),
                    index -> new Knob(
                            link.name() + " point " + (index + 1),
                            "knob",
                            6,
                            () -> select(index),
                            to -> move(index, to),
                            () -> remove(index)));
            select(selected);
        }
    }

    /** What its 0 and its 1 stand for. */
    void showHeights(Range other) {
        heights = other;
    }

    private void select(int index) {
        selected = index;
        Point point = curve.points().get(index);
        readout.setText(Numbers.format(Numbers.snap(heights.min() + point.y() * (heights.max() - heights.min()), 0.001))
                + " at " + Math.round(100 * point.x()) + "% of its life");
        requestLayout();
    }

    /** A point cannot pass its neighbours, so its index holds through a drag. */
    private void move(int index, Point2D to) {
        List<Point> points = curve.points();
        Point old = points.get(index);
        Range room = new Range(
                index == 0 ? 0 : points.get(index - 1).x(),
                index == points.size() - 1 ? 1 : points.get(index + 1).x());
        change(edited -> edited.set(index, new Point(room.clamp(xAt(to)), yAt(to), old.leftSlope(), old.rightSlope())));
    }

    private void add(Point2D at) {
        double x = Range.UNIT.clamp(xAt(at));
        double slope = tidySlope((curve.at(x + FINEST) - curve.at(x - FINEST)) / (2 * FINEST));
        if (curve.points().size() < CurveParam.MOST_POINTS) {
            selected = (int)
                    curve.points().stream().filter(point -> point.x() <= x).count();
            change(edited -> edited.add(new Point(x, yAt(at), slope, slope)));
        }
    }

    private void remove(int index) {
        if (curve.points().size() > 1) {
            change(edited -> edited.remove(index));
        }
    }

    private void tilt(Point2D to, int side) {
        Point2D arm = to.subtract(onScreen(curve.points().get(selected)));
        double run = side * Math.max(1, side * arm.getX()) / plotWidth();
        setSlope(tidySlope(-arm.getY() / plotHeight() * top / run));
    }

    private void setSlope(double slope) {
        Point old = curve.points().get(selected);
        change(edited -> edited.set(selected, new Point(old.x(), old.y(), slope, slope)));
    }

    private void change(Consumer<List<Point>> edit) {
        List<Point> points = new ArrayList<>(curve.points());
        edit.accept(points);
        link.edit().accept(new CubicCurve(points));
    }

    @Override
    protected void layoutChildren() {
        // The scale holds still during a drag, and makes room above the highest point after it.
        if (!isPressed()) {
            top = HEADROOM
                    * Math.max(
                            1,
                            curve.points().stream().mapToDouble(Point::y).max().orElse(1));
        }
        List<Double> line = new ArrayList<>();
        for (int i = 0; i <= SAMPLES; i++) {
            double x = (double) i / SAMPLES;
            Point2D at = onScreen(new Point(x, new Range(0, top).clamp(curve.at(x)), 0, 0));
            Collections.addAll(line, at.getX(), at.getY());
        }
        path.getPoints().setAll(line);
        fullSize.setStartX(INSET);
        fullSize.setEndX(getWidth() - INSET);
        fullSize.setTranslateY(Math.round(onScreen(new Point(0, 1, 0, 0)).getY()) + 0.5);
        for (int i = 0; i < knobs.size(); i++) {
            knobs.get(i).centreOn(onScreen(curve.points().get(i)));
            knobs.get(i).setSelected(i == selected);
        }
        Point point = curve.points().get(selected);
        Point2D middle = onScreen(point);
        Point2D left = placeHandle(leftHandle, selected > 0, middle, point.leftSlope(), -1);
        Point2D right = placeHandle(rightHandle, selected < curve.points().size() - 1, middle, point.rightSlope(), 1);
        tangents.getPoints().setAll(left.getX(), left.getY(), middle.getX(), middle.getY(), right.getX(), right.getY());
    }

    private Point2D placeHandle(Knob handle, boolean used, Point2D middle, double slope, int side) {
        Point2D arm = new Point2D(plotWidth(), -slope / top * plotHeight())
                .normalize()
                .multiply(used ? side * HANDLE_PIXELS : 0);
        Point2D at = new Point2D(
                new Range(0, getWidth()).clamp(middle.getX() + arm.getX()),
                new Range(0, getHeight()).clamp(middle.getY() + arm.getY()));
        handle.setVisible(used);
        handle.centreOn(at);
        return at;
    }

    private Point2D onScreen(Point point) {
        return new Point2D(INSET + point.x() * plotWidth(), INSET + (1 - point.y() / top) * plotHeight());
    }

    private double xAt(Point2D pixel) {
        return Numbers.snap((pixel.getX() - INSET) / plotWidth(), FINEST);
    }

    private double yAt(Point2D pixel) {
        return CurveParam.HEIGHTS.clamp(Numbers.snap(
                top * Range.UNIT.clamp(1 - (pixel.getY() - INSET) / plotHeight()), FINEST));
    }

    private static double tidySlope(double slope) {
        return CurveParam.SLOPES.clamp(Numbers.snap(slope, FINEST));
    }

    private double plotWidth() {
        return Math.max(1, getWidth() - 2 * INSET);
    }

    private double plotHeight() {
        return Math.max(1, getHeight() - 2 * INSET);
    }
}
