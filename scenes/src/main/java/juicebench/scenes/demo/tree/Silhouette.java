package juicebench.scenes.demo.tree;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/**
 * Where a picture has anything, in its pixels.
 *
 * @param lowest the part on which it would stand
 * @param stem the share of its height that is a trunk or a pole, with the wide part above
 */
record Silhouette(Box bounds, Box lowest, double stem) {
    // Soft brushes and JPEG-like noise leave faint pixels far from the shape.
    private static final int FAINTEST = 16;
    // Of the widest row.
    private static final double WIDEST_STEM = 0.45;

    /** A blank picture counts as full. */
    static Silhouette of(Bitmap picture) {
        Box bounds = Trim.bounds(picture, 0, FAINTEST);
        double bottom = bounds.y() + bounds.height();
        Box lowest = Trim.bounds(picture, (int) (bottom - Math.ceil(bounds.height() / 8)), FAINTEST);
        long[] widths = IntStream.range(0, (int) bounds.height())
                .mapToLong(up -> IntStream.range(0, picture.width())
                        .filter(x -> picture.pixel(x, (int) bottom - 1 - up) >>> 24 >= FAINTEST)
                        .count())
                .toArray();
        double widest = LongStream.of(widths).max().orElseThrow();
        return new Silhouette(
                bounds,
                lowest,
                LongStream.of(widths)
                                .takeWhile(width -> width < WIDEST_STEM * widest)
                                .count()
                        / bounds.height());
    }

    /** The middle of its lowest part's lower edge. */
    Vec base() {
        return new Vec(lowest.x() + lowest.width() / 2, bounds.y() + bounds.height());
    }

    Vec centre() {
        return Vec.centreOf(bounds);
    }

    double factorToFit(Vec room) {
        return Math.min(room.x() / bounds.width(), room.y() / bounds.height());
    }
}
