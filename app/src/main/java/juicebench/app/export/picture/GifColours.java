package juicebench.app.export.picture;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import juicebench.scenes.param.Colours;
import juicebench.shaders.picture.Bitmap;

/**
 * Brings frames down to what a GIF can hold. One that has few enough colours keeps them. All others share one palette, cut
 * from the whole clip, so that nothing flickers.
 */
public final class GifColours {
    static final int MOST = 256;

    private static final int BITS = 6;
    // Filtering and blending can take a few levels off what is meant to be opaque.
    private static final int NEARLY_OPAQUE = 250;
    private static final int DITHER_BITS = 4;

    // For each small cube of colour: how many pixels fell in it, and the sums of their red, green and blue.
    private final long[] counts = new long[1 << (3 * BITS)];
    private final long[][] sums = new long[3][counts.length];
    private final int[] nearest = new int[counts.length];
    private int[] palette = {};
    private boolean anyClear;
    private boolean anyReduced;

    /** Show it every frame before the first is reduced. */
    public void count(Bitmap frame) {
        for (int y = 0; y < frame.height(); y++) {
            for (int colour : frame.row(y)) {
                count(colour);
            }
        }
    }

    private void count(int colour) {
        anyClear |= colour >>> 24 < NEARLY_OPAQUE;
        if (colour >>> 24 > 0) {
            int cube = cubeOf(colour);
            counts[cube]++;
            for (int channel = 0; channel < 3; channel++) {
                sums[channel][cube] += channel(colour, channel);
            }
        }
    }

    public boolean anyClear() {
        return anyClear;
    }

    public boolean anyReduced() {
        return anyReduced;
    }

    /** Each pixel is opaque, or is 0. Of an area that is partly clear, that share of the pixels is. */
    public Bitmap reduce(Bitmap frame) {
        boolean fits = fits(frame);
        if (!fits && !anyReduced) {
            anyReduced = true;
            palette = cut();
        }
        return Bitmap.inBands(frame.width(), frame.height(), (x, y) -> {
            int colour = dithered(frame.pixel(x, y), x, y);
            return fits || colour == 0 ? colour : nearestTo(colour);
        });
    }

    /** Bayer's ordered dither, which stays still from frame to frame. */
    private static int dithered(int colour, int x, int y) {
        int alpha = colour >>> 24;
        return alpha >= NEARLY_OPAQUE || (alpha > 0 && alpha > rank(x, y)) ? colour | 0xff000000 : 0;
    }

    private static int rank(int x, int y) {
        int rank = 0;
        for (int bit = 0; bit < DITHER_BITS; bit++) {
            rank = (rank << 2) | ((((x ^ y) >> bit) & 1) << 1) | ((y >> bit) & 1);
        }
        return rank;
    }

    private boolean fits(Bitmap frame) {
        // The clear colour is needed to wipe a frame, even one that shows none.
        Set<Integer> colours = new HashSet<>(anyClear ? Set.of(0) : Set.of());
        for (int y = 0; y < frame.height() && colours.size() <= MOST; y++) {
            int[] row = frame.row(y);
            for (int x = 0; x < row.length; x++) {
                row[x] = dithered(row[x], x, y);
                if (x == 0 || row[x] != row[x - 1]) {
                    colours.add(row[x]);
                }
            }
        }
        return colours.size() <= MOST;
    }

    /** Splits the group of cubes with the most spread at its mean, until there are enough groups. */
    private int[] cut() {
        PriorityQueue<Group> groups =
                new PriorityQueue<>(Comparator.comparingDouble((Group group) -> -group.spread[group.widest]));
        groups.add(new Group(IntStream.range(0, counts.length)
                .filter(cube -> counts[cube] > 0)
                .toArray()));
        while (groups.size() < MOST - 1 && groups.element().spread[groups.element().widest] > 1e-6) {
            Group whole = groups.remove();
            IntPredicate below = cube -> level(cube, whole.widest) < whole.mean[whole.widest];
            groups.add(new Group(Arrays.stream(whole.cubes).filter(below).toArray()));
            groups.add(
                    new Group(Arrays.stream(whole.cubes).filter(below.negate()).toArray()));
        }
        return groups.stream()
                .mapToInt(group -> Colours.argb(
                        Arrays.stream(group.mean).mapToObj(level -> level / 255).toList()))
                .toArray();
    }

    private int nearestTo(int colour) {
        int cube = cubeOf(colour);
        if (nearest[cube] == 0) {
            double least = Double.MAX_VALUE;
            for (int entry : palette) {
                double distance = 0;
                for (int channel = 0; channel < 3; channel++) {
                    double gap = channel(entry, channel) - level(cube, channel);
                    distance += gap * gap;
                }
                if (distance < least) {
                    least = distance;
                    nearest[cube] = entry;
                }
            }
        }
        return nearest[cube];
    }

    private double level(int cube, int channel) {
        return (double) sums[channel][cube] / Math.max(1, counts[cube]);
    }

    private static int cubeOf(int colour) {
        int shift = 8 - BITS;
        return (((channel(colour, 0) >> shift << BITS) | (channel(colour, 1) >> shift)) << BITS)
                | (channel(colour, 2) >> shift);
    }

    private static int channel(int colour, int channel) {
        return (colour >> (16 - 8 * channel)) & 0xff;
    }

    private final class Group {
        final int[] cubes;
        final double[] mean = new double[3];
        final double[] spread = new double[3];
        final int widest;

        Group(int[] cubes) {
            this.cubes = cubes;
            // By the root of its count, so that a spark is not outvoted by the sky.
            IntToDoubleFunction weight = cube -> Math.sqrt((double) counts[cube]);
            double total = Arrays.stream(cubes).mapToDouble(weight).sum();
            int most = 0;
            for (int channel = 0; channel < 3; channel++) {
                for (int cube : cubes) {
                    mean[channel] += weight.applyAsDouble(cube) * level(cube, channel) / total;
                }
                for (int cube : cubes) {
                    double gap = level(cube, channel) - mean[channel];
                    spread[channel] += weight.applyAsDouble(cube) * gap * gap;
                }
                most = spread[channel] > spread[most] ? channel : most;
            }
            widest = most;
        }
    }
}
