package juicebench.scenes.ability;

import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;

/**
 * A stretch after which a scene's picture repeats exactly.
 *
 * @param document the given one, with whatever had to change for that
 */
public record Cycle(Document document, int firstTick, int ticks) {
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
