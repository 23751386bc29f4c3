package juicebench.app.ui.stack;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Range;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.run.StackTimes;
import juicebench.shaders.gl.Box;

/**
 * Where a stack's markers and bars lie, on the same axis as the timeline above them.
 *
 * @param events the document's, and then those that were fired by hand
 * @param span in ticks
 */
record LaneLayout(
        Document document,
        List<Arrangement.Event> events,
        Subject subject,
        StackTimes times,
        int span,
        double width,
        double laneHeight) {
    static final double MARKER_ROW = 15;
    static final double LEAST_LANE = 11;

    private static final double TALLEST_LANE = 18;
    private static final double MARGIN = 10;
    private static final double LEAST_BAR = 4;
    private static final double GRIP = 5;
    // More would only cover each other.
    private static final int MOST_BARS_IN_A_LANE = 60;

    /** With no event, the effect is always on, or waits for one that is not on the timeline. */
    record Bar(StackedEffect effect, Optional<Arrangement.Event> event, Box box) {

        double end() {
            return box.x() + box.width();
        }

        /** On a short bar the grip lies mostly beyond it, which leaves the rest to move it by. */
        boolean isEndAt(double x) {
            return x >= end() - Math.min(GRIP, box.width() / 3);
        }
    }

    static LaneLayout of(
            Document document, List<Arrangement.Event> byHand, Subject subject, int span, double width, double height) {
        int lanes = Math.max(1, document.arrangement().slots().size());
        List<Arrangement.Event> events = Stream.concat(document.arrangement().events().stream(), byHand.stream())
                .toList();
        return new LaneLayout(
                document,
                events,
                subject,
                new StackTimes(document.arranged(document.arrangement().withEvents(events)), subject, span),
                span,
                width,
                new Range(LEAST_LANE, TALLEST_LANE).clamp(Math.floor((height - MARKER_ROW) / lanes)));
    }

    double xOf(double seconds) {
        return Math.rint(MARGIN + (width - 2 * MARGIN) * Math.min(1, seconds / (span * Simulation.TICK)));
    }

    double secondsAt(double x) {
        return Math.max(0, (x - MARGIN) / (width - 2 * MARGIN) * span * Simulation.TICK);
    }

    double topOf(int lane) {
        return MARKER_ROW + lane * laneHeight;
    }

    /** Below 0 in the markers' row. */
    int laneAt(double y) {
        return (int) Math.floor((y - MARKER_ROW) / laneHeight);
    }

    List<Bar> barsOf(int lane) {
        StackedEffect effect =
                StackedEffect.of(document, document.arrangement().slots().get(lane));
        if (!effect.canPlay()) {
            return List.of();
        } else if (effect.event().isEmpty()) {
            return List.of(new Bar(
                    effect, Optional.empty(), box(lane, effect.values().get(Timing.DELAY), span * Simulation.TICK)));
        }
        return events.stream()
                .filter(event -> event.name().equals(effect.event()))
                .sorted(Comparator.comparingDouble(Arrangement.Event::time))
                .limit(MOST_BARS_IN_A_LANE)
                .map(event -> times.barOf(effect, event))
                .map(bar -> new Bar(effect, Optional.of(bar.event()), box(lane, bar.start(), bar.end())))
                .toList();
    }

    /** Of two that overlap, the later. */
    Optional<Bar> barAt(double x, double y) {
        int lane = laneAt(y);
        return lane < 0 || lane >= document.arrangement().slots().size()
                ? Optional.empty()
                : barsOf(lane).stream()
                        .filter(bar -> x >= bar.box().x() - 2 && x <= bar.end() + GRIP)
                        .reduce((first, last) -> last);
    }

    /** By its place among the document's events. A marker's name is part of it. */
    OptionalInt markerAt(double x, double y) {

        return IntStream.range(
                        0, y < MARKER_ROW ? document.arrangement().events().size() : 0)
                .filter(place -> x >= xOf(events.get(place).time()) - GRIP
                        && x
                                <= xOf(events.get(place).time())
                                        + 12
                                        + 6.5 * events.get(place).name().length())
                .reduce((one, other) ->
                        events.get(one).time() > events.get(other).time() ? one : other);
    }

    private Box box(int lane, double start, double end) {
        return new Box(xOf(start), topOf(lane) + 1, Math.max(LEAST_BAR, xOf(end) - xOf(start)), laneHeight - 2);
    }
}
