package juicebench.scenes.param;

import juicebench.shaders.gl.Box;

/** A point or a pair. In a scene, y runs down. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    public static Vec centreOf(Box box) {
        return new Vec(box.x() + box.width() / 2, box.y() + box.height() / 2);
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double distanceTo(Vec other) {
        return minus(other).length();
    }

    /** The same direction, cut to {@code longest} if it is longer. */
    public Vec atMost(double longest) {
        return length() > longest ? times(longest / length()) : this;
    }

    /** Clockwise from the right, between -180 and 180. */
    public double degrees() {
        return Math.toDegrees(StrictMath.atan2(y, x));
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    /** The point {@code share} of the way to {@code other}. */
    public Vec towards(Vec other, double share) {
        return plus(other.minus(this).times(share));
    }

    /** Of length 1, this many degrees clockwise from the right. */
    public static Vec heading(double degrees) {
        return new Vec(StrictMath.cos(Math.toRadians(degrees)), StrictMath.sin(Math.toRadians(degrees)));
    }

    /** Turned by the angle of a {@link #heading}, which many points can share. */
    public Vec turnedBy(Vec heading) {
        return new Vec(x * heading.x - y * heading.y, x * heading.y + y * heading.x);
    }

    /** The nearest point that is at least {@code margin} inside the box. */
    public Vec within(Box box, double margin) {
        return new Vec(
                new Range(box.x() + margin, box.x() + box.width() - margin).clamp(x),
                new Range(box.y() + margin, box.y() + box.height() - margin).clamp(y));
    }

    public Vec rounded() {
        return new Vec((double) Math.round(x), (double) Math.round(y));
    }
}
