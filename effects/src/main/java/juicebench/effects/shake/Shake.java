package juicebench.effects.shake;

import java.util.Optional;
import juicebench.effects.noise.SimplexNoise;
import juicebench.effects.noise.WhiteNoise;

/**
 * Screen shake. A hit sets the strength to its starting value. Each step the strength first decays, then the offset
 * is drawn: at random, or from a cursor that moves through noise. Add the offset to the camera's position when drawing,
 * and keep the two apart, so that the camera can pan meanwhile.
 */
public final class Shake {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int ROLL = 2;
    // Far enough apart in the noise that the axes are unrelated.
    private static final double LANE_SPACING = 99;

    /** What moves the camera, in place of the built-in noise and chance. */
    @FunctionalInterface
    public interface Path {
        /** From -1 to 1. Axis 0 is across, 1 is down, and 2 is the roll. */
        double at(int axis, double seconds);
    }

    private final long seed;
    private final Optional<Path> path;
    private long steps;
    private double seconds;
    private double cursor;
    // As a share of the starting strength, so that a change of settings is felt at once.
    private double level;
    private double strength;
    private double offsetX;
    private double offsetY;
    private double roll;

    public Shake(long seed) {
        this.seed = seed;
        path = Optional.empty();
    }

    public Shake(Path path) {
        seed = 0;
        this.path = Optional.of(path);
    }

    public void hit(ShakeSettings settings) {
        level = settings.hitsAddUp() ? level + 1 : 1;
    }

    /** Advances by {@code delta} seconds. */
    public void step(ShakeSettings settings, double delta) {
        // Equal to the published lerp at 60 Hz. That one depends on the frame rate, and blows up on a long frame.
        level *= StrictMath.pow(1 - settings.decay() / 60, 60 * delta);
        strength = level * settings.strength();

        steps++;
        seconds += delta;
        cursor += settings.speed() * delta;
        offsetX = settings.intensity() * strength * read(settings, X);
        offsetY = settings.intensity() * strength * read(settings, Y);
        roll = settings.intensity() * level * settings.roll() * read(settings, ROLL);
    }

    private double read(ShakeSettings settings, int axis) {
        if (path.isPresent()) {
            return path.get().at(axis, seconds);
        } else if (settings.mode() == ShakeSettings.Mode.RANDOM) {
            return WhiteNoise.signed(WhiteNoise.branch(seed, axis), steps);
        }
        double lane = 1 + axis * LANE_SPACING * Math.max(1, settings.noise().period());
        if (settings.loop() <= 0) {
            return SimplexNoise.at(seed, settings.noise(), lane, cursor);
        }
        // A circle comes back to its start at the same speed.
        double radius = settings.speed() * settings.loop() / (2 * Math.PI);
        double angle = 2 * Math.PI * (seconds % settings.loop()) / settings.loop();
        return SimplexNoise.at(
                seed, settings.noise(), lane + radius * StrictMath.cos(angle), radius * StrictMath.sin(angle));
    }

    /** Pixels to the right. */
    public double offsetX() {
        return offsetX;
    }

    /** Pixels down. */
    public double offsetY() {
        return offsetY;
    }

    /** Degrees clockwise. */
    public double roll() {
        return roll;
    }

    /** The strength after the last step, in pixels, before the intensity is applied. */
    public double strength() {
        return strength;
    }
}
