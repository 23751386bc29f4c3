package juicebench.app.measure;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import juicebench.app.export.picture.PictureMark;
import juicebench.shaders.picture.PictureFiles;

/** Writes pictures at the size limit. */
final class LargestPictures {
    private static final int SIDE = PictureFiles.LARGEST_SIDE;

    private LargestPictures() {}

    /** Flat colours on a clear ground, as art has. */
    static Path writeDisc(Path file) throws IOException {
        return write(file, (x, y) -> isInDisc(x, y) ? ramp(x, y) : 0);
    }

    /** It hardly compresses, like a photograph. */
    static Path writeGrain(Path file) throws IOException {
        Random random = new Random(1);
        return write(file, (x, y) -> ramp(x, y) ^ (random.nextInt() & 0x0f0f0f));
    }

    private static int ramp(int x, int y) {
        return 0xff000040 | ((x / 32) << 16) | ((y / 32) << 8);
    }

    private static boolean isInDisc(int x, int y) {
        return (2 * x - SIDE) * (2 * x - SIDE) + (2 * y - SIDE) * (2 * y - SIDE) < SIDE * SIDE;
    }

    private static Path write(Path file, IntBinaryOperator colourAt) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            PictureMark.writePng(out, SIDE, SIDE, (row, y) -> Arrays.setAll(row, x -> colourAt.applyAsInt(x, y)), "");
        }
        return file;
    }
}
