package juicebench.app.cli;

import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** Compares our frame with Godot's, where either differs from the bare stage. */
final class FrameAgreement {
    private FrameAgreement() {}

    static double missedShare(Bitmap ours, Bitmap theirs, Bitmap stage) {
        int drawn = 0;
        int missed = 0;
        for (int y = 0; y < ours.height(); y++) {
            for (int x = 0; x < ours.width(); x++) {
                if (ours.pixel(x, y) != stage.pixel(x, y)
                        || (theirs.pixel(x, y) != stage.pixel(x, y)
                                && Fixtures.distance(theirs.pixel(x, y), stage.pixel(x, y)) > 1)) {
                    drawn++;
                    missed += ours.pixel(x, y) == theirs.pixel(x, y)
                                    || (isNear(ours.pixel(x, y), theirs, x, y)
                                            && isNear(theirs.pixel(x, y), ours, x, y))
                            ? 0
                            : 1;
                }
            }
        }
        return (double) missed / Math.max(1, drawn);
    }

    private static boolean isNear(int colour, Bitmap other, int x, int y) {
        return IntStream.of(4, 0, 1, 2, 3, 5, 6, 7, 8).anyMatch(place -> {
            int column = x + place % 3 - 1;
            int row = y + place / 3 - 1;
            return new Box(0, 0, other.width(), other.height()).contains(column, row)
                    && Fixtures.distance(colour, other.pixel(column, row)) <= 8;
        });
    }
}
