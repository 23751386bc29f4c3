package juicebench.app.flash.meter;

import java.util.Arrays;
import java.util.BitSet;

/**
 * WCAG exempts fine, balanced flicker, such as white noise. Where a tile changes in that way, this passes on only the
 * change of its mean, so a flash under the noise still counts.
 */
final class FinePatternFilter {
    private static final double TENTH_OF_A_DEGREE = VisualField.WIDTH / 100.0;
    private static final int TILE = 16;

    /** The last frame, filtered. */
    final int[] seen;

    private final int width;
    private final int height;
    private final double finestSquare;
    private final float[] rises = new float[TILE * TILE];
    private int[] before;

    /** @param scale the screen's pixels to one of the frame's */
    FinePatternFilter(int[] first, int width, double scale) {
        this.width = width;
        height = first.length / width;
        finestSquare = TENTH_OF_A_DEGREE / scale;
        before = first;
        seen = first.clone();
    }

    /** Returns the pixels of {@link #seen} that have changed. It keeps {@code frame}. */
    BitSet add(int[] frame) {
        BitSet changed = new BitSet();
        for (int top = 0; top < height; top += TILE) {
            for (int left = 0; left < width; left += TILE) {
                filter(frame, top * width + left, Math.min(TILE, width - left), Math.min(TILE, height - top), changed);
            }
        }
        before = frame;
        return changed;
    }

    private void filter(int[] frame, int corner, int across, int down, BitSet changed) {
        int end = corner + down * width;
        int row = corner;
        while (row < end && Arrays.equals(frame, row, row + across, before, row, row + across)) {
            row += width;
        }
        if (row == end) {
            return;
        }
        if (finestSquare > 1 && isFineAndBalanced(frame, corner, across, down)) {
            addMeanChange(frame, corner, across, down, changed);
            return;
        }
        for (row = corner; row < end; row += width) {
            if (!Arrays.equals(frame, row, row + across, seen, row, row + across)) {
                System.arraycopy(frame, row, seen, row, across);
                changed.set(row, row + across);
            }
        }
    }

    private boolean isFineAndBalanced(int[] frame, int corner, int across, int down) {
        float net = 0;
        float total = 0;
        float edgesAcross = 0;
        float edgesDown = 0;
        for (int y = 0; y < down; y++) {
            for (int x = 0, pixel = corner + y * width, at = y * TILE; x < across; x++, pixel++, at++) {
                float rise = frame[pixel] == before[pixel]
                        ? 0
                        : LinearLight.luminance(frame[pixel]) - LinearLight.luminance(before[pixel]);
                rises[at] = rise;
                net += rise;
                total += Math.abs(rise);
                edgesAcross += x == 0 ? 0 : Math.abs(rise - rises[at - 1]);
                edgesDown += y == 0 ? 0 : Math.abs(rise - rises[at - TILE]);
            }
        }
        // In a chequerboard with squares of side s, the edges sum to 2 / s of the total.
        return 3 * Math.abs(net) < total && Math.min(edgesAcross, edgesDown) * finestSquare > 2 * total;
    }

    private void addMeanChange(int[] frame, int corner, int across, int down, BitSet changed) {
        float red = 0;
        float green = 0;
        float blue = 0;
        int end = corner + down * width;
        for (int row = corner; row < end; row += width) {
            for (int pixel = row; pixel < row + across; pixel++) {
                red += LinearLight.red(frame[pixel]) - LinearLight.red(before[pixel]);
                green += LinearLight.green(frame[pixel]) - LinearLight.green(before[pixel]);
                blue += LinearLight.blue(frame[pixel]) - LinearLight.blue(before[pixel]);
            }
        }
        float share = 1f / (across * down);
        for (int row = corner; row < end; row += width) {
            for (int pixel = row; pixel < row + across; pixel++) {
                seen[pixel] = LinearLight.plus(seen[pixel], red * share, green * share, blue * share);
            }
            changed.set(row, row + across);
        }
    }
}
