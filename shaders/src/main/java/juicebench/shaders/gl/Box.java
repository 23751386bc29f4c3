package juicebench.shaders.gl;

/** A rectangle in pixels, by its top left corner. */
public record Box(double x, double y, double width, double height) {
    public boolean contains(double atX, double atY) {
        return atX >= x && atX < x + width && atY >= y && atY < y + height;
    }

    public Box times(double factor) {
        return new Box(x * factor, y * factor, width * factor, height * factor);
    }

    public Box moved(double right, double down) {
        return new Box(x + right, y + down, width, height);
    }

    public Box grown(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** The part of it that is in {@code other}, which may have no size. */
    public Box within(Box other) {
        double left = Math.max(x, other.x);
        double top = Math.max(y, other.y);
        return new Box(
                left,
                top,
                Math.max(0, Math.min(x + width, other.x + other.width) - left),
                Math.max(0, Math.min(y + height, other.y + other.height) - top));
    }
}
