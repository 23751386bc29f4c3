package juicebench.app.flash.meter;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import juicebench.app.flash.meter.TransitionCounts.Step;

/**
 * How much of a field has flashed concurrently, up to the last frame. Areas add up where they change the same way in the same
 * frame, much as the Trace Center proposes. Otherwise any detailed picture that moves would count as a strobe.
 */
final class FlashArea {
    // Moving stripes are never in step, but where all of a field keeps flashing, it does so concurrently.
    private static final double NEARLY_ALL = 0.95;

    private final TransitionCounts counts;
    private final VisualField field;
    private final int frameWidth;
    private final List<Step> steps;
    private final Step last;

    FlashArea(TransitionCounts counts, VisualField field, int frameWidth) {
        this.counts = counts;
        this.field = field;
        this.frameWidth = frameWidth;
        steps = counts.lastSecond();
        last = steps.get(steps.size() - 1);
    }

    /** The most that has made so many transitions, if that is more than {@code share} and the last frame added to it. */
    Optional<Flashing> over(double share, int transitions) {
        BitSet flashing = counts.pixelsWithAtLeast(transitions);
        if (field.shareOf(flashing) <= share) {
            return Optional.empty();
        }
        Optional<Flashing> most = Optional.empty();
        double toBeat = share;
        for (BitSet moving : List.of(last.rising(), last.falling())) {
            BitSet latest = common(moving, flashing);
            if (field.shareOf(latest) > toBeat) {
                VisualField.Place place = field.fullest(latest);
                BitSet inside = field.within(place, flashing);
                double concurrent = place.share() > toBeat ? concurrentShare(inside, transitions) : 0;
                if (concurrent > toBeat) {
                    toBeat = concurrent;
                    most = Optional.of(describe(inside, transitions, concurrent));
                }
            }
        }
        return most.isPresent() ? most : wholeField(flashing, share, transitions);
    }

    private Optional<Flashing> wholeField(BitSet flashing, double share, int transitions) {
        if (transitions < FlashMeter.TOO_MANY_TRANSITIONS
                || field.shareOf(flashing) <= NEARLY_ALL
                || !last.counted().intersects(flashing)) {
            return Optional.empty();
        }
        // What only sweeps across a field leaves each part of it still for a while.
        BitSet throughout = (BitSet) flashing.clone();
        for (int third = 0; third < 3; third++) {
            BitSet during = new BitSet();
            for (Step step : steps) {
                if ((int) (3 * (last.time() - step.time())) == third) {
                    during.or(step.counted());
                }
            }
            throughout.and(during);
        }
        return Optional.of(field.fullest(throughout))
                .filter(place -> place.share() > Math.max(share, NEARLY_ALL))
                .map(place -> describe(field.within(place, throughout), transitions, place.share()));
    }

    /** The largest share that each of so many changes has covered, up and down in turn. */
    private double concurrentShare(BitSet inside, int transitions) {
        // By how many changes there have been, with the last one up or down.
        double[] endingUp = new double[transitions + 1];
        double[] endingDown = new double[transitions + 1];
        endingUp[0] = 1;
        endingDown[0] = 1;
        for (Step step : steps) {
            double up = field.shareOf(common(step.rising(), inside));
            double down = field.shareOf(common(step.falling(), inside));
            for (int n = transitions; n > 0; n--) {
                endingUp[n] = Math.max(endingUp[n], Math.min(up, endingDown[n - 1]));
                endingDown[n] = Math.max(endingDown[n], Math.min(down, endingUp[n - 1]));
            }
        }
        return Math.max(endingUp[transitions], endingDown[transitions]);
    }

    private static BitSet common(BitSet some, BitSet others) {
        BitSet both = (BitSet) some.clone();
        both.and(others);
        return both;
    }

    private Flashing describe(BitSet inside, int transitions, double share) {
        int[] pixels = inside.stream().toArray();
        long x = 0;
        long y = 0;
        long sum = 0;
        for (int pixel : pixels) {
            x += pixel % frameWidth;
            y += pixel / frameWidth;
            sum += counts.countAt(pixel);
        }
        int middle = pixels[pixels.length / 2];
        List<Step> own =
                steps.stream().filter(step -> step.counted().get(middle)).toList();
        return new Flashing(
                counts.kind,
                own.get(0).time(),
                last.time(),
                transitions < FlashMeter.TOO_MANY_TRANSITIONS ? transitions : (int) (sum / pixels.length),
                share,
                (int) (x / pixels.length),
                (int) (y / pixels.length));
    }
}
