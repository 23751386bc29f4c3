package juicebench.app.flash.meter;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/** How many opposing transitions of one kind each pixel has made in the last second. */
final class TransitionCounts {
    // Frames that are exactly a second apart are not in one second, however their times were rounded.
    private static final double SECOND = 1 - 1e-6;
    private static final byte ROSE = 1;
    private static final byte FELL = 2;

    private record Transitions(double time, BitSet pixels) {}

    final FlashKind kind;
    final short[] counts;

    // The colours at the last valley and the last peak, so that a change in small steps counts as one.
    private final int[] valleys;
    private final int[] peaks;
    private final byte[] last;
    private final Deque<Transitions> recent = new ArrayDeque<>();
    private final int[] pixelsWithAtLeast = new int[FlashMeter.TOO_MANY_TRANSITIONS + 1];

    TransitionCounts(FlashKind kind, int[] first) {
        this.kind = kind;
        valleys = first.clone();
        peaks = first.clone();
        last = new byte[first.length];
        counts = new short[first.length];
    }

    /** Returns whether any pixel made a transition. */
    boolean add(int[] frame, BitSet changed, double time) {
        while (!recent.isEmpty() && time - recent.getFirst().time() >= SECOND) {
            BitSet old = recent.removeFirst().pixels();
            for (int pixel = old.nextSetBit(0); pixel >= 0; pixel = old.nextSetBit(pixel + 1)) {
                tally(counts[pixel]--, -1);
            }
        }
        BitSet turned = new BitSet();
        for (int from = changed.nextSetBit(0); from >= 0; ) {
            int to = changed.nextClearBit(from);
            for (int pixel = from; pixel < to; pixel++) {
                if (turns(pixel, frame[pixel])) {
                    turned.set(pixel);
                    tally(++counts[pixel], 1);
                }
            }
            from = changed.nextSetBit(to);
        }
        return !turned.isEmpty() && recent.add(new Transitions(time, turned));
    }

    int pixelsWithAtLeast(int transitions) {
        return pixelsWithAtLeast[transitions];
    }

    /** When the first transition of the last second came, among those of this pixel. */
    double firstTimeOf(int pixel) {
        return recent.stream()
                .filter(each -> each.pixels().get(pixel))
                .findFirst()
                .orElseThrow()
                .time();
    }

    private void tally(int count, int change) {
        if (count < pixelsWithAtLeast.length) {
            pixelsWithAtLeast[count] += change;
        }
    }

    private boolean turns(int pixel, int colour) {
        float level = kind.level(colour);
        if (last[pixel] != ROSE) {
            float valley = kind.level(valleys[pixel]);
            if (level < valley) {
                valleys[pixel] = colour;
            } else if (kind.isTransition(valleys[pixel], valley, colour, level)) {
                last[pixel] = ROSE;
                peaks[pixel] = colour;
                return true;
            }
        }
        if (last[pixel] != FELL) {
            float peak = kind.level(peaks[pixel]);
            if (level > peak) {
                peaks[pixel] = colour;
            } else if (kind.isTransition(colour, level, peaks[pixel], peak)) {
                last[pixel] = FELL;
                valleys[pixel] = colour;
                return true;
            }
        }
        return false;
    }
}
