package juicebench.scenes.canvas;

import juicebench.shaders.picture.Bitmap;

/**
 * A picture brought to a new size without losing its character: pixel art grows by whole numbers, and larger art is
 * shrunk smoothly, once.
 *
 * @param zoom how many of the scene's pixels one pixel of {@code bitmap} covers
 */
public record FittedPicture(Bitmap bitmap, int zoom) {
    /** As large as it can be without passing {@code factor} times its size. */
    public static FittedPicture atMost(Bitmap picture, double factor) {
        if (factor >= 1) {
            return new FittedPicture(picture, (int) factor);
        }
        return new FittedPicture(picture.resized(scaled(picture.width(), factor), scaled(picture.height(), factor)), 1);
    }

    private static int scaled(int side, double factor) {
        return (int) Math.max(1, Math.round(side * factor));
    }

    public int width() {
        return bitmap.width() * zoom;
    }

    public int height() {
        return bitmap.height() * zoom;
    }

    /** The middle of the picture, at the least size that covers an area, and cut to it. */
    public record Covering(Bitmap picture, int width, int height) implements Assets.Recipe<Bitmap> {
        @Override
        public Bitmap make() {
            double factor = Math.max((double) width / picture.width(), (double) height / picture.height());
            FittedPicture large = atMost(picture, factor >= 1 ? Math.ceil(factor) : factor);
            int left = (large.width() - width) / 2;
            int top = (large.height() - height) / 2;
            return Bitmap.of(
                    width, height, (x, y) -> large.bitmap.pixel((left + x) / large.zoom, (top + y) / large.zoom));
        }
    }

    public record AtMost(Bitmap picture, double factor) implements Assets.Recipe<FittedPicture> {
        @Override
        public FittedPicture make() {
            return atMost(picture, factor);
        }
    }

    /** Shrunk if a side is longer than {@code side}. */
    public record Capped(Bitmap picture, int side) implements Assets.Recipe<FittedPicture> {
        @Override
        public FittedPicture make() {
            return atMost(picture, Math.min(1, (double) side / Math.max(picture.width(), picture.height())));
        }
    }
}
