package juicebench.scenes.param;

/** A point or a pair. In a scene, y runs down. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public Vec rounded() {
        return new Vec((double) Math.round(x), (double) Math.round(y));
    }
}
