package juicebench.effects.noise;

/** Godot's RandomNumberGenerator, which is Melissa O'Neill's PCG32. The same seed gives the same numbers as there. */
public final class GodotRandom {
    private static final long MULTIPLIER = 6364136223846793005L;
    private static final long INCREMENT = (1442695040888963407L << 1) | 1;

    private long state;

    public GodotRandom(long seed) {
        reseed(seed);
    }

    /** As setting its {@code seed}. */
    public void reseed(long seed) {
        state = (INCREMENT + seed) * MULTIPLIER + INCREMENT;
    }

    /** As {@code randi()}: from 0 up to, but not including, 2³². */
    public long next() {
        long old = state;
        state = old * MULTIPLIER + INCREMENT;
        return Integer.toUnsignedLong(Integer.rotateRight((int) (((old >>> 18) ^ old) >>> 27), (int) (old >>> 59)));
    }

    /** From one {@link #next}: 0 up to, but not including, 1. */
    public double unit() {
        return next() * 0x1.0p-32;
    }

    /** As {@code randf()}, from 0 to 1. One {@link #next} gives its exponent, and another its digits. */
    public float nextFloat() {
        int exponent = (int) next();
        return exponent == 0
                ? 0
                : Math.scalb((float) (next() | 0x80000001L), -Integer.SIZE - Integer.numberOfLeadingZeros(exponent));
    }
}
