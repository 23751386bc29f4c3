package juicebench.app.measure;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;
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

    /** With the colour at half the resolution, as most programs save it. */
    static void writeJpeg(Path file, boolean progressive) throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        Arrays.setAll(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), i -> ramp(i % SIDE, i / SIDE));
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam how = writer.getDefaultWriteParam();
        how.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        try (ImageOutputStream out = new FileImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), how);
        }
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
