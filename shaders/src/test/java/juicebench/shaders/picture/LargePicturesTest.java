package juicebench.shaders.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.IntBinaryOperator;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;
import juicebench.shaders.gl.context.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is done in rows or in place, to spare memory, gives the same pixels. */
class LargePicturesTest {
    @ParameterizedTest
    @CsvSource({"2, false", "2, true", "6, false", "6, true"})
    void theDecoderForLargeOnesAgreesWithTheUsualOne(int colourType, boolean interlaced, @TempDir Path folder)
            throws IOException {
        Random random = new Random(1);
        byte[] png = new PngBuilder(21, 13, colourType, 8, interlaced)
                .finish((x, y) -> random.ints(colourType == 2 ? 3 : 4, 0, 256).toArray());
        PictureStructure structure = PictureStructure.checkWhole(new ByteArrayInputStream(png));

        assertThat(structure.isPlainPng()).isTrue();
        assertThat(LargePng.readAnySize(Files.write(folder.resolve("a.png"), png), structure)
                        .orElseThrow()
                        .pixels())
                .isEqualTo(PictureFiles.decode(png).pixels());
    }

    @ParameterizedTest
    @CsvSource({"2, false", "6, false", "6, true"})
    void itTakesSixteenBitsToTheNearestOfEight(int colourType, boolean interlaced, @TempDir Path folder)
            throws IOException {
        int[] samples = {0, 65_535, 257 * 100 + 129, 257 * 200 + 128};
        byte[] png = new PngBuilder(9, 9, colourType, 16, interlaced)
                .finish((x, y) -> Arrays.copyOf(samples, colourType == 2 ? 3 : 4));
        PictureStructure structure = PictureStructure.checkWhole(new ByteArrayInputStream(png));

        assertThat(structure.isPlainPng()).isTrue();
        assertThat(LargePng.readAnySize(Files.write(folder.resolve("a.png"), png), structure)
                        .orElseThrow()
                        .pixels())
                .isEqualTo(Bitmap.solid(((colourType == 2 ? 255 : 200) << 24) | 0x00ff00 | 101)
                        .enlarged(9)
                        .pixels());
    }

    @Test
    void aLargeOneThatADecoderHoldsGoesStraightOutOfMemory() throws IOException {
        Bitmap read = WebPictures.svg("""
                <svg xmlns="http://www.w3.org/2000/svg" width="4097" height="4097"><rect x="9" y="4000" width="1" height="1" fill="red"/></svg>
                """.getBytes(UTF_8), 1);

        assertThat(read.isPacked()).isTrue();
        assertThat(read.part(8, 4000, 3, 1).row(0)).containsExactly(0, 0xffff0000, 0);
    }

    @ParameterizedTest
    @CsvSource({"8, 256, 100", "8, 200, 0", "4, 16, 16", "2, 3, 1", "1, 2, 0"})
    void itAgreesOnAPaletteToo(int bits, int colours, int withAlpha, @TempDir Path folder) throws IOException {
        Random random = new Random(1);
        PngBuilder builder = new PngBuilder(21, 13, 3, bits, false);
        byte[] palette = new byte[3 * colours];
        random.nextBytes(palette);
        builder.chunk("PLTE", palette);
        if (withAlpha > 0) {
            builder.chunk("tRNS", Arrays.copyOf(palette, withAlpha));
        }
        byte[] png = builder.finish((x, y) -> new int[] {random.nextInt(colours)});
        PictureStructure structure = PictureStructure.checkWhole(new ByteArrayInputStream(png));

        assertThat(structure.hasPalette()).isTrue();
        assertThat(LargePng.readAnySize(Files.write(folder.resolve("a.png"), png), structure)
                        .orElseThrow()
                        .pixels())
                .isEqualTo(PictureFiles.decode(png).pixels());
    }

    @Test
    void oneWithAClearColourIsLeftToTheUsualDecoder() throws IOException {
        PngBuilder keyed = new PngBuilder(2, 2, 2, 8, false);
        keyed.chunk("tRNS", new byte[6]);

        assertThat(PictureStructure.checkWhole(new ByteArrayInputStream(keyed.finish((x, y) -> new int[3])))
                        .isPlainPng())
                .isFalse();
    }

