package juicebench.app.flash.meter;

import java.util.Arrays;

/** Ten degrees of view, which WCAG takes as 341 by 256 pixels of the screen. It finds where most of one flashes. */
final class VisualField {
    static final int WIDTH = 341;
    static final int HEIGHT = 256;

    private static final int SAMPLES_ACROSS = 40;

    /** The field whose top left corner is at this pixel of the frame. */
    record Place(int left, int top, double share) {}

    private final int frameWidth;
    private final int frameHeight;
    private final int width;
    private final int height;

    /** @param scale the screen's pixels to one of the frame's */
    VisualField(int frameWidth, int frameHeight, double scale) {
        this.frameWidth = frameWidth;
        this.frameHeight = frameHeight;
        width = (int) Math.max(1, Math.round(WIDTH / scale));
        height = (int) Math.max(1, Math.round(HEIGHT / scale));
    }

    /** Of the field, if so many of the frame's pixels lay in it. */
    double shareOf(int pixels) {
        return (double) pixels / (width * height);
    }

    /** The one with most pixels that have this count or more. */
    Place fullest(short[] counts, int least) {
        return fullest(counts, least, 1);
    }

    /** Its share, from a few of the pixels. */
    double estimate(short[] counts, int least) {
        return fullest(counts, least, Math.max(1, width / SAMPLES_ACROSS)).share();
    }

    /** The pixels in it that have this count or more. */
    int[] pixelsIn(Place place, short[] counts, int least) {
        int[] found = new int[Math.min(width, frameWidth) * Math.min(height, frameHeight)];
        int size = 0;
        for (int y = place.top(); y < Math.min(frameHeight, place.top() + height); y++) {
            for (int x = place.left(); x < Math.min(frameWidth, place.left() + width); x++) {
                if (counts[y * frameWidth + x] >= least) {
                    found[size++] = y * frameWidth + x;
                }
            }
        }
        return Arrays.copyOf(found, size);
    }

    /** Slides the field over each {@code stride}th pixel, keeping each column's sum over its rows. */
    private Place fullest(short[] counts, int least, int stride) {
        int across = width / stride;
        int down = height / stride;
        int[] columns = new int[frameWidth / stride];
        int rows = frameHeight / stride;
        int most = 0;
        int left = 0;
        int top = 0;
        for (int y = 0; y < rows; y++) {
            int entering = y * stride * frameWidth;
            int leaving = entering - down * stride * frameWidth;
            int sum = 0;
            for (int x = 0; x < columns.length; x++) {
                columns[x] += (counts[entering + x * stride] >= least ? 1 : 0)
                        - (leaving >= 0 && counts[leaving + x * stride] >= least ? 1 : 0);
                sum += columns[x] - (x >= across ? columns[x - across] : 0);
                if (sum > most) {
                    most = sum;
                    left = Math.max(0, x + 1 - across);
                    top = Math.max(0, y + 1 - down);
                }
            }
        }
        return new Place(left * stride, top * stride, (double) most / (across * down));
    }
}
