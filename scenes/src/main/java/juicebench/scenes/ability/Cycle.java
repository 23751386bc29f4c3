package juicebench.scenes.ability;

import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.Values;

/**
 * A stretch after which a scene's picture repeats exactly.
 *
 * @param values the given ones, with whatever had to change for that
 */
public record Cycle(Values values, Take take, int firstTick, int ticks) {
    private static final double LONGEST_SECONDS = 24 * 60 * 60;

    /** The multiple of {@code grain} ticks that is nearest, and at least one. */
    public static int ticksNear(double seconds, int grain) {
        return grain
                * (int) Math.max(
                        1, Math.round(Math.min(seconds, LONGEST_SECONDS) * Simulation.TICKS_PER_SECOND / grain));
    }

    /** How often something of about this period fits into so many ticks. At least once. */
    public static int timesIn(int ticks, double period) {
        return (int) Math.max(1, Math.round(ticks * Simulation.TICK / period));
    }
}
