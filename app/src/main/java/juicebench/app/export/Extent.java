package juicebench.app.export;

import java.util.function.IntBinaryOperator;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** The rectangle round some of the pixels of pictures of one size. It starts empty. */
final class Extent {
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    /** Never empty, since every frame of an animation needs a pixel. */
    static Extent ofChange(Bitmap before, Bitmap now) {
        Extent extent = new Extent();
        extent.include(now, (x, y) -> before.pixel(x, y) ^ now.pixel(x, y));
        if (extent.isEmpty()) {
            extent.include(Bitmap.EMPTY, (x, y) -> 1);
        }
        return extent;
    }

    static Extent ofAll(Bitmap picture) {
        return ofSize(picture.width(), picture.height());
    }

    static Extent ofSize(int width, int height) {
        Extent extent = new Extent();
        extent.left = 0;
        extent.top = 0;
        extent.right = width;
        extent.bottom = height;
        return extent;
    }

    void includeVisible(Bitmap picture) {
        include(picture, (x, y) -> picture.pixel(x, y) >>> 24);
    }

    boolean isEmpty() {
        return right <= left;
    }

    int left() {
        return left;
    }

    int top() {
        return top;
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }

    boolean isAsLargeAs(Extent other) {
        return !other.isEmpty() && width() == other.width() && height() == other.height();
    }

    /** How far it reaches, on any side, beyond a box of this size that has {@code margin} round it. */
    int overhang(Vec size, int margin) {
        return (int) Math.max(margin - Math.min(left, top), Math.max(right - size.x(), bottom - size.y()) - margin);
    }

    Bitmap of(Bitmap picture) {
        return picture.cropped(left, top, width(), height());
    }

    /** Each pixel for which {@code counts} is not zero. */
    private void include(Bitmap picture, IntBinaryOperator counts) {
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (counts.applyAsInt(x, y) != 0) {
                    left = Math.min(left, x);
                    right = Math.max(right, x + 1);
                    top = Math.min(top, y);
                    bottom = Math.max(bottom, y + 1);
                }
            }
        }
    }
}
