package juicebench.scenes.demo.squirmer.view;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import juicebench.effects.curve.ColourRamp;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.shaders.picture.Bitmap;

/**
 * A head, a segment or a shell as it is drawn: the usual picture, and the bright copy that goes beneath it.
 *
 * @param zoom how many of the scene's pixels one of their pixels covers
 */
public record GlowPictures(Bitmap usual, Bitmap bright, double zoom) {
    private static final int FAINTEST = 8;

    private static final int GREEN_ENOUGH = 12;
    private static final int RED = 16;
    private static final int GREEN = 8;
    private static final int BLUE = 0;

    /**
     * Lights a picture from within. Its greens become the light itself. If it has none, all of it catches the light.
     *
     * @param isFace whether it must stay recognisable. It then only brightens, but for small green details.
     */
    public record Lighting(FittedPicture fitted, int light, boolean isFace) implements Assets.Recipe<GlowPictures> {
        @Override
        public GlowPictures make() {
            Bitmap usual = fitted.bitmap();
            int opaque = light | 0xff000000;
            ColourRamp burning = new ColourRamp(List.of(
                    new ColourRamp.Stop(0.06, mix(0xff000000, opaque, 0.2)),
                    new ColourRamp.Stop(0.19, opaque),
                    new ColourRamp.Stop(0.36, mix(opaque, 0xffffffff, 0.8))));
            long greens = count(usual, GlowPictures::isGreen);
            boolean burns = !isFace || 4 * greens < count(usual, colour -> colour >>> 24 >= FAINTEST);
            double caught = isFace ? 0 : greens > 0 ? 0.14 : 0.6;
            Bitmap bright = Bitmap.of(usual.width(), usual.height(), (x, y) -> {
                int colour = usual.pixel(x, y);
                int lit = burns && isGreen(colour)
                        ? burning.at(channel(colour, GREEN) / 255.0)
                        : mix(brightened(colour), opaque, caught);
                return (colour & 0xff000000) | (lit & 0xffffff);
            });
            return new GlowPictures(usual, bright, fitted.zoom());
        }

        private static long count(Bitmap picture, IntPredicate test) {
            return IntStream.range(0, picture.width() * picture.height())
                    .map(picture.pixels()::get)
                    .filter(test)
                    .count();
        }

        private static int brightened(int colour) {
            return IntStream.of(RED, GREEN, BLUE)
                    .map(shift -> Math.min(255, channel(colour, shift) * 5 / 4) << shift)
                    .sum();
        }
    }

    static boolean isGreen(int colour) {
        int green = channel(colour, GREEN);
        return colour >>> 24 >= FAINTEST
                && green - channel(colour, RED) >= GREEN_ENOUGH
                && green >= channel(colour, BLUE);
    }

    private static int channel(int colour, int shift) {
        return (colour >> shift) & 0xff;
    }

    static int mix(int from, int to, double share) {
        return new ColourRamp(List.of(new ColourRamp.Stop(0, from), new ColourRamp.Stop(1, to))).at(share);
    }
}
