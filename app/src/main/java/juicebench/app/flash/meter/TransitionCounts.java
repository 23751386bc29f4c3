package juicebench.app.flash.meter;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** The opposing transitions of one kind that each pixel has made in the last second. */
final class TransitionCounts {
    // Frames that are exactly a second apart are not in one second, however their times were rounded.
    private static final double SECOND = 1 - 1e-6;
    private static final byte ROSE = 1;
    private static final byte FELL = 2;

    /**
     * What one frame changed. A gradual transition counts once, but rises or falls until it has reached its end.
     *
     * @param counted the pixels whose change has just become large enough
     */
    record Step(double time, BitSet counted, BitSet rising, BitSet falling) {}

    final FlashKind kind;

    private final short[] counts;
    // The colours at the last valley and the last peak, so that a change in small steps counts as one.
    private final int[] valleys;
    private final int[] peaks;
    private final byte[] last;
    private final Deque<Step> recent = new ArrayDeque<>();
    private final List<BitSet> withAtLeast = Stream.generate(BitSet::new)
            .limit(FlashMeter.TOO_MANY_TRANSITIONS + 1)
            .toList();

    TransitionCounts(FlashKind kind, int[] first) {
        this.kind = kind;
        valleys = first.clone();
        peaks = first.clone();
        last = new byte[first.length];
        counts = new short[first.length];
    }

    void add(int[] frame, BitSet changed, double time) {
        while (!recent.isEmpty() && time - recent.getFirst().time() >= SECOND) {
            BitSet old = recent.removeFirst().counted();
            for (int pixel = old.nextSetBit(0); pixel >= 0; pixel = old.nextSetBit(pixel + 1)) {
                if (counts[pixel]-- < withAtLeast.size()) {
                    withAtLeast.get(counts[pixel] + 1).clear(pixel);
                }
            }
        }
        Step step = new Step(time, new BitSet(), new BitSet(), new BitSet());
        for (int from = changed.nextSetBit(0); from >= 0; ) {
            int to = changed.nextClearBit(from);
            for (int pixel = from; pixel < to; pixel++) {
                follow(pixel, frame[pixel], step);
            }
            from = changed.nextSetBit(to);
        }
        recent.add(step);
    }

    /** Oldest first. */
    List<Step> lastSecond() {
        return List.copyOf(recent);
    }

    int countAt(int pixel) {
        return counts[pixel];
    }

    /** Its own set, which the next frame changes. */
    BitSet pixelsWithAtLeast(int transitions) {
        return withAtLeast.get(transitions);
    }

    private void follow(int pixel, int colour, Step step) {
        float level = kind.level(colour);
        if (last[pixel] != ROSE) {
            float valley = kind.level(valleys[pixel]);
            if (level < valley) {
                valleys[pixel] = colour;
                if (last[pixel] == FELL) {
                    step.falling().set(pixel);
                }
            } else if (kind.isTransition(valleys[pixel], valley, colour, level)) {
                peaks[pixel] = colour;
                count(pixel, ROSE, step);
                return;
            }
        }
        if (last[pixel] != FELL) {
            float peak = kind.level(peaks[pixel]);
            if (level > peak) {
                peaks[pixel] = colour;
                if (last[pixel] == ROSE) {
                    step.rising().set(pixel);
                }
            } else if (kind.isTransition(colour, level, peaks[pixel], peak)) {
                valleys[pixel] = colour;
                count(pixel, FELL, step);
            }
        }
    }

    private void count(int pixel, byte direction, Step step) {
        last[pixel] = direction;
        step.counted().set(pixel);
        (direction == ROSE ? step.rising() : step.falling()).set(pixel);
        if (++counts[pixel] < withAtLeast.size()) {
            withAtLeast.get(counts[pixel]).set(pixel);
        }
    }
}
