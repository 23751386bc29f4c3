package juicebench.scenes.tree;

import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/**
 * Where a picture has anything, in its pixels.
 *
 * @param base the middle of its lowest part, on which it would stand
 */
record Silhouette(Box bounds, Vec base) {
    // Soft brushes and JPEG-like noise leave faint pixels far from the shape.
    private static final int FAINTEST = 16;

    /** A blank picture counts as full. */
    static Silhouette of(Bitmap picture) {
        Box bounds = boundsFrom(picture, 0);
        double bottom = bounds.y() + bounds.height();
        Box lowest = boundsFrom(picture, (int) (bottom - Math.ceil(bounds.height() / 8)));
        return new Silhouette(bounds, new Vec(lowest.x() + lowest.width() / 2, bottom));
    }

    private static Box boundsFrom(Bitmap picture, int firstRow) {
        int left = picture.width();
        int right = -1;
        int top = picture.height();
        int bottom = -1;
        for (int y = firstRow; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (picture.pixel(x, y) >>> 24 >= FAINTEST) {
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

    Vec centre() {
        return new Vec(bounds.x() + bounds.width() / 2, bounds.y() + bounds.height() / 2);
    }

    double factorToFit(Vec room) {
        return Math.min(room.x() / bounds.width(), room.y() / bounds.height());
    }
}
