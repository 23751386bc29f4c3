package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.function.Failable;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Exported pictures have the user's art at its own size, and all that a shader draws. */
class AsInTheGameTest extends CommandTest {
    private static final int RED = 0xffff0000;

    @ParameterizedTest
    @CsvSource({"32, 32", "7, 13", "400, 300"})
    void ownLeavesAtRestComeBackPixelForPixel(int width, int height) throws IOException {
        Random random = new Random(width);
        Bitmap art = Bitmap.of(width, height, (x, y) -> random.nextInt() | 0xff000000);
        String file = Files.write(folder.resolve("tuft.png"), PictureFiles.encodePng(art))
                .toString();
        String[] tuft = {
            "leaf-sway",
            "--set",
            "leaves=" + file,
            "--set",
            "bark=builtin:none",
            "--set",
            "distortion=0",
            "--set",
            "trees=1"
        };

        toGodot(tuft);

        assertThat(subject("apng", tuft).pixels()).isEqualTo(art.pixels());
        assertThat(folder.resolve("game/leaf_sway/tree.tscn"))
                .content()
                .doesNotContainPattern("(?m)^scale = Vector2\\((?!1, 1\\))");
        Bitmap exported = PictureFiles.read(folder.resolve("game/leaf_sway/leaves.png"));
        assertThat(exported.cropped((exported.width() - width) / 2, (exported.height() - height) / 2, width, height)
                        .pixels())
                .isEqualTo(art.pixels());
    }

    @Test
    void leavesOfARandomSizeShrinkWithASmallTree() throws IOException {
        Files.write(
                folder.resolve("tuft.png"),
                PictureFiles.encodePng(Bitmap.solid(RED).enlarged(20)));
        String[] shedding = Stream.of(
                        "view=leaves", "amount=1", "preprocess=1", "speed=0", "scale=4", "leaves=" + at("tuft.png"))
                .map(each -> "--set=" + each)
                .toArray(String[]::new);

        Bitmap steady = subject("apng", ArrayUtils.addAll(shedding, "flying-leaves"));
        Bitmap varied = subject("apng", ArrayUtils.addAll(shedding, "flying-leaves", "--set=scale_random=1"));

        // Chance pulls a scale of 4 towards 1, so it can only make the leaf smaller.
        assertThat(varied.width()).isLessThanOrEqualTo(steady.width());
    }

    @Test
    void aWormKeepsItsPicturesAndItsJointsShrinkToMatch() throws IOException {
        Bitmap head = Bitmap.of(24, 20, (x, y) -> RED | x << 8 | y);
        Bitmap segment = Bitmap.of(17, 17, (x, y) -> RED | x << 8 | y);
        Files.write(folder.resolve("head.png"), PictureFiles.encodePng(head));
        Files.write(folder.resolve("segment.png"), PictureFiles.encodePng(segment));

        toGodot(
                "squirmer",
                "--set",
                "head=" + at("head.png"),
                "--set",
                "segment=" + at("segment.png"),
                "--set",
                "joint_length=18");

        assertThat(PictureFiles.read(folder.resolve("game/squirmer/head.png")).pixels())
                .isEqualTo(head.pixels());
        assertThat(PictureFiles.read(folder.resolve("game/squirmer/segment.png"))
                        .pixels())
                .isEqualTo(segment.pixels());
        assertThat(folder.resolve("game/squirmer/worm.tscn"))
                .content()
                .contains("head_size = 1.0\n", "segment_size = 1.0\n");
        // The preview shows this segment at twice its size.
        assertThat(folder.resolve("game/squirmer/worm.gd")).content().contains("joint_length: float = 9.0");
    }

