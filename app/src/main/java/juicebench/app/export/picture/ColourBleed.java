package juicebench.app.export.picture;

import juicebench.shaders.picture.Bitmap;

/** Gives clear pixels the colour of visible ones nearby, so that an engine's filter blends in no black. */
public final class ColourBleed {
    private static final int REACH = 2;

    private ColourBleed() {}

    public static Bitmap of(Bitmap picture) {
        return Bitmap.of(
                picture.width(),
                picture.height(),
                (x, y) -> picture.pixel(x, y) >>> 24 > 0 ? picture.pixel(x, y) : nearest(picture, x, y) & 0xffffff);
    }

    private static int nearest(Bitmap picture, int x, int y) {
        int colour = 0;
        int least = Integer.MAX_VALUE;
        for (int otherY = Math.max(0, y - REACH); otherY <= Math.min(picture.height() - 1, y + REACH); otherY++) {
            for (int otherX = Math.max(0, x - REACH); otherX <= Math.min(picture.width() - 1, x + REACH); otherX++) {
                int distance = (otherX - x) * (otherX - x) + (otherY - y) * (otherY - y);
                if (distance < least && picture.pixel(otherX, otherY) >>> 24 > 0) {
                    least = distance;
                    colour = picture.pixel(otherX, otherY);
                }
            }
        }
        return colour;
    }
}
