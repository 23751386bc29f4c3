package juicebench.effects.flash;

/**
 * The blink of a hero who cannot be hurt for a while: out of sight, and back, by turns.
 *
 * @param rate how often it goes out of sight in a second
 * @param duration in seconds
 */
public record Blink(double rate, double duration) {
    // So that a frame which falls on a change is on the same side of it at any frame rate.
    private static final double ROUNDING = 1e-4;

    /** Whether it is out of sight this long after the hit. */
    public boolean isOut(double age) {
        return age >= 0 && age < duration - ROUNDING && ((age + ROUNDING) * rate) % 1 < 0.5;
    }
}
