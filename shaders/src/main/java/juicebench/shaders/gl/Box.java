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
}
