package juicebench.shaders.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Decodes a large PNG straight into its pixels. stb is faster, but holds a picture twice over. */
final class LargePng {

    private LargePng() {}

    /** Empty for one that is small, that is damaged, or that has neither a palette nor plain RGB or RGBA. */
    static Optional<Bitmap> read(Path file, PictureStructure structure) {
        return (structure.isPlainPng() || structure.hasPalette()) && structure.pixels() > Bitmap.LARGE
                ? readAnySize(file, structure)
                : Optional.empty();
    }

    static Optional<Bitmap> readAnySize(Path file, PictureStructure structure) {
        // Otherwise AWT asks for the display, and on macOS for the thread that JavaFX holds.
        System.setProperty("java.awt.headless", "true");
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            return Optional.of(new Bitmap(
                    width,
                    height,
                    structure.hasPalette()
                            ? reader.read(0).getRGB(0, 0, width, height, null, 0, width)
                            : plainPixels(reader, structure.hasAlpha())));
        } catch (IOException | IllegalArgumentException leftForStbToName) {
            return Optional.empty();
        } finally {
            reader.dispose();
        }
    }

    private static int[] plainPixels(ImageReader reader, boolean hasAlpha) throws IOException {
        BufferedImage image = new BufferedImage(
                reader.getWidth(0),
                reader.getHeight(0),
                hasAlpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        ImageReadParam into = reader.getDefaultReadParam();
        into.setDestination(image);
        reader.read(0, into);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        if (!hasAlpha) {
            Arrays.setAll(pixels, i -> pixels[i] | 0xff000000);
        }
        return pixels;
    }
}
