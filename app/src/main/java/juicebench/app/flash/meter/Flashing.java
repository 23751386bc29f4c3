package juicebench.app.flash.meter;

/**
 * What flashed in one second, in the field of view where most did.
 *
 * @param from the time of its first transition, in seconds
 * @param to that of its last
 * @param transitions that each of its pixels made; their mean, if that is too many
 * @param share of the field that changed together
 * @param x its middle, in the frame's pixels
 */
public record Flashing(FlashKind kind, double from, double to, int transitions, double share, int x, int y) {
    public boolean isPastThresholds() {
        return transitions >= FlashMeter.TOO_MANY_TRANSITIONS && share > FlashMeter.LARGEST_SHARE;
    }

    /** Up to 1 within the thresholds, and more past them. */
    public double severity() {
        return severity(transitions, share);
    }

    /** Within the thresholds, whichever of the count and the area is further from its limit decides. */
    static double severity(int transitions, double share) {
        double count = (double) transitions / FlashMeter.TOO_MANY_TRANSITIONS;
        double area = share / FlashMeter.LARGEST_SHARE;
        return count >= 1 && area > 1 ? count * area : Math.min(count, area);
    }
}
