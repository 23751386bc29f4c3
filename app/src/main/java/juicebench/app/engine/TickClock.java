package juicebench.app.engine;

import juicebench.scenes.document.Simulation;

/** Says how many ticks to run for each frame of a screen with any refresh rate, so that they average sixty a second, times the speed. */
final class TickClock {
    private static final double TICK_NANOS = 1e9 / Simulation.TICKS_PER_SECOND;
    // After a longer stall, time slips instead of racing to catch up.
    private static final int MOST_TICKS_PER_FRAME = 12;

    private boolean started;
    private long lastAsked;
    private double owed;
    private double speed = 1;

    void setSpeed(double factor) {
        speed = factor;
    }

    boolean isSlowed() {
        return speed < 1;
    }

    /** Forgets the time that has passed. */
    void reset() {
        started = false;
    }

    int ticksDue(long nanoTime) {
        owed = started ? owed + speed * (nanoTime - lastAsked) / TICK_NANOS : 1;
        started = true;
        lastAsked = nanoTime;
        if (owed > MOST_TICKS_PER_FRAME * Math.max(1, speed)) {
            owed = 1;
        }
        // Wider than rounding, or jitter at 60 Hz would alternate between no tick and two.
        int due = owed >= 0.2 && owed < 1.8 ? 1 : (int) Math.max(0, Math.round(owed));
        owed -= due;
        return due;
    }
}
