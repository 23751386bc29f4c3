package juicebench.shaders.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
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
        assertThat(LargePng.read(Files.write(folder.resolve("a.png"), png), structure.hasAlpha())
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
