package juicebench.app.flash.meter;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows opaque frames of one size, and says what has flashed in their last second. */
public final class FlashCounter {
    private final int width;
    private final FinePatternFilter filter;
    private final VisualField field;
    private final List<TransitionCounts> kinds;

    /** It keeps each frame until the next. {@code scale} is the screen's pixels to one of the frame's. */
    public FlashCounter(int[] first, int width, double scale) {
        this.width = width;
        filter = new FinePatternFilter(first, width, scale);
        field = new VisualField(width, scale);
        kinds = Stream.of(FlashKind.values())
                .map(kind -> new TransitionCounts(kind, first))
                .toList();
    }

    /** The frame appears at this time, in seconds. */
    public void add(int[] frame, double time) {
        BitSet changed = filter.add(frame);
        kinds.forEach(kind -> kind.add(filter.seen, changed, time));
    }

    /** Whether the last frame has taken more than this share of some field to so many transitions. */
    public boolean reaches(int transitions, double share) {
        return kinds.stream()
                .anyMatch(kind -> new FlashArea(kind, field, width)
                        .over(share, transitions)
                        .isPresent());
    }

    /** What the last frame added to, if that is past the thresholds or more severe than {@code toBeat}. */
    Optional<Flashing> worst(double toBeat) {
        Optional<Flashing> worst = Optional.empty();
        double severity = Math.min(1, toBeat);
        for (TransitionCounts kind : kinds) {
            FlashArea area = new FlashArea(kind, field, width);
            for (int count = FlashMeter.TOO_MANY_TRANSITIONS;
                    count == FlashMeter.TOO_MANY_TRANSITIONS || Flashing.severity(count, 1) > severity;
                    count--) {
                Optional<Flashing> found = area.over(Math.min(1, severity) * FlashMeter.LARGEST_SHARE, count);
                if (found.isPresent() && found.get().severity() > severity) {
                    worst = found;
                    severity = found.get().severity();
                }
            }
        }
        return worst;
    }
}
