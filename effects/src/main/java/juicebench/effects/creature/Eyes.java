package juicebench.effects.creature;

import java.util.EnumMap;
import java.util.Map;
import juicebench.effects.noise.WhiteNoise;

/**
 * Two eyes that act together. They blink after a random wait. A jump may make them happy, and hitting a barrier
 * surprised; only some do, so that the reaction stays fresh. They are always upright in the world.
 */
public final class Eyes {
    public enum Look {
        OPEN,
        BLINK,
        HAPPY,
        SURPRISED
    }

    private static final double BLINK_SECONDS = 0.12;

    private final long seed;
    // A stream of chance for each look, so that one more jump never changes when the eyes blink.
    private final Map<Look, Long> rolls = new EnumMap<>(Look.class);
    private Look look = Look.OPEN;
    private double lookLeft;
    private double openFor;
    // As a share of the way from the shortest wait to the longest, so that a change of settings is felt at once.
    private double wait;

    public Eyes(long seed) {
        this.seed = seed;
        wait = roll(Look.BLINK);
    }

    /**
     * The angle to give the eyes on a body, so that they are upright in the world. A mirror reverses its children's
     * turns, so there the sign changes.
     */
    public static double upright(double bodyAngle, boolean mirrored) {
        return mirrored ? bodyAngle : -bodyAngle;
    }

    /** Advances by {@code delta} seconds. */
    public void step(EyeSettings settings, double delta) {
        if (look != Look.OPEN) {
            lookLeft -= delta;
            look = lookLeft > 0 ? look : Look.OPEN;
            return;
        }
        openFor += delta;
        if (openFor >= settings.blinkMin() + wait * (settings.blinkMax() - settings.blinkMin())) {
            show(Look.BLINK, BLINK_SECONDS);
            openFor = 0;
            wait = roll(Look.BLINK);
        }
    }

    /** Returns whether this jump made them happy. */
    public boolean jump(EyeSettings settings) {
        return react(Look.HAPPY, settings.happyChance(), settings);
    }

    /** Returns whether this hit on a barrier surprised them. */
    public boolean bump(EyeSettings settings) {
        return react(Look.SURPRISED, settings.surprisedChance(), settings);
    }

    public Look look() {
        return look;
    }

    private boolean react(Look mood, double chance, EyeSettings settings) {
        boolean reacts = roll(mood) < chance;
        if (reacts) {
            show(mood, settings.moodTime());
        }
        return reacts;
    }

    private void show(Look next, double seconds) {
        look = next;
        lookLeft = seconds;
    }

    private double roll(Look stream) {
        return WhiteNoise.unit(WhiteNoise.branch(seed, stream.name().hashCode()), rolls.merge(stream, 1L, Long::sum));
    }
}
