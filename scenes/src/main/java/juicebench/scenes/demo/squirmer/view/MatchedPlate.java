package juicebench.scenes.demo.squirmer.view;

import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import juicebench.scenes.canvas.Assets;
import juicebench.shaders.picture.Bitmap;

/**
 * A built-in plate, redrawn in the colours of the user's picture and with pixels of its size. The green vents stay, since
 * they are what glows.
 *
 * @param zoom how many of the plate's pixels one of the user's covers
 * @param accented whether it takes the picture's second colour, as a shell does
 */
record MatchedPlate(Bitmap plate, Bitmap own, double zoom, boolean accented) implements Assets.Recipe<PictureFit> {
    private static final int COOL = 0xff1c1030;
    private static final int WARM = 0xfffff4dc;
    private static final int VENT = 0xff16301e;
    private static final int VENT_EDGE = 330;
    // Summed over the channels.
    private static final int DISTINCT = 110;
    private static final double FILLING = 0.4;

    /** How often a picture has each colour, with those that are nearly alike taken as one. */
    private static final class Tally {
        private final int[] counts = new int[1 << 9];
        private final int[] colours = new int[1 << 9];

        void add(int colour) {
            counts[bin(colour)]++;
            colours[bin(colour)] = colour | 0xff000000;
        }

        static int bin(int colour) {
            return ((colour >> 15) & 0x1c0) | ((colour >> 10) & 0x38) | ((colour >> 5) & 0x7);
        }

        double share(int colour) {
            return counts[bin(colour)] / Math.max(1.0, IntStream.of(counts).sum());
        }

        int commonest(IntPredicate allowed, int otherwise) {
            return IntStream.range(0, counts.length)
                    .filter(bin -> counts[bin] > 0 && allowed.test(colours[bin]))
                    .boxed()
                    .max(Comparator.comparingInt(bin -> counts[bin]))
                    .map(bin -> colours[bin])
                    .orElse(otherwise);
        }
    }

    @Override
    public PictureFit make() {
        Tally rim = new Tally();
        Tally inside = new Tally();
        for (int y = 0; y < own.height(); y++) {
            for (int x = 0; x < own.width(); x++) {
                if (isSolid(own, x, y)) {
                    (isRim(own, x, y) ? rim : inside).add(own.pixel(x, y));
                }
            }
        }
        int edge = rim.commonest(colour -> true, COOL);
        // An outline also runs inside a picture, but a colour that fills much of it is no outline.
        int main = inside.share(edge) > FILLING
                ? edge
                : inside.commonest(colour -> Tally.bin(colour) != Tally.bin(edge), edge);
        int second = inside.commonest(
                colour -> HeadFacing.difference(colour, main) > DISTINCT
                        && HeadFacing.difference(colour, edge) > DISTINCT,
                GlowPictures.mix(main, WARM, 0.35));
        // Art with no outline gets one, or the plates would run together.
        int outline = HeadFacing.difference(edge, main) > DISTINCT / 2 ? edge : GlowPictures.mix(main, COOL, 0.7);
        return PictureFit.builtIn(painted(accented ? second : main, outline), zoom);
    }

    private Bitmap painted(int colour, int outline) {
        Bitmap sized = plate.resized((int) Math.max(1, Math.round(plate.width() / zoom)), (int)
                Math.max(1, Math.round(plate.height() / zoom)));
        int[] lights = IntStream.range(0, sized.width() * sized.height())
                .map(sized.pixels()::get)
                .filter(pixel -> pixel >>> 24 >= 128)
                .map(MatchedPlate::light)
                .sorted()
                .toArray();
        double usual = lights.length == 0 ? 1 : lights[lights.length * 3 / 5];
        int shaded = GlowPictures.mix(colour, COOL, 0.3);
        int lit = GlowPictures.mix(colour, WARM, 0.2);
        return Bitmap.of(sized.width(), sized.height(), (x, y) -> {
            double light = light(sized.pixel(x, y)) / usual;
            if (!isSolid(sized, x, y)) {
                return 0;
            } else if (GlowPictures.isGreen(sized.pixel(x, y))) {
                // Only its middle, or a pale body would be all stripes.
                return light(sized.pixel(x, y)) > VENT_EDGE ? VENT : isRim(sized, x, y) ? outline : shaded;
            } else if (isRim(sized, x, y) || light < 0.3) {
                return outline;
            }
            return light < 0.8 ? shaded : light < 1.2 ? colour : lit;
        });
    }

    private static int light(int colour) {
        return 3 * ((colour >> 16) & 0xff) + 6 * ((colour >> 8) & 0xff) + (colour & 0xff);
    }

    private static boolean isRim(Bitmap picture, int x, int y) {
        return !(isSolid(picture, x - 1, y)
                && isSolid(picture, x + 1, y)
                && isSolid(picture, x, y - 1)
                && isSolid(picture, x, y + 1));
    }

    private static boolean isSolid(Bitmap picture, int x, int y) {
        return x >= 0 && y >= 0 && x < picture.width() && y < picture.height() && picture.pixel(x, y) >>> 24 >= 128;
    }
}
