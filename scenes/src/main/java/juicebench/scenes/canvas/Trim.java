package juicebench.scenes.canvas;

import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** Finds the part of a picture that has something in it. */
public final class Trim {
    private Trim() {}

    /** The box round the pixels from {@code firstRow} down whose alpha is {@code faintest} or more, or else all. */
    public static Box bounds(Bitmap picture, int firstRow, int faintest) {
        int left = picture.width();
        int right = -1;
        int top = picture.height();
        int bottom = -1;
        for (int y = firstRow; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (picture.pixel(x, y) >>> 24 >= faintest) {
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                    top = Math.min(top, y);
                    bottom = y;
                }
            }
        }
        return right < 0
                ? new Box(0, 0, picture.width(), picture.height())
                : new Box(left, top, right - left + 1, bottom - top + 1);
    }
}
