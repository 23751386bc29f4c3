package juicebench.scenes.playback;

/** Ticks to play over and over: on reaching {@code to}, play goes back to {@code from}. */
public record LoopRange(int from, int to) {
    public LoopRange {
        if (from < 0 || to <= from) {
            throw new IllegalArgumentException("A loop from " + from + " to " + to + " holds no tick");
        }
    }

    public boolean holds(int tick) {
        return tick >= from && tick < to;
    }
}
