package juicebench.scenes.demo.noodlebonk.sim;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/**
 * A picture trimmed to its shape, with hard edges and no new colours: a blended pixel would match no key, and would
 * show as a fringe.
 */
public record Cutout(Bitmap picture, double longestSide) implements Assets.Recipe<Bitmap> {
    private static final int HALF_OPAQUE = 128;
    // Each channel of a white that a brush or JPEG has smudged still has these bits.
    private static final int NEARLY_WHITE = 0xfff0f0f0;
    // More than the largest size that any view shows a part at.
    private static final double LONGEST_SIDE = 512;

    public static Bitmap of(PictureParam param, Values values, Assets assets) {
        return assets.getNow(param.key(), new Cutout(assets.picture(param, values), LONGEST_SIDE));
    }

    /** With all of the picture's pixels, for an export. */
    public static Bitmap unshrunk(PictureParam param, Values values, Assets assets) {
        return assets.getNow(param.key() + " unshrunk", new Cutout(assets.picture(param, values), Double.MAX_VALUE));
    }

    public static boolean isWhite(int colour) {
        return (colour & NEARLY_WHITE) == NEARLY_WHITE;
    }

    @Override
    public Bitmap make() {
        Box shape = Trim.bounds(picture, 0, HALF_OPAQUE);
        double factor = Math.min(1, longestSide / Math.max(shape.width(), shape.height()));
        int width = (int) Math.max(1, Math.round(shape.width() * factor));
        int height = (int) Math.max(1, Math.round(shape.height() * factor));
        return Bitmap.of(width, height, (x, y) -> {
            int colour = picture.pixel((int) (shape.x() + (x + 0.5) * shape.width() / width), (int)
                    (shape.y() + (y + 0.5) * shape.height() / height));
            return colour >>> 24 >= HALF_OPAQUE ? colour | 0xff000000 : 0;
        });
    }
}
