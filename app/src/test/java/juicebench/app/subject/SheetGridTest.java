package juicebench.app.subject;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.tree.TreeArt;
import juicebench.scenes.file.Json;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.Test;

class SheetGridTest {
    @Test
    void aSheetsGridIsProposedAndItsEmptyCellsAreNotPlayed() throws BadValueException {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            int columns = 3 + random.nextInt(6);
            int rows = 2 + random.nextInt(4);
            int width = 16 + random.nextInt(20);
            int height = width + random.nextInt(10);
            int used = columns * rows - random.nextInt(columns - 1);
            Sprite sheet = Sprite.of(Bitmap.of(columns * width, rows * height, (x, y) -> {
                int cell = x / width + y / height * columns;
                return cell < used
                                && Math.hypot(
                                                (x % width + cell % 3) / (width + 2.0) - 0.5,
                                                y % height / (double) height - 0.5)
                                        < 0.38
                        ? 0xff804020
                        : 0;
            }));
            assertThat(sheet.proposal().grid()).isEqualTo(new Vec(columns, rows));
            assertThat(sheet.select(sheet.proposal()).animation().steps()).hasSize(used);
        }
    }

    @Test
    void onePictureIsLeftWhole() {
        List<Art> art = Stream.of(TreeArt.CROWNS, TreeArt.BARKS, TreeArt.BACKDROPS)
                .flatMap(List::stream)
                .toList();
        assertThat(art)
                .allSatisfy(
                        picture -> assertThat(Sprite.of(Assets.builtIn(picture)).proposal())
                                .as(picture.name())
                                .isEqualTo(Selection.WHOLE));
    }

    @Test
    void aSelectionSurvivesAPresetAndCanBeTyped() throws BadValueException {
        Selection typed = Selection.WHOLE
                .read("grid", "4 × 2")
                .read("ranges", "run 0-3, hard hit: 7-5")
                .read("animation", "hard hit")
                .read("fps", "12,5");
        Art art = new Art.Own(Path.of("hero.png")).with(typed);
        assertThat(Fixtures.LEAVES.read(
                        Json.parse(Json.oneLine(Fixtures.LEAVES.write(art, Path.of(""))))
                                .orElseThrow(),
                        Path.of("")))
                .isEqualTo(art);
        Flipbook hit = Sprite.of(TestGame.sheet()).select(typed);
        assertThat(Stream.of(0.0, 0.08, 0.16, 0.24)
                        .map(seconds -> hit.at(seconds).pixel(10, 10)))
                .isEqualTo(Stream.of(7, 6, 5, 7).map(TestGame::colourOf).toList());
    }

    @Test
    void rowsThatEndEarlyAreAnimationsOfTheirOwn() {
        int[] lengths = {2, 4, 0, 3};
        Sprite sheet = Sprite.of(Bitmap.of(
                64, 64, (x, y) -> x / 16 < lengths[y / 16] && Math.hypot(x % 16 - 7.5, y % 16 - 7.5) < 6 ? -1 : 0));
        assertThat(sheet.proposal().rangesAsTyped()).isEqualTo("row1 0-1, row2 4-7, row4 12-14");
        assertThat(sheet.proposal().animation()).isEqualTo("row1");
    }
}
