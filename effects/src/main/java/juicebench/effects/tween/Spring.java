package juicebench.effects.tween;

/**
 * A damped spring that is pulled to 1 and let go. It is solved exactly, so it needs no steps.
 *
 * @param stiffness in 1/s², above 0
 * @param damping in 1/s, above 0. It overshoots while that is below twice the root of the stiffness.
 */
public record Spring(double stiffness, double damping) {
    // Five halvings would still show on a large sprite, and these nine do not.
    private static final double SETTLED = StrictMath.log(512);

    public Spring {
        if (!(stiffness > 0 && damping > 0)) {
            throw new IllegalArgumentException("A spring needs a stiffness and a damping above 0");
        }
    }

    /** One that settles in a second. With a {@code bounce} of 0 it does not overshoot, and towards 1 it rings. */
    public static Spring ofBounce(double bounce) {
        double frequency = SETTLED / (1 - bounce);
        return new Spring(frequency * frequency, 2 * SETTLED);
    }

    /** The seconds after which it counts as still. */
    public double settles() {
        return SETTLED / (damping / 2 - Math.sqrt(Math.max(0, damping * damping / 4 - stiffness)));
    }

    /** How far it is from rest after so many seconds: 1 at first, and exactly 0 once it has settled. */
    public double at(double age) {
        double end = settles();
        // What would be left at the end is taken off on the way, so that it does not snap.
        return age >= end ? 0 : free(age) - free(end) * age / end;
    }

    private double free(double age) {
        double decay = damping / 2;
        double excess = stiffness - decay * decay;
        double rate = Math.max(1e-4, Math.sqrt(Math.abs(excess)));
        if (excess >= 0) {
            return StrictMath.exp(-decay * age)
                    * (StrictMath.cos(rate * age) + decay / rate * StrictMath.sin(rate * age));
        }
        return ((1 + decay / rate) * StrictMath.exp((rate - decay) * age)
                        + (1 - decay / rate) * StrictMath.exp((-rate - decay) * age))
                / 2;
    }
}
