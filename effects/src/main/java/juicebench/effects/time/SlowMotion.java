package juicebench.effects.time;

/**
 * Slow motion: the game's speed falls evenly to {@code scale}, stays there, and rises evenly again.
 *
 * @param in real seconds of the fall, as {@code hold} and {@code out} are of the rest
 */
public record SlowMotion(double scale, double in, double hold, double out) {

    public double length() {
        return in + hold + out;
    }

    /** The game's mean speed from one age to a later one. A mean loses the same time at any frame rate. */
    public double timeScale(double from, double to) {
        return 1 - (1 - scale) * (slowed(to) - slowed(from)) / (to - from);
    }

    /** The area so far under the ramp up, the level and the ramp down. */
    private double slowed(double age) {
        return underRamp(age, in) - underRamp(age - in - hold, out);
    }

    private static double underRamp(double age, double length) {
        return age <= 0 ? 0 : age < length ? age * age / (2 * length) : age - length / 2;
    }
}
