package juicebench.app.subject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Selection;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.scenes.subject.aseprite.AsepriteReader;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureException;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Aseprite's files and sheets, against the rules of its format. */
class AsepriteTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;

    @TempDir
    Path folder;

    @Test
    void eachColourModeGivesItsColours() throws Exception {
        assertThat(pixels(read(new AsepriteBuilder(3, 1, 32)
                                .frame(100)
                                .layer("A")
                                .cel(0, -1, 0, 3, BLUE, 0x80102030, RED))
                        .first()))
                .containsExactly(0x80102030, RED, 0);
        assertThat(pixels(
                        read(new AsepriteBuilder(2, 1, 16).frame(100).layer("A").cel(0, 0, 0, 2, 0xff40, 0x8020))
                                .first()))
                .containsExactly(0xff404040, 0x80202020);
        Sprite indexed = read(new AsepriteBuilder(3, 1, 8)
                .frame(100)
                .palette(BLUE, RED)
                .layer("Back", AsepriteBuilder.VISIBLE | AsepriteBuilder.BACKGROUND, 0, 0, 0, 255)
                .layer("A")
                .cel(0, 0, 0, 1, 0)
                .cel(1, 1, 0, 2, 1, 0)
                .frame(100)
                .palette(BLUE, GREEN)
                .linked(1, 1, 0, 0));
        assertThat(pixels(indexed.first()))
                .as("index 0 is clear, except in the background")
                .containsExactly(BLUE, RED, 0);
        assertThat(pixels(indexed.select(Selection.WHOLE.at(1)).at(0)))
                .as("a linked cel under a new palette")
                .containsExactly(0, GREEN, 0);
    }

    /** Of #c86432 under #4080f0, worked out from the W3C's formulas. Aseprite rounds on the way. */
    @ParameterizedTest
    @CsvSource({
        "0, 64, 128, 240",
        "1, 50, 50, 47",
        "2, 214, 178, 243",
        "3, 173, 100, 94",
        "4, 64, 100, 50",
        "5, 200, 128, 240",
        "6, 255, 201, 255",
        "7, 36, 0, 37",
        "8, 100, 101, 231",
        "9, 179, 100, 106",
        "10, 136, 28, 190",
        "11, 164, 128, 196",
        "12, 76, 130, 226",
        "13, 213, 96, 37",
        "14, 67, 131, 243",
        "15, 197, 97, 47",
        "16, 255, 228, 255",
        "17, 136, 0, 0",
        "18, 255, 199, 53"
    })
    void aBlendModeFollowsItsRule(int mode, int red, int green, int blue) throws IOException {
        Bitmap blended = read(new AsepriteBuilder(2, 1, 32)
                        .frame(100)
                        .layer("Under")
                        .layer("Over", 1, 0, 0, mode, 255)
                        .cel(0, 0, 0, 1, 0xffc86432)
                        .cel(1, 0, 0, 2, 0xff4080f0, 0xff4080f0))
                .first();
        int colour = blended.pixel(0, 0);
        assertThat(new double[] {(colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff})
                .containsExactly(new double[] {red, green, blue}, within(1.01));
        assertThat(blended.pixel(1, 0)).as("over nothing").isEqualTo(0xff4080f0);
    }

    @Test
    void layersAndGroupsAreHiddenPickedAndReordered() throws Exception {
        Sprite tree = read(new AsepriteBuilder(4, 1, 32)
                .frame(100)
                .layer("Bark")
                .layer("Crown", 1, 1, 0, 0, 255)
                .layer("Leaves", 1, 0, 1, 0, 255)
                .layer("Fruit", 0, 0, 1, 0, 255)
                .layer("Sketch", 1 | AsepriteBuilder.REFERENCE, 0, 0, 0, 255)
                .cel(0, 0, 0, 2, RED, RED)
                .cel(2, 1, 0, 2, GREEN, GREEN)
                .cel(3, 3, 0, 1, BLUE)
                .cel(4, 0, 0, 1, BLUE)
                .frame(100)
                .cel(0, 0, 0, 2, 2, false, RED, RED)
                .linked(2, 1, 0, 0));
        assertThat(pixels(tree.first())).containsExactly(RED, GREEN, GREEN, 0);
        assertThat(pixels(tree.select(Selection.WHOLE.read("layers", "crown")).at(0)))
                .containsExactly(0, GREEN, GREEN, 0);
        assertThat(pixels(tree.select(Selection.WHOLE.read("layers", "Bark, Fruit"))
                        .at(0)))
                .containsExactly(RED, RED, 0, BLUE);
        assertThat(pixels(tree.select(Selection.WHOLE.at(1)).at(0)))
                .as("a cel with a z-index, whose stream has no last block")
                .containsExactly(RED, RED, GREEN, 0);
        assertThatThrownBy(() -> tree.select(Selection.WHOLE.read("layers", "Roots")))
                .hasMessage("has no layer \"Roots\"; it has Bark, Crown/Leaves, Crown/Fruit");
    }

    @Test
    void aGroupHasAnOpacityOnlyWhereTheFileSaysSo() throws IOException {
        UnaryOperator<AsepriteBuilder> two = file -> file.frame(100)
                .layer("Group", 1, 1, 0, 0, 128)
                .layer("A", 1, 0, 1, 0, 255)
                .layer("B", 1, 0, 1, 0, 255)
                .cel(1, 0, 0, 1, RED)
                .cel(2, 0, 0, 1, BLUE);
        assertThat(read(two.apply(new AsepriteBuilder(1, 1, 32))).first().pixel(0, 0))
                .isEqualTo(BLUE);
        assertThat(read(two.apply(new AsepriteBuilder(1, 1, 32).groupsBlend()))
                        .first()
                        .pixel(0, 0))
                .isEqualTo(0x800000ff);
    }

    @Test
    void tilesAreFlippedAndTurned() throws IOException {
        Bitmap map = read(new AsepriteBuilder(10, 2, 32)
                        .frame(100)
                        .tileset(2, 0, 0, 0, 0, RED, GREEN, BLUE, -1)
                        .layer("Map", 1, 2, 0, 0, 255)
                        .tiles(0, 5, 1, 1 | (1 << 31), 1 | (1 << 30), 1 | (1 << 29), 0))
                .first();
        assertThat(pixels(map))
                .containsExactly(
                        RED, GREEN, GREEN, RED, BLUE, -1, RED, BLUE, 0, 0, BLUE, -1, -1, BLUE, RED, GREEN, GREEN, -1, 0,
                        0);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 1223122312",
        "1, 0, 3221322132",
        "2, 0, 1223221223",
        "3, 0, 3221223221",
        "0, 2, 1223122333",
        "2, 1, 1223333333",
        "2, 2, 1223221111",
        "3, 1, 3221111111"
    })
    void aTagPlaysByItsDirectionItsRepeatsAndItsDurations(int direction, int repeats, String frames) throws Exception {
        Flipbook run = read(new AsepriteBuilder(1, 1, 32)
                        .frame(500)
                        .layer("A")
                        .tag("Run", 1, 3, direction, repeats)
                        .frame(100)
                        .frame(200)
                        .frame(100))
                .select(Selection.WHOLE.playing("run"));
        assertThat(IntStream.range(0, 10)
                        .mapToObj(tenth -> String.valueOf(run.frameAt(6 * tenth * Simulation.TICK)))
                        .collect(Collectors.joining()))
                .isEqualTo(frames);
    }

    @Test
    void aSheetsJsonGivesTheSameAsAHashOrAnArray() throws Exception {
        Files.write(
                folder.resolve("hero.png"),
                PictureFiles.encodePng(
                        Bitmap.of(3, 1, (x, y) -> List.of(RED, GREEN, BLUE).get(x))));
        String whole =
                "{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'sourceSize': {'w': 2, 'h': 1}, 'duration': 50}";
        String trimmed =
                "{'frame': {'x': 2, 'y': 0, 'w': 1, 'h': 1}, 'trimmed': true, 'spriteSourceSize': {'x': 1, 'y': 0, 'w': 1, 'h': 1}, 'sourceSize': {'w': 2, 'h': 1}, 'duration': 200}";
        String meta =
                "'meta': {'image': 'C:\\\\Art\\\\hero.png', 'frameTags': [{'name': 'back', 'from': 0, 'to': 1, 'direction': 'reverse', 'repeat': '1'}]}";
        for (String frames :
                List.of("[" + whole + ", " + trimmed + "]", "{'z': " + whole + ", 'a': " + trimmed + "}")) {
            Path json = Files.writeString(
                    folder.resolve("hero.json"), ("{ 'frames': " + frames + ", " + meta + "}").replace('\'', '"'));
            assertThat(SpriteFiles.isSprite(json)).isTrue();
            Flipbook back = SpriteFiles.read(json).select(Selection.WHOLE.playing("back"));
            assertThat(pixels(back.at(0.19))).containsExactly(0, BLUE);
            assertThat(pixels(back.at(0.3))).containsExactly(RED, GREEN);
        }
        Files.delete(folder.resolve("hero.png"));
        assertThatThrownBy(() -> SpriteFiles.read(folder.resolve("hero.json")))
                .hasMessageContaining("hero.png, which does not exist");
    }

    @Test
    void whatPassesALimitIsRefusedBeforeAnythingIsUnpacked() {
        AsepriteBuilder frames = new AsepriteBuilder(1, 1, 32);
        IntStream.rangeClosed(0, Selection.MOST_FRAMES).forEach(frame -> frames.frame(10));
        AsepriteBuilder cels = new AsepriteBuilder(1, 1, 32).frame(10).layer("A");
        IntStream.rangeClosed(0, 200_000).forEach(cel -> cels.hollowCel(0, 1));
        assertThatThrownBy(() -> read(frames)).hasMessage("has more than 10000 frames, which is the limit");
        assertThatThrownBy(() -> read(cels)).hasMessageContaining("200000 cels");
        assertThatThrownBy(() -> read(new AsepriteBuilder(9000, 1, 32).frame(10)))
                .hasMessageContaining("8192 pixels");
        assertThatThrownBy(() -> read(new AsepriteBuilder(8, 8, 32)
                        .frame(10)
                        .layer("A")
                        .hollowCel(0, 8)
                        .hollowCel(0, 60_000)))
                .hasMessageContaining("1024 MB");
    }

    @Test
    void aDamagedFileGivesPicturesOrSaysWhere() throws Exception {
        byte[] whole = new AsepriteBuilder(6, 4, 8)
                .groupsBlend()
                .frame(100)
                .palette(0, RED, GREEN)
                .tileset(2, 0, 0, 0, 0, 1, 2, 2, 1)
                .layer("Group", 1, 1, 0, 3, 200)
                .layer("A", 1, 0, 1, 13, 255)
                .layer("Map", 1, 2, 0, 1, 255)
                .tag("run", 0, 1, 2, 3)
                .cel(1, 1, 1, 2, 1, 2, 0, 1)
                .tiles(2, 2, 1, 1 | (1 << 29))
                .frame(50)
                .linked(1, 0, 0, 0)
                .bytes();
        Random random = new Random(5);
        int opened = 0;
        for (int round = 0; round < 3000; round++) {
            byte[] damaged = Arrays.copyOf(whole, round % 5 == 0 ? 6 + random.nextInt(whole.length) : whole.length);
            for (int flips = random.nextInt(4); flips >= 0; flips--) {
                int at = random.nextInt(damaged.length);
                // The upper bytes of its size stay, since a large picture would only make the test slow.
                damaged[at] = at == 9 || at == 11
                        ? 0
                        : (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(4) - 1);
            }
            try {
                Sprite sprite = AsepriteReader.read(damaged);
                for (String animation : sprite.animationNames(Selection.WHOLE)) {
                    assertThat(sprite.select(Selection.WHOLE.playing(animation))
                                    .at(0.12)
                                    .width())
                            .isEqualTo(sprite.first().width());
                }
                opened++;
            } catch (PictureException e) {
                assertThat(e)
                        .hasMessageMatching(
                                "(?s)is damaged in (its header|frame \\d+), at byte \\d+: .*|has more than .* the limit");
            }
        }
        assertThat(opened).isBetween(300, 2700);
    }

    private Sprite read(AsepriteBuilder file) throws IOException {
        return SpriteFiles.read(file.write(folder.resolve("file.aseprite")));
    }

    private static int[] pixels(Bitmap picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(picture.pixels()::get)
                .toArray();
    }
}
