package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.export.Export;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.PresetRef;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The preview of an export for Godot has what the game will draw, and none of our scene. */
class GodotPreviewTest extends CommandTest {
    private static final int MINE = 0xff12abcd;

    @ParameterizedTest
    @CsvSource({
        "leaf-sway, leaves, trees=9",
        "leaf-sway, leaves, view=noise",
        "flying-leaves, leaves, view=emitter scale=0",
        "noodlebonk, body, view=passes step.bonks=false step.outline=false",
        "screen-shake, backdrop, view=split"
    })
    void itShowsTheUsersArtAndNothingElse(String scene, String slot, String setting) throws Exception {
        String art = slot + "=" + Fixtures.picture(folder.resolve("mine.png"), MINE);
        String[] settings =
                Stream.of(setting.split(" ")).map(each -> "--set=" + each).toArray(String[]::new);

        List<Bitmap> frames = preview(ArrayUtils.addAll(settings, scene, "--set", art));

        assertThat(frames.stream()
                        .flatMap(GodotPreviewTest::pixels)
                        .filter(pixel -> pixel >>> 24 == 0xff)
                        .distinct())
                .containsExactly(MINE);
    }

    @Test
    void aForestIsOneTreeAtItsOwnSize() throws Exception {
        Bitmap frame = preview(
                        "leaf-sway",
                        "--set",
                        "trees=9",
                        "--set",
                        "distortion=0",
                        "--set",
                        "leaves=" + Fixtures.picture(folder.resolve("mine.png"), MINE))
                .get(0);

        assertThat(List.of(frame.width(), frame.height())).containsExactly(32, 24);
    }

    @ParameterizedTest
    @CsvSource({"rigid-player, view=uvs", "squirmer, mode=fight", "stack, stage.background=#203040"})
    void theSceneryIsLeftOut(String scene, String setting) throws Exception {
        List<Bitmap> frames = preview(scene, "--set", setting);
        Bitmap last = frames.get(frames.size() - 1);

        assertThat(pixels(last).filter(pixel -> pixel >>> 24 == 0xff).count() / ((double) last.width() * last.height()))
                .isBetween(0.02, 0.5);
    }

    @Test
    void anEmitterThatShowsNothingCanStillBeExported() throws Exception {
        assertThat(preview("particles", "--set", "color=#00000000"))
                .isNotEmpty()
                .allMatch(frame -> pixels(frame).allMatch(pixel -> pixel >>> 24 == 0));
    }

    @Test
    void anOutsizeStageIsDrawnWithFewerPixels() throws Exception {
        String art = Files.write(
                        folder.resolve("mine.png"),
                        PictureFiles.encodePng(Bitmap.solid(MINE).resized(640, 320)))
                .toString();

        Bitmap frame = preview("stack", "--preset", "Empty", "--texture", art, "--set", "stage.size=4096,2304")
                .get(0);

        assertThat(List.of(frame.width(), frame.height())).containsExactly(640 / 8, 320 / 8);
        assertThat(pixels(frame).distinct()).containsExactly(MINE);
    }

    private List<Bitmap> preview(String... target) throws Exception {
        succeed(ArrayUtils.addAll(new String[] {"save", "--out", at("saved.json")}, target));
        Document document = Catalogue.readPreset(folder.resolve("saved.json")).document();
        return Export.of(
                        PresetRef.Factory.opening(document.scene()),
                        LoadedDocument.checked(document, "", warning -> {}),
                        ExportOptions.USUAL_FOR_GODOT)
                .preview(new Vec(4096, 4096), share -> {})
                .frames();
    }

    private static Stream<Integer> pixels(Bitmap frame) {
        return IntStream.range(0, frame.width() * frame.height()).mapToObj(frame.pixels()::get);
    }
}