    @Test
    void anotherDecoderReadsEachKindOfRowOverSeveralChunks() throws IOException {
        Random random = new Random(1);
        int[] stripes = random.ints(300).toArray();
        Bitmap picture = Bitmap.of(300, 400, (x, y) -> switch (y / 100) {
            case 0 -> random.nextInt();
            case 1 -> stripes[x];
            case 2 -> x % 7 == y % 7 ? random.nextInt() : stripes[x];
            default -> stripes[x / 9 + y / 2];
        });

        int[] read = ImageIO.read(new ByteArrayInputStream(PictureFiles.encodePng(picture)))
                .getRGB(0, 0, 300, 400, null, 0, 300);

        assertThat(new Bitmap(300, 400, read).hasPixelsOf(picture)).isTrue();
    }

    @Test
    void aPartThatSharesItsPixelsActsAsACopyDoes() {
        Random random = new Random(1);
        Bitmap sheet = Bitmap.of(23, 19, (x, y) -> random.nextInt());
        Bitmap part = sheet.part(2, 1, 20, 15).part(3, 4, 11, 9);
        Bitmap copy = sheet.cropped(5, 5, 11, 9);

        for (UnaryOperator<Bitmap> use : List.<UnaryOperator<Bitmap>>of(
                same -> same,
                Bitmap::halved,
                each -> each.resized(5, 4),
                each -> each.recoloured(colour -> ~colour),
                each -> Bitmap.tiled(List.of(each, each), 2))) {
            assertThat(use.apply(part).pixels()).isEqualTo(use.apply(copy).pixels());
        }
        assertThat(part.hasPixelsOf(copy) && copy.hasPixelsOf(part)).isTrue();
        assertThatIndexOutOfBoundsException().isThrownBy(() -> part.pixel(0, 9));
    }

    @ParameterizedTest
    @CsvSource({"20, 700", "128, 128", "129, 257", "1700, 1400"})
    void aPackedPictureAndItsEarlierPartsActAsBefore(int width, int height) {
        Random random = new Random(width);
        int[] blocks = random.ints(1000).toArray();
        IntBinaryOperator colourAt = (x, y) -> blocks[(x / 7 + 31 * (y / 9)) % blocks.length];
        Bitmap plain = Bitmap.of(width, height, colourAt);
        Bitmap packed = Bitmap.of(width, height, colourAt);
        Bitmap part = packed.part(width / 3, height / 3, (width + 1) / 2, height / 2);

        packed.pack();

        assertThat(packed.isPacked()).isTrue();
        assertThat(packed.pixels()).isEqualTo(plain.pixels());
        assertThat(packed.halved().pixels()).isEqualTo(plain.halved().pixels());
        assertThat(part.pixels())
                .isEqualTo(plain.cropped(width / 3, height / 3, (width + 1) / 2, height / 2)
                        .pixels());
        for (int tried = 0; tried < 2000; tried++) {
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            assertThat(packed.pixel(x, y)).isEqualTo(colourAt.applyAsInt(x, y));
        }
    }

    @Test
    void noiseAmongArtIsPackedToo() {
        int[] pixels = new Random(1).ints(300 * 3000).toArray();
        Arrays.fill(pixels, 300 * 500, 300 * 2800, 7);
        Bitmap picture = new Bitmap(300, 3000, pixels.clone());

        picture.pack();

        assertThat(picture.isPacked()).isTrue();
        assertThat(picture.pixels()).isEqualTo(IntBuffer.wrap(pixels));
        assertThat(picture.hasPixelsOf(new Bitmap(300, 3000, pixels))).isTrue();
        pixels[pixels.length - 1]++;
        assertThat(picture.hasPixelsOf(new Bitmap(300, 3000, pixels))).isFalse();
    }

