package juicebench.effects.shake;

import java.util.Optional;
import juicebench.effects.noise.SimplexNoise;
import juicebench.effects.noise.WhiteNoise;

/**
 * Screen shake. A hit sets the strength to its starting value. Each step the strength first decays, then the offset
 * is drawn: at random, or from a cursor that moves through noise. Add the offset to the camera's position when drawing,
 * and keep the two apart, so that the camera can pan meanwhile. A hit with a direction throws the camera that way, and
 * it then shakes along that line.
 */
public final class Shake {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int ROLL = 2;
    // Far enough apart in the noise that the axes are unrelated.
    private static final double LANE_SPACING = 99;
    // The share of a throw that is left after 1/60 s.
    private static final double THROW_KEPT = 0.7;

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
    // The last hit's direction, no longer than 1, and the share of the offset that is still its throw.
    private double aimX;
    private double aimY;
    private double thrown;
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
        hit(settings, 1, 0, 0);
    }

    /**
     * A hit of {@code force} times the strength. Unless hits add up, one that is weaker than what is left of the last
     * changes nothing. A direction of length 1 or more keeps the shake to its line, and a shorter one only leans it.
     */
    public void hit(ShakeSettings settings, double force, double directionX, double directionY) {
        if (!(force > 0) || (!settings.hitsAddUp() && force < level)) {
            return;
        }
        level = settings.hitsAddUp() ? level + force : force;
        double length = Math.max(1, StrictMath.hypot(directionX, directionY));
        aimX = directionX / length;
        aimY = directionY / length;
        thrown = force / level;
    }

    /** Advances by {@code delta} seconds. */
    public void step(ShakeSettings settings, double delta) {
        // Equal to the published lerp at 60 Hz. That one depends on the frame rate, and blows up on a long frame.
        level *= StrictMath.pow(1 - settings.decay() / 60, 60 * delta);
        strength = level * settings.strength();

        steps++;
        seconds += delta;
        cursor += settings.speed() * delta;
        double across = read(settings, X);
        double along = across + thrown * (1 - across);
        double unaimed = 1 - StrictMath.hypot(aimX, aimY);
        offsetX = pixels(settings, unaimed * across + aimX * along);
        offsetY = pixels(settings, unaimed * read(settings, Y) + aimY * along);
        roll = settings.intensity() * level * settings.roll() * read(settings, ROLL);
        thrown *= StrictMath.pow(THROW_KEPT, 60 * delta);
    }

    private double pixels(ShakeSettings settings, double share) {
        double exact = settings.intensity() * strength * share;
        return settings.wholePixels() ? Math.round(exact) : exact;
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
