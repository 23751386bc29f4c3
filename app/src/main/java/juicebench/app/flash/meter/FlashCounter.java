package juicebench.app.flash.meter;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows opaque frames of one size, and says what has flashed in their last second. */
public final class FlashCounter {
    private final int width;
    private final FinePatternFilter filter;
    private final VisualField field;
    private final List<TransitionCounts> kinds;
    private List<TransitionCounts> grown = List.of();
    private double now;

    /** It keeps each frame until the next. {@code scale} is the screen's pixels to one of the frame's. */
    public FlashCounter(int[] first, int width, double scale) {
        this.width = width;
        filter = new FinePatternFilter(first, width, scale);
        field = new VisualField(width, first.length / width, scale);
        kinds = Stream.of(FlashKind.values())
                .map(kind -> new TransitionCounts(kind, first))
                .toList();
    }

    /** The frame appears at this time, in seconds. */
    public void add(int[] frame, double time) {
        BitSet changed = filter.add(frame);
        now = time;
        grown = kinds.stream()
                .filter(kind -> kind.add(filter.seen, changed, time))
                .toList();
    }

    /** Whether about this share of some field, or more, has made so many transitions of one kind. */
    public boolean reaches(int transitions, double share) {
        return kinds.stream()
                .anyMatch(kind -> field.shareOf(kind.pixelsWithAtLeast(transitions)) > share
                        && field.estimate(kind.counts, transitions) > share);
    }

    /** What the last frame added to, if that is past the thresholds or more severe than {@code toBeat}. */
    Optional<Flashing> worst(double toBeat) {
        Stream.Builder<Flashing> found = Stream.builder();
        for (TransitionCounts kind : grown) {
            for (int least = FlashMeter.TOO_MANY_TRANSITIONS; least > 0; least--) {
                double atMost = field.shareOf(kind.pixelsWithAtLeast(least));
                // The verdict counts every pixel. An estimate only saves time in ranking what passes.
                boolean mayFail = Flashing.severity(least, atMost) > 1;
                if (mayFail
                        || (Flashing.severity(least, atMost) > toBeat
                                && Flashing.severity(least, field.estimate(kind.counts, least)) > toBeat)) {
                    VisualField.Place place = field.fullest(kind.counts, least);
                    double severity = Flashing.severity(least, place.share());
                    if (severity > Math.min(1, toBeat)) {
                        found.add(describe(kind, least, place));
                    }
                }
            }
        }
        return found.build().max(Comparator.comparingDouble(Flashing::severity));
    }

    private Flashing describe(TransitionCounts kind, int least, VisualField.Place place) {
        int[] pixels = field.pixelsIn(place, kind.counts, least);
        int[] counts = new int[pixels.length];
        long x = 0;
        long y = 0;
        for (int i = 0; i < pixels.length; i++) {
            counts[i] = kind.counts[pixels[i]];
            x += pixels[i] % width;
            y += pixels[i] / width;
        }
        Arrays.sort(counts);
        int middling = least < FlashMeter.TOO_MANY_TRANSITIONS ? least : counts[counts.length / 2];
        return new Flashing(
                kind.kind,
                kind.firstTimeOf(pixels[pixels.length / 2]),
                now,
                middling,
                place.share(),
                (int) (x / pixels.length),
                (int) (y / pixels.length));
    }
}
