package juicebench.effects.curve;

import java.util.Comparator;
import java.util.List;

/** Godot's Curve: points with a slope on each side, joined by cubics, and level beyond the first and the last. */
public record CubicCurve(List<Point> points) {
    /** The slopes are in y per unit of x. */
    public record Point(double x, double y, double leftSlope, double rightSlope) {}

    /** Takes the points in any order. */
    public CubicCurve {
        if (points.isEmpty()) {
            throw new IllegalArgumentException("A curve needs at least one point");
        }
        points = points.stream().sorted(Comparator.comparingDouble(Point::x)).toList();
    }

    public static CubicCurve flat(double y) {
        return new CubicCurve(List.of(new Point(0, y, 0, 0), new Point(1, y, 0, 0)));
    }

    public double at(double x) {
        Point from = points.get(0);
        if (x <= from.x()) {
            return from.y();
        }
        for (int i = 1; i < points.size(); i++) {
            Point to = points.get(i);
            if (x < to.x()) {
                double width = to.x() - from.x();
                double t = (x - from.x()) / width;
                double s = 1 - t;
                double leaving = from.y() + from.rightSlope() * width / 3;
                double arriving = to.y() - to.leftSlope() * width / 3;
                return s * s * s * from.y() + 3 * s * s * t * leaving + 3 * s * t * t * arriving + t * t * t * to.y();
            }
            from = to;
        }
        return from.y();
    }
}
