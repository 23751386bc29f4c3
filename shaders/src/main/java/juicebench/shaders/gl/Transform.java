package juicebench.shaders.gl;

/** Takes a point to {@code (xx * x + xy * y + right, yx * x + yy * y + down)}. */
public record Transform(double xx, double xy, double yx, double yy, double right, double down) {
    public static final Transform IDENTITY = scaling(1);

    public static Transform scaling(double factor) {
        return new Transform(factor, 0, 0, factor, 0, 0);
    }

    public static Transform turning(double degreesClockwise, double right, double down) {
        double cos = StrictMath.cos(Math.toRadians(degreesClockwise));
        double sin = StrictMath.sin(Math.toRadians(degreesClockwise));
        return new Transform(cos, -sin, sin, cos, right, down);
    }

    public double x(double x, double y) {
        return xx * x + xy * y + right;
    }

    public double y(double x, double y) {
        return yx * x + yy * y + down;
    }

    /** {@code inner} first, and then this. */
    public Transform after(Transform inner) {
        return new Transform(
                xx * inner.xx + xy * inner.yx,
                xx * inner.xy + xy * inner.yy,
                yx * inner.xx + yy * inner.yx,
                yx * inner.xy + yy * inner.yy,
                x(inner.right, inner.down),
                y(inner.right, inner.down));
    }

    public boolean onlyMoves() {
        return xx == 1 && xy == 0 && yx == 0 && yy == 1;
    }

    /** The upright box round what becomes of {@code box}. */
    public Box around(Box box) {
        double width = Math.abs(xx) * box.width() + Math.abs(xy) * box.height();
        double height = Math.abs(yx) * box.width() + Math.abs(yy) * box.height();
        return new Box(
                x(box.x(), box.y()) + Math.min(0, xx * box.width()) + Math.min(0, xy * box.height()),
                y(box.x(), box.y()) + Math.min(0, yx * box.width()) + Math.min(0, yy * box.height()),
                width,
                height);
    }

    public static Transform moving(double right, double down) {
        return new Transform(1, 0, 0, 1, right, down);
    }

    public static Transform scaling(double across, double down) {
        return new Transform(across, 0, 0, down, 0, 0);
    }

    /** One that flattens everything has none, and gives numbers that are not finite. */
    public Transform inverse() {
        double area = xx * yy - xy * yx;
        return new Transform(yy / area, -xy / area, -yx / area, xx / area, 0, 0).after(moving(-right, -down));
    }

    /** How many times as large it makes an area. */
    public double areaScale() {
        return Math.abs(xx * yy - xy * yx);
    }
}
