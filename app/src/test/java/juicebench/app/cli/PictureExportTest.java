package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import juicebench.app.Fixtures;
import juicebench.app.engine.StillRenderer;
import juicebench.app.export.Export;
import juicebench.app.export.clip.Clip;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.preset.PresetRef;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PictureExportTest extends CommandTest {
    @ParameterizedTest
    @ValueSource(strings = {"noodlebonk", "leaf-sway", "flying-leaves", "squirmer", "screen-shake", "rigid-player"})
    void anApngHasTheVeryFramesThatRenderDraws(String id) throws Exception {
        export(id, "apng", "a.png", "--seconds", "1", "--fps", "2");
        Outside.Animation played = Outside.decode(folder.resolve("a.png"));

        assertThat(played.millis()).containsExactly(500.0, 500.0);
        assertThat(played.repeats()).isZero();
        assertThat(played.frames().get(1).pixels()).isEqualTo(render(id).pixels());
    }

    @ParameterizedTest
    @CsvSource({"1, 30, 30", "1, 60, 50", "0.37, 24, 9", "0.05, 60, 2"})
    void aGifLastsAsLongAsAskedWithNoDelayUnderTwoHundredths(double seconds, String fps, int frames) throws Exception {
        export(
                shader("COLOR = vec4(fract(TIME), 0.0, 0.0, 1.0);"),
                "gif",
                "a.gif",
                "--seconds",
                "" + seconds,
                "--fps",
                fps,
                "--texture",
                sprite());
        Outside.Animation played = Outside.decode(folder.resolve("a.gif"));

        assertThat(played.millis()).hasSize(frames).allMatch(millis -> millis >= 20);
        assertThat(played.millis().stream().mapToDouble(Double::doubleValue).sum())
                .isEqualTo((double) Math.round(1000 * seconds));
        assertThat(played.repeats()).isZero();
    }

    @Test
    void aGifOf256ColoursKeepsEveryOne() throws Exception {
        String shader = shader(
                "float level = mod(floor(FRAGCOORD.x) + 32.0 * floor(FRAGCOORD.y) + step(UV.y, 0.6) * TIME * 14.0, 256.0); COLOR = vec4(level, 255.0 - level, 7.0, 255.0) / 255.0;");
        export(shader, "gif", "a.gif", "--seconds", "1", "--fps", "2", "--texture", sprite(), "--scale", "2");

        assertThat(Outside.decode(folder.resolve("a.gif")).frames().get(1).pixels())
                .isEqualTo(render(shader, "--texture", sprite(), "--scale", "2").pixels());
    }

    @Test
    void aGifOfTooManyColoursKeepsItsTransparencyAndLeavesNoTrail() throws Exception {
        String shader = shader("COLOR = vec4(UV, 0.5, step(abs(UV.x - 0.3 - TIME * 0.8), 0.3));");
        String notes =
                export(shader, "gif", "a.gif", "--seconds", "1", "--fps", "2", "--texture", sprite(), "--transparent");
        Bitmap played = Outside.decode(folder.resolve("a.gif")).frames().get(1);
        Bitmap exact = render(shader, "--texture", sprite());

        assertThat(notes).contains("cut to 255");
        for (int i = 0; i < 32 * 24; i++) {
            int wanted = exact.pixels().get(i);
            assertThat(played.pixels().get(i) >>> 24).isEqualTo(wanted >>> 24);
            for (int shift = 0; wanted != 0 && shift < 24; shift += 8) {
                assertThat((played.pixels().get(i) >> shift) & 0xff).isCloseTo((wanted >> shift) & 0xff, within(16));
            }
        }
    }

    @Test
    void theSubjectIsCroppedToItsMotionAndHasNoDarkFringe() throws Exception {
        String shader = shader(
                "vec2 at = FRAGCOORD.xy - vec2(4.0 + 16.0 * TIME, 5.0); COLOR = vec4(1.0, 1.0, 1.0, at == clamp(at, 0.0, 6.0) ? at.x / 6.0 : 0.0);");
        export(
                shader,
                "apng",
                "a.png",
                "--seconds",
                "1",
                "--fps",
                "2",
                "--texture",
                sprite(),
                "--background",
                "#102030",
                "--transparent");
        Bitmap first = Outside.decode(folder.resolve("a.png")).frames().get(0);

        assertThat(List.of(first.width(), first.height())).containsExactly(6 + 8, 6);
        assertThat(IntStream.range(0, 7).map(x -> first.pixel(x, 2) & 0xffffff)).containsOnly(0xffffff);
        assertThat(IntStream.of(1, 6).map(x -> first.pixel(x, 2) >>> 24)).containsExactly(64, 0);
    }

    @Test
    void aSheetsThreeIndexesAllPointAtItsPaddedFrames() throws Exception {
        String shader = shader("COLOR = vec4(TIME, UV, 1.0);");
        export(shader, "frames", "frames", "--seconds", "1", "--fps", "9", "--texture", sprite());
        export(shader, "frames", "frames", "--seconds", "1", "--fps", "7", "--texture", sprite());
        export(shader, "sheet", "hop.png", "--seconds", "1", "--fps", "7", "--texture", sprite());
        Bitmap sheet = PictureFiles.read(folder.resolve("hop.png"));
        JsonNode frames =
                new JsonMapper().readTree(folder.resolve("hop.json").toFile()).get("frames");

        assertThat(folder.resolve("frames").toFile().list()).hasSize(7);
        assertThat(frames.valueStream()
                        .mapToInt(frame -> frame.get("duration").asInt())
                        .sum())
                .isEqualTo(1000);
        for (int index = 0; index < 7; index++) {
            int x = frames.at("/" + index + "/frame/x").asInt();
            int y = frames.at("/" + index + "/frame/y").asInt();
            assertThat(sheet.cropped(x, y, 32, 24).pixels())
                    .isEqualTo(PictureFiles.read(folder.resolve("frames/frame-0000" + index + ".png"))
                            .pixels());
            assertThat(sheet.pixel(x + 33, y + 25)).isEqualTo(sheet.pixel(x + 31, y + 23));
            assertThat(folder.resolve("hop.atlas"))
                    .content()
                    .contains("xy: " + x + ", " + y + "\n  size: 32, 24\n  orig: 32, 24\n  offset: 0, 0\n  index: "
                            + index);
            assertThat(folder.resolve("hop.tres")).content().contains("Rect2(" + x + ", " + y + ", 32, 24)");
        }
    }

    @Test
    void theFrameAfterALoopsLastIsItsFirst() throws Exception {
        Random random = new Random(1);
        int loops = 0;
        try (StillRenderer stills = new StillRenderer()) {
            for (String id : List.of("leaf-sway", "flying-leaves", "screen-shake")) {
                Scene scene = Catalogue.find(id).orElseThrow();
                Assets assets = Fixtures.builtInArt();
                for (String name : scene.presets()) {
                    Document preset =
                            new PresetRef.Factory(scene, name).read().document().withTakeSetup();
                    if (id.equals("screen-shake")) {
                        preset = preset.read(
                                        Document.defaults(scene)
                                                .param("noise.loop")
                                                .orElseThrow(),
                                        1 + random.nextDouble(),
                                        Path.of(""))
                                .read(Document.defaults(scene).param("mode").orElseThrow(), "noise", Path.of(""));
                    }
                    Clip clip = Clip.of(
                            preset,
                            Fixtures.builtInArt(),
                            new ExportOptions(
                                    ExportFormat.APNG,
                                    1,
                                    true,
                                    List.of(12, 24, 25, 30, 50).get(loops++ % 5),
                                    1,
                                    false,
                                    ""));

                    assertThat(stills.render(clip.document(), clip.tickOf(clip.frames()), assets)
                                    .pixels())
                            .as(id + " " + name)
                            .isEqualTo(stills.render(clip.document(), clip.tickOf(0), assets)
                                    .pixels())
                            .isNotEqualTo(stills.render(clip.document(), clip.tickOf(clip.frames() / 7), assets)
                                    .pixels());
                }
            }
        }
    }

    @Test
    void aLoopSaysWhatItAdjustedOrWhyItCannot() {
        assertThat(export("flying-leaves", "frames", "f", "--loop", "--fps", "1"))
                .contains(
                        "lasts 4 s",
                        "Time scale (time_scale) from 0.2 to 0.25",
                        "Repeat after (repeat_after) from 0 to 1");
        assertThat(refuse("export", "squirmer", "--format", "gif", "--loop", "--out", at("a.gif")))
                .contains("Squirmer cannot loop");
        assertThat(refuse("export", "screen-shake", "--format", "gif", "--loop", "--out", at("a.gif")))
                .contains("dies away");
    }

    @Test
    void limitsAndSlipsAreRefusedBeforeAnythingIsWritten() throws IOException {
        succeed("save", "leaf-sway", "--out", at("tree.json"));

        assertThat(refuse("export", "leaf-sway", "--format", "gif", "--seconds", "1201", "--out", at("a.gif")))
                .contains("36000");
        assertThat(refuse("export", "leaf-sway", "--format", "sheet", "--seconds", "100", "--out", at("a.png")))
                .contains("16384");
        assertThat(refuse("export", "leaf-sway", "--format", "sheet", "--out", at("tree.png")))
                .contains("tree.json is not part of a sprite sheet");
        assertThat(refuse("export", "leaf-sway", "--format", "gif", "--out", at("a.png")))
                .contains(".gif");
        assertThat(refuse("export", "leaf-sway", "--format", "mp4", "--out", at("a.mp4")))
                .contains("gif, apng");
        assertThat(folder.toFile().list()).containsExactly("tree.json");
    }

    @ParameterizedTest
    @EnumSource(ExportFormat.class)
    void aCancelledExportLeavesEverythingAsItWas(ExportFormat format) throws IOException {
        write("old.png", "old");
        Export export = Fixtures.export(
                Document.defaults(Catalogue.find("squirmer").orElseThrow()),
                new ExportOptions(format, 0.2, false, 20, 1, false, ""));

        assertThatThrownBy(() -> export.run(
                        folder.resolve(format.extensions().isEmpty() ? "new/deep" : "old.png"), true, share -> {
                            if (share > 0.6) {
                                throw new CancellationException();
                            }
                        }))
                .isInstanceOf(CancellationException.class);
        assertThat(folder.toFile().list()).containsExactly("old.png");
        assertThat(folder.resolve("old.png")).hasContent("old");
    }

    @Test
    void aFailureAtTheLastFilePutsTheEarlierOnesBack() throws IOException {
        write("a.png", "old");
        Files.createDirectory(folder.resolve("a.tres"));
        Result result =
                run("export", "leaf-sway", "--format", "sheet", "--seconds", "0.1", "--force", "--out", at("a.png"));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("a.tres is in the way");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.png", "a.tres");
        assertThat(folder.resolve("a.png")).hasContent("old");
    }

    /** Returns the notes. */
    private String export(String target, String format, String out, String... flags) {
        Result result =
                run(ArrayUtils.addAll(new String[] {"export", target, "--format", format, "--out", at(out)}, flags));
        assertThat(result.status()).as(result.err()).isZero();
        return result.err();
    }

    private String shader(String fragment) throws IOException {
        return write("a.gdshader", "shader_type canvas_item; void fragment() {" + fragment + "}");
    }

    private String sprite() throws IOException {
        return Fixtures.picture(folder.resolve("sprite.png"), -1).toString();
    }

    @Test
    void aQuoteInASheetsNameStaysTextAndIsWarnedOf() throws Exception {
        Result result = run("export", "leaf-sway", "--format", "sheet", "--seconds", "0.1", "--out", at("a \"b\".png"));

        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("Godot cannot import");
        assertThat(folder.resolve("a \"b\".tres")).content().contains("path=\"a \\\"b\\\".png\"");
    }
}
