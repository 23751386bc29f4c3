package juicebench.shaders.gl;

/** A rectangle in pixels, by its top left corner. */
public record Box(double x, double y, double width, double height) {
    public Box moved(double right, double down) {
        return new Box(x + right, y + down, width, height);
    }
}
