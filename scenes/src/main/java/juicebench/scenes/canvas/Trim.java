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
        int[] row = new int[picture.width()];
        for (int y = firstRow; y < picture.height(); y++) {
            picture.readRow(y, row, 0);
            int first = 0;
            while (first < row.length && row[first] >>> 24 < faintest) {
                first++;
            }
            if (first < row.length) {
                int last = row.length - 1;
                while (row[last] >>> 24 < faintest) {
                    last--;
                }
                left = Math.min(left, first);
                right = Math.max(right, last);
                top = Math.min(top, y);
                bottom = y;
            }
        }
        return right < 0
                ? new Box(0, 0, picture.width(), picture.height())
                : new Box(left, top, right - left + 1, bottom - top + 1);
    }
}
