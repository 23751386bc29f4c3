package juicebench.effects.noise;

/** Random numbers by address: the same address gives the same number, in whatever order they are asked for. */
public final class WhiteNoise {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private WhiteNoise() {}

    /** A seed for one of many unrelated things that share {@code seed}. */
    public static long branch(long seed, long index) {
        return scramble(scramble(seed) + GOLDEN_RATIO * (index + 1));
    }

    /** Uniform from 0 up to, but not including, 1. */
    public static double unit(long seed, long index) {
        return (branch(seed, index) >>> 11) * 0x1.0p-53;
    }

    /** Uniform from -1 up to, but not including, 1. */
    public static double signed(long seed, long index) {
        return 2 * unit(seed, index) - 1;
    }

    // The constants are those of SplitMix64 (Steele, Lea and Flood).
    private static long scramble(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
