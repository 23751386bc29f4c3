package juicebench.app.flash.meter;

import java.util.List;
import java.util.Optional;

/**
 * What a {@link FlashMeter} has found.
 *
 * @param worst empty if no pixel made a transition
 * @param stretches those that are past the thresholds
 * @param moved whether any frame differed from the one before
 * @param shownWidth of the frame on the screen
 */
public record FlashReport(
        Optional<Flashing> worst, List<Stretch> stretches, boolean moved, int shownWidth, int shownHeight) {
    /** In seconds. */
    public record Stretch(double from, double to) {}

    public boolean isPastThresholds() {
        return !stretches.isEmpty();
    }

    public double severity() {
        return worst.map(Flashing::severity).orElse(0.0);
    }
}
