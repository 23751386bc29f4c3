package juicebench.app.palette;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import juicebench.app.Fixtures;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.BadValueException;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaletteTest {
    private static final List<Integer> COLOURS = List.of(0xffff8800, 0xff001122, 0xffabcdef);
    private static final Scene SCENE = Catalogue.find("noodlebonk").orElseThrow();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ff8800\n001122\nabcdef\n",
                "\uFEFF#FF8800\r\n\r\n  #001122 \r\n0xABCDEF",
                "; sunset\n# by me\nff8800, 001122 // dark\r\"abcdef\"\u00a0",
                "GIMP Palette\nName: Été\nColumns: 3\n#\n255 136   0\tOrange 2\n  0  17  34\tUntitled\n171\t205\t239\n",
                "\ngimp palette\r\nChannels: RGBA\r\n0 0 0 0 Clear\r\n255 136 0 255\r\n0 17 34 255 a\r\n171 205 239 128"
            })
    void readsTextAsPeopleSaveIt(String text) throws IOException, BadInputException {
        assertThat(read("a.hex", text.getBytes(UTF_8)).colours()).isEqualTo(COLOURS);
        assertThat(read("a.gpl", text.replace("\uFEFF", "").getBytes(StandardCharsets.UTF_16))
                        .colours())
                .isEqualTo(COLOURS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ff8800/#ff880|line 2: expected a colour of six hex digits",
                "ff880080|line 1: \"ff880080\" has eight digits",
                "GIMP Palette/1 2 3/1 256 3|line 3: expected red, green and blue as whole numbers from 0 to 255",
                "GIMP Palette/1 2|line 2: expected red",
                "JASC-PAL/0100|line 1: expected a colour",
                "GIMP Palette/Name: none|has no colours in it"
            })
    void namesTheLineAndTheCause(String lines, String message) {
        assertThatThrownBy(() -> read("bad.gpl", lines.replace('/', '\n').getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("bad.gpl: " + message);
    }

    @Test
    void refusesWhatIsNoPalette() {
        assertThatThrownBy(() -> read("big.hex", new byte[(1 << 20) + 1])).hasMessageContaining("larger than 1 MB");
        assertThatThrownBy(() -> read("picture.hex", Fixtures.png(0xff123456)))
                .hasMessageContaining("picture.hex: is not text");
        assertThatThrownBy(() ->
                        read("grid.png", PictureFiles.encodePng(Bitmap.of(4, 4, (x, y) -> 0xff000000 + x * y))))
                .hasMessageContaining("is not a palette strip");
        assertThatThrownBy(() -> Palette.read(folder.resolve("gone.hex")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("gone.hex");
    }

    @Property(tries = 100, seed = "1")
    void anyColoursComeBackFromEachFormat(@ForAll long seed) throws BadValueException {
        Random random = new Random(seed);
        List<Integer> colours = new ArrayList<>(random.ints(2 + random.nextInt(20))
                .mapToObj(rgb -> rgb | 0xff000000)
                .toList());
        colours.add(1, colours.get(0));
        int side = 1 + random.nextInt(8);

        assertThat(PaletteText.colours(colours.stream()
                        .map(colour -> Integer.toHexString(colour).substring(2))
                        .collect(Collectors.joining("\n"))))
                .isEqualTo(colours);
        assertThat(PaletteText.colours(colours.stream()
                        .map(colour -> ((colour >> 16) & 255) + " " + ((colour >> 8) & 255) + " " + (colour & 255))
                        .collect(Collectors.joining("\n", "GIMP Palette\n", ""))))
                .isEqualTo(colours);
        assertThat(PaletteStrip.colours(Bitmap.of(side * colours.size(), side, (x, y) -> colours.get(x / side))))
                .isEqualTo(colours);
        assertThat(PaletteStrip.colours(Bitmap.of(side, side * colours.size(), (x, y) -> colours.get(y / side))))
                .isEqualTo(colours);
    }

    @Property(tries = 300, seed = "1")
    void damagedTextIsReadOrRefusedWithItsLine(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(
                random.nextBoolean() ? "GIMP Palette\n255 136 0 A\n0 17 34 B\n" : "ff8800\n#001122\n");
        text.insert(
                random.nextInt(text.length()),
                List.of("-", "99999999999", "\1", "٣", " ", "\n", "#", "x").get(random.nextInt(8)));
        try {
            assertThat(PaletteText.colours(text.toString())).isNotEmpty().allMatch(colour -> colour >>> 24 == 255);
        } catch (BadValueException e) {
            assertThat(e).hasMessageMatching("line \\d: .+");
        }
    }

    @Test
    void aShortPaletteLeavesTheRestAndALongOneIsCut() {
        Palette three = new Palette("a.hex", COLOURS);
        Document values = three.applyTo(Document.defaults(SCENE));

        assertThat(Palette.slotsOf(SCENE).subList(0, 3).stream().map(values::get))
                .isEqualTo(COLOURS);
        assertThat(values.get(Palette.slotsOf(SCENE).get(3)))
                .isEqualTo(Palette.slotsOf(SCENE).get(3).initial());
        assertThat(three.misfit(SCENE)).contains("a.hex has 3 colours; the rest of the 6 stay as they were");
        assertThat(new Palette("b.hex", Collections.nCopies(7, -1)).misfit(SCENE))
                .contains("b.hex has 7 colours; the first 6 were used");
    }

    private Palette read(String name, byte[] bytes) throws IOException, BadInputException {
        return Palette.read(Files.write(folder.resolve(name), bytes));
    }
}
