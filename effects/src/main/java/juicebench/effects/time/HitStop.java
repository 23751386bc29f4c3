package juicebench.effects.time;

/**
 * Hit-stop: the game freezes for a few frames, so that a blow seems to meet something. A hit during a freeze can only
 * raise it to that hit's own length, and the game then runs for half as long before it can freeze again. So no flurry
 * of hits can hang it.
 */
public final class HitStop {
    // Seconds from now. Both are below 0 once the freeze is over.
    private double start;
    private double end;

    /** Asks for a freeze of {@code duration} seconds that starts in {@code wait}. Call it in the order of the starts. */
    public void hit(double wait, double duration) {
        if (wait < end) {
            end = Math.max(end, start + duration);
        } else if (wait >= end + (end - start) / 2) {
            start = wait;
            end = wait + duration;
        }
    }

    /** The share of the next {@code delta} real seconds in which the game runs. A freeze may end within a frame. */
    public double timeScale(double delta) {
        return 1 - Math.max(0, Math.min(end, delta) - Math.max(start, 0)) / delta;
    }

    /** Advances by {@code delta} real seconds. */
    public void step(double delta) {
        start -= delta;
        end -= delta;
    }
}
