package juicebench.art.paint;

/** Repeatable irregularity. It uses only arithmetic that gives the same result on every JVM. */
public final class Noise {
    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    private Noise() {}

    /** From -0.5 to 0.5, unrelated between neighbours. */
    public static double cell(int x, int y, int seed) {
        int hash = x * 374761393 + y * 668265263 + seed * 1442695041;
        hash = (hash ^ (hash >>> 13)) * 1274126177;
        return ((hash ^ (hash >>> 16)) & 0xffff) / 65536.0 - 0.5;
    }

    /** From -0.5 to 0.5, with bumps about one unit wide. */
    public static double smooth(double x, double y, int seed) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double across = ease(x - left);
        return mix(
                mix(cell(left, top, seed), cell(left + 1, top, seed), across),
                mix(cell(left, top + 1, seed), cell(left + 1, top + 1, seed), across),
                ease(y - top));
    }

    /** Like {@link #smooth}, with finer bumps on top. */
    public static double rough(double x, double y, int seed) {
        return 0.7 * smooth(x, y, seed) + 0.35 * smooth(x * 2.3, y * 2.3, seed + 1);
    }

    /** An ordered dither, from -0.5 to 0.5. */
    public static double dither(int x, int y) {
        return BAYER[(y & 3) * 4 + (x & 3)] / 16.0 - 0.47;
    }

    public static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private static double ease(double share) {
        return share * share * (3 - 2 * share);
    }
}
