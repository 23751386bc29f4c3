package juicebench.art.paint;

import java.awt.image.BufferedImage;

/** Hard-edged drawing. Java2D is left out because its rasteriser may change between JDKs. */
public final class PixelCanvas {
    /** Painting with this leaves a pixel as it was. */
    public static final int NONE = 0;

    /** Chooses the colour of each pixel of a shape. */
    @FunctionalInterface
    public interface Paint {
        int at(int x, int y);
    }

    public final int left;
    public final int top;
    public final int right;
    public final int bottom;
    private final int width;
    private final int[] pixels;

    public PixelCanvas(int width, int height) {
        this(0, 0, width, height);
    }

    /** A canvas whose first pixel is not at the origin, for layers that reach beyond the view. */
    public PixelCanvas(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.right = left + width;
        this.bottom = top + height;
        this.width = width;
        this.pixels = new int[width * height];
    }

    public int get(int x, int y) {
        return holds(x, y) ? pixels[index(x, y)] : NONE;
    }

    public void set(double x, double y, int colour) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        if (colour != NONE && holds(column, row)) {
            pixels[index(column, row)] = colour;
        }
    }

    public void erase(int x, int y) {
        if (holds(x, y)) {
            pixels[index(x, y)] = NONE;
        }
    }

    public void rows(int from, int until, Paint paint) {
        box(left, from, width, until - from, paint);
    }

    public void box(double x, double y, double boxWidth, double boxHeight, int colour) {
        box(x, y, boxWidth, boxHeight, (column, row) -> colour);
    }

    public void box(double x, double y, double boxWidth, double boxHeight, Paint paint) {
        int endColumn = Math.min(right, (int) Math.floor(x + boxWidth));
        int endRow = Math.min(bottom, (int) Math.floor(y + boxHeight));
        for (int row = Math.max(top, (int) Math.floor(y)); row < endRow; row++) {
            for (int column = Math.max(left, (int) Math.floor(x)); column < endColumn; column++) {
                int colour = paint.at(column, row);
                if (colour != NONE) {
                    pixels[index(column, row)] = colour;
                }
            }
        }
    }

    public void oval(double x, double y, double radiusX, double radiusY, int colour) {
        oval(x, y, radiusX, radiusY, (column, row) -> colour);
    }

    public void oval(double x, double y, double radiusX, double radiusY, Paint paint) {
        box(x - radiusX, y - radiusY, 2 * radiusX + 2, 2 * radiusY + 2, (column, row) -> {
            double across = (column - x) / radiusX;
            double down = (row - y) / radiusY;
            return across * across + down * down < 1 ? paint.at(column, row) : NONE;
        });
    }

    public void line(double fromX, double fromY, double toX, double toY, int colour) {
        int steps = (int) Math.max(1, Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
        for (int step = 0; step <= steps; step++) {
            double share = step / (double) steps;
            set(Noise.mix(fromX, toX, share) + 0.5, Noise.mix(fromY, toY, share) + 0.5, colour);
        }
    }

    public void draw(PixelCanvas other, int x, int y) {
        box(
                x + other.left,
                y + other.top,
                other.width,
                other.bottom - other.top,
                (column, row) -> other.get(column - x, row - y));
    }

    public BufferedImage toImage() {
        BufferedImage image = new BufferedImage(width, bottom - top, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, bottom - top, pixels);
        return image;
    }

    private boolean holds(int x, int y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    private int index(int x, int y) {
        return (y - top) * width + x - left;
    }
}
