package juicebench.app.flash.meter;

import java.util.BitSet;

/** Ten degrees of view, which WCAG takes as 341 by 256 pixels of the screen. It finds where most of one flashes. */
final class VisualField {
    static final int WIDTH = 341;
    static final int HEIGHT = 256;

    /** The field whose top left corner is at this pixel of the frame, and how much of it is covered. */
    record Place(int left, int top, double share) {}

    private final int frameWidth;
    private final int width;
    private final int height;

    /** @param scale the screen's pixels to one of the frame's */
    VisualField(int frameWidth, double scale) {
        this.frameWidth = frameWidth;
        width = (int) Math.max(1, Math.round(WIDTH / scale));
        height = (int) Math.max(1, Math.round(HEIGHT / scale));
    }

    /** Of the field, if all of these pixels lay in it. */
    double shareOf(BitSet pixels) {
        return (double) pixels.cardinality() / (width * height);
    }

    BitSet within(Place place, BitSet pixels) {
        BitSet inside = new BitSet();
        for (int y = place.top(); y < place.top() + height; y++) {
            inside.set(y * frameWidth + place.left(), y * frameWidth + Math.min(frameWidth, place.left() + width));
        }
        inside.and(pixels);
        return inside;
    }

    /** The one that holds most of these pixels. It slides down the frame, keeping each column's sum over its rows. */
    Place fullest(BitSet pixels) {
        int[] columns = new int[frameWidth];
        int most = 0;
        int left = 0;
        int top = 0;
        for (int y = Math.max(0, pixels.nextSetBit(0)) / frameWidth; y * frameWidth < pixels.length(); y++) {
            if (y >= height) {
                addRow(pixels, y - height, -1, columns);
            }
            addRow(pixels, y, 1, columns);
            for (int x = 0, sum = 0; x < frameWidth; x++) {
                sum += columns[x] - (x >= width ? columns[x - width] : 0);
                if (sum > most) {
                    most = sum;
                    left = Math.max(0, x + 1 - width);
                    top = Math.max(0, y + 1 - height);
                }
            }
        }
        return new Place(left, top, (double) most / (width * height));
    }

    private void addRow(BitSet pixels, int y, int sign, int[] columns) {
        BitSet row = pixels.get(y * frameWidth, (y + 1) * frameWidth);
        for (int x = row.nextSetBit(0); x >= 0; x = row.nextSetBit(x + 1)) {
            columns[x] += sign;
        }
    }
}
