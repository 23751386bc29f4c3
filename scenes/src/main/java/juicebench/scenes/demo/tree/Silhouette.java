package juicebench.scenes.demo.tree;

import juicebench.scenes.canvas.Trim;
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
        Box bounds = Trim.bounds(picture, 0, FAINTEST);
        double bottom = bounds.y() + bounds.height();
        Box lowest = Trim.bounds(picture, (int) (bottom - Math.ceil(bounds.height() / 8)), FAINTEST);
        return new Silhouette(bounds, new Vec(lowest.x() + lowest.width() / 2, bottom));
    }

    Vec centre() {
        return Vec.centreOf(bounds);
    }

    double factorToFit(Vec room) {
        return Math.min(room.x() / bounds.width(), room.y() / bounds.height());
    }
}
