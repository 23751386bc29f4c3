package juicebench.art.paint;

import java.util.Random;

/** Seeded chance, limited to the calls whose results {@link Random} specifies. */
public final class Dice {
    private final Random random;

    public Dice(int seed) {
        // Neighbouring seeds would otherwise start with nearly the same number.
        random = new Random(seed * 0x9e3779b97f4a7c15L);
    }

    public double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    public double around(double spread) {
        return between(-spread, spread);
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public boolean chance(double share) {
        return random.nextDouble() < share;
    }
}