    @ParameterizedTest
    @ValueSource(ints = {53, 16, 300})
    void aCreaturesBodyIsNeverScaled(int width) throws IOException {
        Bitmap body = Bitmap.of(width, width / 2, (x, y) -> RED | (x & 0xff) << 8 | y);
        Files.write(folder.resolve("body.png"), PictureFiles.encodePng(body));

        toGodot("noodlebonk", "--set", "body=" + at("body.png"));

        assertThat(PictureFiles.read(folder.resolve("game/noodlebonk/body.png")).width())
                .isEqualTo(width);
        assertThat(Files.readString(folder.resolve("game/noodlebonk/noodlebonk.tscn"))
                        .split("\n\n", -1))
                .filteredOn(node -> node.contains("name=\"Skin\""))
                .singleElement(InstanceOfAssertFactories.STRING)
                .doesNotContainPattern("(?m)^scale = Vector2\\((?!1, 1\\))");
    }

    @Test
    void aLargeCreatureHasItsOwnPixelsInAPicture() throws IOException {
        Bitmap body = Bitmap.of(200, 80, (x, y) -> RED | (x & 0xff) << 8 | 1 + y);
        Files.write(folder.resolve("body.png"), PictureFiles.encodePng(body));

        Bitmap frame = subject("apng", "noodlebonk", "--set", "count=1", "--set", "body=" + at("body.png"));

        assertThat(IntStream.range(0, frame.width() * frame.height())
                        .map(frame.pixels()::get)
                        .distinct()
                        .count())
                .isGreaterThan(200 * 80 * 9 / 10);
    }

    @Test
    void aShadersSpriteIsNotZoomed() throws IOException {
        Bitmap frame = subject("apng", shader("", ""));

        assertThat(List.of(frame.width(), frame.height())).containsExactly(32, 24);
    }

    @Test
    void aQuadThatGrowsIsWhole() throws IOException {
        Bitmap frame = subject("apng", shader("void vertex() { VERTEX += (UV * 2.0 - 1.0) * vec2(10.0, 70.0); }", ""));

        assertThat(List.of(frame.width(), frame.height())).containsExactly(32 + 20, 24 + 140);
    }

    @Test
    void addedLightIsAsClearAsItIsDark() throws IOException {
        Bitmap frame = subject(
                "apng",
                shader(
                        "render_mode blend_add;",
                        "COLOR = vec4(UV.x < 0.25 ? 1.0 : UV.x < 0.5 ? 0.0 : 0.4, 0.0, 0.0, 1.0);"));

        assertThat(frame.pixel(2, 5)).isEqualTo(RED);
        assertThat(frame.pixel(12, 5) >>> 24).isZero();
        assertThat(frame.pixel(20, 5)).isEqualTo(0x66ff0000);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.4, 0.75})
    void aGifShowsAFaintEffectOnAsManyPixelsAsItsAlphaSays(double alpha) throws IOException {
        Bitmap frame = subject("gif", shader("", "COLOR = vec4(1.0, 0.0, 0.0, " + alpha + ");"));

        assertThat(IntStream.range(0, frame.width() * frame.height())
                                .filter(i -> frame.pixels().get(i) == RED)
                                .count()
                        / (32.0 * 24))
                .isCloseTo(alpha, within(0.04));
    }

    @Test
    void aSpriteFramesLoopsOnlyIfAsked() {
        String[] sheet = {"export", "leaf-sway", "--format", "sheet", "--fps", "1", "--out", at("a.png")};

        succeed(sheet);
        assertThat(folder.resolve("a.tres")).content().contains("\"loop\": false");
        assertThat(run(ArrayUtils.add(sheet, "--loop")).status()).isZero();
        assertThat(folder.resolve("a.tres")).content().contains("\"loop\": true");
    }

    private String[] shader(String top, String fragment) throws IOException {
        return new String[] {
            write("a.gdshader", "shader_type canvas_item;" + top + "void fragment() {" + fragment + "}"),
            "--texture",
            Fixtures.picture(folder.resolve("sprite.png"), -1).toString()
        };
    }

    /** The first frame of a transparent export. */
    private Bitmap subject(String format, String... target) throws IOException {
        String out = at(format.equals("gif") ? "a.gif" : "a.png");
        Result result = run(ArrayUtils.addAll(
                new String[] {"export", "--format", format, "--transparent", "--seconds", "0.05", "--out", out},
                target));
        assertThat(result.status()).as(result.err()).isZero();
        return Failable.get(() -> Outside.decode(Path.of(out))).frames().get(0);
    }
}
