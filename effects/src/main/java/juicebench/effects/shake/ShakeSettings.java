package juicebench.effects.shake;

import juicebench.effects.noise.NoiseSettings;

/**
 * How a camera shakes.
 *
 * @param mode where the offset comes from
 * @param strength the strength that a hit starts at, in pixels
 * @param decay each 1/60 s takes {@code decay / 60} of the strength; from 0 up to, but not including, 60
 * @param speed how far the cursor moves through the noise in a second
 * @param noise the noise that the cursor reads
 * @param loop seconds after which the noise's path repeats, or 0 for never
 * @param roll the largest turn of the camera at the starting strength, in degrees
 * @param hitsAddUp whether a hit adds to what is left of the last one, instead of replacing it
 * @param intensity the player's comfort setting, 0..1, which scales all movement
 * @param wholePixels whether the offset is rounded, which keeps pixel art sharp
 */
public record ShakeSettings(
        Mode mode,
        double strength,
        double decay,
        double speed,
        NoiseSettings noise,
        double loop,
        double roll,
        boolean hitsAddUp,
        double intensity,
        boolean wholePixels) {

    public enum Mode {
        /** A fresh random offset on every step: harsh. */
        RANDOM,
        /** A path through smooth noise: weighty. */
        NOISE
    }

    public ShakeSettings {
        if (!(decay >= 0 && decay < 60)) {
            throw new IllegalArgumentException("decay must be at least 0 and below 60, not " + decay);
        }
    }

    /** With an offset that is not rounded. */
    public ShakeSettings(
            Mode mode,
            double strength,
            double decay,
            double speed,
            NoiseSettings noise,
            double loop,
            double roll,
            boolean hitsAddUp,
            double intensity) {
        this(mode, strength, decay, speed, noise, loop, roll, hitsAddUp, intensity, false);
    }

    /** Plain random shake. The author's values are 30 and 5. */
    public static ShakeSettings random(double strength, double decay) {
        return new ShakeSettings(Mode.RANDOM, strength, decay, 0, new NoiseSettings(2, 3), 0, 0, false, 1);
    }

    /** Plain noise shake, with the author's noise. The author's values are 60, 5 and 30. */
    public static ShakeSettings noise(double strength, double decay, double speed) {
        return new ShakeSettings(Mode.NOISE, strength, decay, speed, new NoiseSettings(2, 3), 0, 0, false, 1);
    }
}