    @Test
    void anotherSheetOfALargeOnesCellsTakesNoMemory() {
        Bitmap sheet = Bitmap.of(4100, 4100, (x, y) -> x / 50 + 100 * (y / 50));
        Bitmap top = sheet.part(0, 0, 4100, 2050);
        Bitmap bottom = sheet.part(0, 2050, 4100, 2050);

        Bitmap swapped = Bitmap.tiled(List.of(bottom, top), 1);

        assertThat(swapped.isPacked()).isTrue();
        assertThat(swapped.part(0, 0, 4100, 2050).hasPixelsOf(bottom)).isTrue();
        assertThat(swapped.pixel(4099, 2050)).isEqualTo(81);
    }

    @Test
    void withNoRoomOnDiskAPictureStaysInMemory(@TempDir Path folder) {
        String usual =
                System.setProperty("java.io.tmpdir", folder.resolve("missing").toString());
        try {
            Bitmap outsize = Bitmap.inBands(3841, 2160, (x, y) -> x + 4000 * y);
            outsize.pack();

            assertThat(outsize.isPacked()).isFalse();
            assertThat(outsize.pixel(3840, 2159)).isEqualTo(3840 + 4000 * 2159);
        } finally {
            System.setProperty("java.io.tmpdir", usual);
        }
    }

    @Test
    void colourBleedsAcrossTheBandsOfAnOutsizePicture() {
        Random random = new Random(1);
        Bitmap specks = Bitmap.of(60, 2160, (x, y) -> random.nextInt(30) == 0 ? random.nextInt() : 0x00123456);
        Bitmap outsize = Bitmap.inBands(3841, 2160, (x, y) -> x < 60 ? specks.pixel(x, y) : 0);

        assertThat(outsize.isPacked()).isTrue();
        assertThat(ColourBleed.of(outsize).part(0, 0, 60, 2160).pixels())
                .isEqualTo(ColourBleed.of(specks).pixels());
        assertThat(ColourBleed.asImported(outsize).part(0, 0, 60, 2160).pixels())
                .isEqualTo(ColourBleed.asImported(specks).pixels());
    }

    @Test
    void allWhoShrinkALargePictureAlikeGetTheSameOne() {
        Bitmap large = Bitmap.solid(0xff102030).enlarged(4097);
        Bitmap small = large.resized(30, 20);

        assertThat(large.resized(30, 20)).isSameAs(small);
        assertThat(large.resized(30, 21).height()).isEqualTo(21);
    }

    @Test
    void packingThatWasGivenUpLosesNothingAndCanBeTriedAgain() {
        Bitmap picture = Bitmap.solid(7).enlarged(200);

        assertThatExceptionOfType(CancellationException.class)
                .isThrownBy(() -> Cancellation.during(() -> true, picture::pack));
        assertThat(picture.pixel(199, 199)).isEqualTo(7);

        picture.pack();
        assertThat(picture.isPacked()).isTrue();
    }

    @Test
    void anyWorkThatGoesThroughALargePictureCanBeGivenUp() {
        Bitmap large = Bitmap.of(4097, 4097, (x, y) -> 7);
        for (Runnable work : List.<Runnable>of(
                () -> large.resized(10, 10),
                () -> large.cropped(5, 5, 3000, 3000),
                large::halved,
                () -> large.hasPixelsOf(large))) {
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() -> Cancellation.during(() -> true, work));
        }
    }

    @Test
    void shrinkingInStripsGivesWhatShrinkingAtOnceDoes() {
        Bitmap small = Bitmap.of(17, 16, (x, y) -> x < 3 ? 0 : 0xff000000 | ((x * 15) << 16) | (y * 16));
        Bitmap large = small.enlarged(250);
        assertThat(large.width() * large.height()).isGreaterThan(Bitmap.LARGE);

        Bitmap inStrips = large.resized(34, 32);
        Bitmap atOnce = small.enlarged(50).resized(34, 32);

        for (int y = 0; y < 32; y++) {
            for (int x = 0; x < 34; x++) {
                for (int shift = 0; shift < 32; shift += 8) {
                    assertThat(((Bitmap.premultiplied(inStrips.pixel(x, y)) >> shift) & 0xff)
                                    - ((Bitmap.premultiplied(atOnce.pixel(x, y)) >> shift) & 0xff))
                            .isBetween(-2, 2);
                }
            }
        }
    }
}
