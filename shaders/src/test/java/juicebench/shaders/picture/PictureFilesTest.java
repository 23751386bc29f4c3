package juicebench.shaders.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFilesTest {
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int GREY_ALPHA = 4;
    private static final int RGBA = 6;
    private static final Bitmap SPECKLED = Bitmap.of(23, 17, (x, y) -> new Random(x * 31L + y).nextInt());

    @ParameterizedTest
    @CsvSource({
        "0,1", "0,2", "0,4", "0,8", "0,16", "2,8", "2,16", "3,1", "3,2", "3,4", "3,8", "4,8", "4,16", "6,8", "6,16"
    })
    void readsEveryKindOfPng(int colourType, int depth) throws IOException {
        for (boolean interlaced : List.of(false, true)) {
            assertReads(colourType, depth, interlaced, false);
            if (colourType < GREY_ALPHA) {
                assertReads(colourType, depth, interlaced, true);
            }
        }
    }

    private static void assertReads(int colourType, int depth, boolean interlaced, boolean keyed) throws IOException {
        int channels =
                Map.of(GREY, 1, RGB, 3, PALETTE, 1, GREY_ALPHA, 2, RGBA, 4).get(colourType);
        BiFunction<Integer, Integer, int[]> samples = (x, y) -> new Random(7919L * x + 104729L * y)
                .ints(channels, 0, 1 << depth)
                .toArray();
        int[] key = samples.apply(3, 3);
        PngBuilder png = new PngBuilder(11, 9, colourType, depth, interlaced);
        png.chunk("gAMA", ByteBuffer.allocate(4).putInt(100_000).array());
        byte[] palette = new byte[3 << Math.min(depth, 8)];
        new Random(1).nextBytes(palette);
        if (colourType == PALETTE) {
            png.chunk("PLTE", palette);
        }
        if (keyed) {
            ByteBuffer colourKey = ByteBuffer.allocate(2 * channels);
            Arrays.stream(key).forEach(sample -> colourKey.putShort((short) sample));
            png.chunk("tRNS", colourType == PALETTE ? new byte[] {0x40} : colourKey.array());
        }

        Bitmap expected = Bitmap.of(11, 9, (x, y) -> {
            int[] raw = samples.apply(x, y);
            if (colourType == PALETTE) {
                int rgb = new BigInteger(1, palette, 3 * raw[0], 3).intValue();
                return (keyed && raw[0] == 0 ? 0x40000000 : 0xff000000) | rgb;
            }
            int[] bytes = Arrays.stream(raw)
                    .map(sample -> depth == 16 ? sample >> 8 : sample * 255 / ((1 << depth) - 1))
                    .toArray();
            int alpha = colourType >= GREY_ALPHA ? bytes[channels - 1] : keyed && Arrays.equals(raw, key) ? 0 : 255;
            return (alpha << 24) | (channels < 3 ? bytes[0] * 0x010101 : (bytes[0] << 16) | (bytes[1] << 8) | bytes[2]);
        });
        // The file says that it is linear, so Godot brightens it for the screen.
        IntUnaryOperator shown = level -> (int) Math.round(255 * Math.pow((level & 0xff) / 255.0, 1 / 2.2));
        assertThat(PictureFiles.decode(png.finish(samples)).pixels())
                .as("interlaced %s, keyed %s", interlaced, keyed)
                .isEqualTo(expected.recoloured(colour -> (colour & 0xff000000)
                                | (shown.applyAsInt(colour >> 16) << 16)
                                | (shown.applyAsInt(colour >> 8) << 8)
                                | shown.applyAsInt(colour))
                        .pixels());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsJpegWithBytesAfterItsEnd(boolean progressive) throws IOException {
        byte[] jpeg = jpeg(progressive, Bitmap.of(40, 24, (x, y) -> 0xc86432));
        Bitmap read = PictureFiles.decode(Arrays.copyOf(jpeg, jpeg.length + 50));

        assertThat(List.of(read.width(), read.height(), read.pixel(9, 9) >>> 24))
                .containsExactly(40, 24, 255);
        assertThat((read.pixel(9, 9) >> 16) & 0xff).isCloseTo(0xc8, within(3));
        assertThat(read.pixel(9, 9) & 0xff).isCloseTo(0x32, within(3));
    }

    @Test
    void refusesAFileCutAtAnyByte() throws IOException {
        for (byte[] whole : List.of(PictureFiles.encodePng(SPECKLED), jpeg(false, SPECKLED), jpeg(true, SPECKLED))) {
            for (int length = 0; length < whole.length; length++) {
                byte[] part = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> PictureFiles.decode(part)).hasMessageContaining("cut short");
            }
        }
    }

    @Property(tries = 200, seed = "1")
    void refusesAPngWithAnyByteChanged(@ForAll @IntRange(max = 1500) int position) {
        byte[] png = PictureFiles.encodePng(SPECKLED);
        png[position % png.length] ^= 0x10;
        assertThatThrownBy(() -> PictureFiles.decode(png)).isInstanceOf(PictureException.class);
    }

    @Test
    void refusesAnOversizedPictureFromItsHeaderAlone(@TempDir Path folder) throws IOException {
        Path png = Files.write(folder.resolve("groß.png"), new PngBuilder(60_000, 60_000, RGBA, 8, false).soFar());
        Path jpeg = Files.write(
                folder.resolve("wide.jpg"), Arrays.copyOf(jpeg(false, Bitmap.of(8193, 1, (x, y) -> 0)), 300));

        assertThatThrownBy(() -> PictureFiles.read(png))
                .hasMessage("is 60000 x 60000 pixels; the limit for a picture is 8192 x 8192");
        assertThatThrownBy(() -> PictureFiles.read(jpeg)).hasMessageContaining("8193 x 1");
        assertThat(PictureFiles.decode(PictureFiles.encodePng(Bitmap.of(8192, 1, (x, y) -> 0)))
                        .width())
                .isEqualTo(8192);
    }

    @Test
    void namesTheFormatsItTakes() {
        assertThatThrownBy(() -> PictureFiles.decode("GIF89a and so on".getBytes(UTF_8)))
                .hasMessageContaining("not a PNG or JPEG");
    }

    @Test
    void anotherDecoderReadsOurPngs() throws IOException {
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(PictureFiles.encodePng(SPECKLED)));
        assertThat(Bitmap.of(23, 17, read::getRGB).pixels()).isEqualTo(SPECKLED.pixels());
    }

    @Test
    void shrinkingLeavesNoDarkFringe() {
        Bitmap shrunk = Bitmap.of(16, 16, (x, y) -> x % 2 == 0 ? 0xffff8000 : 0).resized(4, 4);

        assertThat(shrunk.pixel(1, 1) & 0xffffff).isEqualTo(0xff8000);
        assertThat(shrunk.pixel(1, 1) >>> 24).isCloseTo(128, within(2));
    }

    private static byte[] jpeg(boolean progressive, Bitmap picture) throws IOException {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < picture.width() * picture.height(); i++) {
            image.setRGB(
                    i % picture.width(), i / picture.width(), picture.pixels().get(i));
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        }
        return bytes.toByteArray();
    }
}
