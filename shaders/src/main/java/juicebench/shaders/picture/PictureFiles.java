package juicebench.shaders.picture;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import juicebench.shaders.NativeLibraries;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Reads PNG, JPEG, WebP and SVG, and writes PNG. Like Godot, it applies a PNG's gamma, but no colour profile and no EXIF rotation. */
public final class PictureFiles {
    public static final int LARGEST_SIDE = 8192;

    private static final int MOST_SVG_MEGABYTES = 16;
    // libpng leaves a picture alone whose gamma is this near the screen's.
    private static final double SAME_GAMMA = 0.05;

    private PictureFiles() {}

    /** Throws {@link PictureException} if the file can be read but not used. */
    public static Bitmap read(Path file) throws IOException {
        return read(file, 1);
    }

    /** An SVG is drawn at {@code svgScale} times its size. */
    public static Bitmap read(Path file, double svgScale) throws IOException {
        FileSignature kind = FileSignature.of(file);
        try {
            return switch (kind) {
                case PNG, JPEG -> decode(file);
                case WEBP -> WebPictures.webp(Files.readAllBytes(file));
                case SVG -> {
                    if (Files.size(file) > MOST_SVG_MEGABYTES << 20) {
                        throw new PictureException(
                                "is larger than " + MOST_SVG_MEGABYTES + " MB, the limit for an SVG");
                    }
                    yield WebPictures.svg(Files.readAllBytes(file), svgScale);
                }
                default -> throw new PictureException(kind.insteadOf("a PNG, JPEG, WebP or SVG picture"));
            };
        } catch (OutOfMemoryError e) {
            throw new PictureException("does not fit in the memory that is left; use a smaller copy");
        }
    }

    private static Bitmap decode(Path file) throws IOException {
        PictureStructure structure;
        try (InputStream in = Files.newInputStream(file)) {
            structure = PictureStructure.checkWhole(in);
        }
        Optional<Bitmap> large = LargePng.read(file, structure);
        // The bytes are checked again, since the file may have been saved meanwhile.
        return large.isPresent() ? forTheScreen(large.get(), structure.gamma()) : decode(Files.readAllBytes(file));
    }

    /** A PNG or a JPEG. */
    public static Bitmap decode(byte[] file) throws IOException {
        double gamma =
                PictureStructure.checkWhole(new ByteArrayInputStream(file)).gamma();
        NativeLibraries.loadFor(STBImage.class);
        ByteBuffer encoded = MemoryUtil.memAlloc(file.length).put(0, file);
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        // With only the channels that it has, to spare memory.
        ByteBuffer decoded = STBImage.stbi_load_from_memory(encoded, width, height, channels, 0);
        MemoryUtil.memFree(encoded);
        if (decoded == null) {
            throw new PictureException("is damaged (" + STBImage.stbi_failure_reason() + "); save it again");
        }
        try {
            IntUnaryOperator colours = colourAt(decoded.order(ByteOrder.BIG_ENDIAN), channels[0]);
            return forTheScreen(
                    Bitmap.decoded(width[0], height[0], (x, y) -> colours.applyAsInt(y * width[0] + x)), gamma);
        } finally {
            STBImage.stbi_image_free(decoded);
        }
    }

    private static IntUnaryOperator colourAt(ByteBuffer bytes, int channels) {
        return switch (channels) {
            case 1 -> i -> 0xff000000 | (0x010101 * (bytes.get(i) & 0xff));
            case 2 -> i -> (bytes.get(2 * i + 1) << 24) | (0x010101 * (bytes.get(2 * i) & 0xff));
            case 3 -> i -> 0xff000000 | (bytes.getChar(3 * i) << 8) | (bytes.get(3 * i + 2) & 0xff);
            default -> i -> Integer.rotateRight(bytes.getInt(4 * i), 8);
        };
    }

    public static byte[] encodePng(Bitmap bitmap) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (PngWriter writer = new PngWriter(png, bitmap.width(), bitmap.height())) {
            int[] row = new int[bitmap.width()];
            for (int y = 0; y < bitmap.height(); y++) {
                bitmap.readRow(y, row, 0);
                writer.addRow(row);
            }
            writer.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    private static Bitmap forTheScreen(Bitmap stored, double gamma) {
        double power = gamma / PictureStructure.SCREEN_GAMMA;
        if (Math.abs(power - 1) <= SAME_GAMMA) {
            return stored;
        }
        int[] levels = IntStream.range(0, 256)
                .map(level -> (int) Math.round(255 * StrictMath.pow(level / 255.0, 1 / power)))
                .toArray();
        return stored.recoloured(colour -> (colour & 0xff000000)
                | (levels[(colour >> 16) & 0xff] << 16)
                | (levels[(colour >> 8) & 0xff] << 8)
                | levels[colour & 0xff]);
    }
}
