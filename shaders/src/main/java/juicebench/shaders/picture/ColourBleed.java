package juicebench.shaders.picture;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Gives clear pixels the colour of the nearest visible one, so that an engine's filter blends in no black. */
public final class ColourBleed {
    private static final int IMPORT_REACH = 4;
    private static final int IMPORT_ALPHA = 20;

    private ColourBleed() {}

    /** For an export. What is far from anything visible becomes clear black. */
    public static Bitmap of(Bitmap picture) {
        return spreadInCopy(picture, colour -> colour >>> 24 == 0 ? 0 : colour, 2, 1);
    }

    /** As Godot's import does with fix_alpha_border. It changes the picture itself, so that must just have been read. */
    public static Bitmap asImported(Bitmap picture) {
        return picture.isPacked()
                ? spreadInCopy(picture, IntUnaryOperator.identity(), IMPORT_REACH, IMPORT_ALPHA)
                : spread(picture, IMPORT_REACH, IMPORT_ALPHA);
    }

    private static Bitmap spreadInCopy(Bitmap picture, IntUnaryOperator first, int reach, int leastAlpha) {
        int width = picture.width();
        return Bitmap.ofBands(width, picture.height(), (top, rows) -> {
            // With the rows that can reach it, and one more that shows whether they are on an edge.
            int from = Math.max(0, top - reach - 1);
            int to = Math.min(picture.height(), top + rows + reach + 1);
            Bitmap copy = Bitmap.of(width, to - from, (x, y) -> first.applyAsInt(picture.pixel(x, from + y)));
            return spread(copy, reach, leastAlpha).part(0, top - from, width, rows);
        });
    }

    /** From the edges of what is visible, since only there can the nearest pixel be. */
    private static Bitmap spread(Bitmap picture, int reach, int leastAlpha) {
        int width = picture.width();
        int height = picture.height();
        int[] pixels = picture.ownPixels();
        IntPredicate faint = i -> pixels[i] >>> 24 < leastAlpha;
        // Only the rows within reach are kept, and take turns.
        byte[][] nearest = new byte[2 * reach + 1][width];
        for (int y = 0; y < height; y++) {
            Arrays.fill(nearest[(y + reach) % nearest.length], (byte) 0);
            for (int x = 0; x < width; x++) {
                int at = y * width + x;
                boolean onEdge = !faint.test(at)
                        && ((x > 0 && faint.test(at - 1))
                                || (x < width - 1 && faint.test(at + 1))
                                || (y > 0 && faint.test(at - width))
                                || (y < height - 1 && faint.test(at + width)));
                for (int otherY = Math.max(0, y - reach);
                        onEdge && otherY <= Math.min(height - 1, y + reach);
                        otherY++) {
                    for (int otherX = Math.max(0, x - reach); otherX <= Math.min(width - 1, x + reach); otherX++) {
                        int other = otherY * width + otherX;
                        int distance = (otherX - x) * (otherX - x) + (otherY - y) * (otherY - y);
                        byte[] row = nearest[otherY % nearest.length];
                        if (faint.test(other) && (row[otherX] == 0 || distance < row[otherX])) {
                            row[otherX] = (byte) distance;
                            pixels[other] = (pixels[other] & 0xff000000) | (pixels[at] & 0xffffff);
                        }
                    }
                }
            }
        }
        return picture;
    }
}
