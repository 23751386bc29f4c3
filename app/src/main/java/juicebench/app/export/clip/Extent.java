package juicebench.app.export.clip;

import java.util.function.IntBinaryOperator;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** The rectangle round some of the pixels of pictures of one size. It starts empty. */
public final class Extent {
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    /** Never empty, since every frame of an animation needs a pixel. */
    public static Extent ofChange(Bitmap before, Bitmap now) {
        Extent extent = new Extent();
        extent.include(now, (x, y) -> before.pixel(x, y) ^ now.pixel(x, y));
        if (extent.isEmpty()) {
            extent.include(Bitmap.EMPTY, (x, y) -> 1);
        }
        return extent;
    }

    public static Extent ofAll(Bitmap picture) {
        return ofSize(picture.width(), picture.height());
    }

    public static Extent ofSize(int width, int height) {
        Extent extent = new Extent();
        extent.left = 0;
        extent.top = 0;
        extent.right = width;
        extent.bottom = height;
        return extent;
    }

    public void includeVisible(Bitmap picture) {
        include(picture, (x, y) -> picture.pixel(x, y) >>> 24);
    }

    public boolean isEmpty() {
        return right <= left;
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    boolean isAsLargeAs(Extent other) {
        return !other.isEmpty() && width() == other.width() && height() == other.height();
    }

    /** How far it reaches, on any side, beyond a box of this size that has {@code margin} round it. */
    int overhang(Vec size, int margin) {
        return (int) Math.max(margin - Math.min(left, top), Math.max(right - size.x(), bottom - size.y()) - margin);
    }

    public Bitmap of(Bitmap picture) {
        return picture.part(left, top, width(), height());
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
