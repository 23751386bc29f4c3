package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.Resources;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutlineShaderTest {
    private static final int BACKGROUND = 0xff6080a0;
    private static final int INK = 0xff101020;

    // Godot 3.2.3 rendered these. Drivers round a half-transparent pixel's blend differently, by one level.
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void classicMatchesGodot(int width) throws IOException {
        Bitmap godot = reference("width" + width + "-opaque");
        Bitmap ours = outlined(reference("sprite"), width, 0);
        assertThat(GlFixture.count(
                        ours,
                        (x, y) -> IntStream.of(0, 8, 16, 24)
                                .anyMatch(shift -> Math.abs(((ours.pixel(x, y) >> shift) & 0xff)
                                                - ((godot.pixel(x, y) >> shift) & 0xff))
                                        > 1)))
                .isZero();
        System.out.println(
                "outline " + width + ": " + GlFixture.count(ours, (x, y) -> ours.pixel(x, y) != godot.pixel(x, y))
                        + " of 576 pixels differ from Godot");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2, 3, 4, 5.3, 6, 7, 8})
    void solidLeavesNoGapRoundAnAntennaOfOnePixel(double width) {
        Bitmap antenna =
                Bitmap.of(40, 48, (x, y) -> y >= 12 && y < 36 && x == Math.max(16, 40 - y) - 1 ? 0xffffffff : 0);
        Bitmap solid = outlined(antenna, width, 1);
        Bitmap classic = outlined(antenna, width, 0);

        assertThat(GlFixture.count(
                        solid, (x, y) -> distance(antenna, x, y) <= width && solid.pixel(x, y) == BACKGROUND))
                .isZero();
        assertThat(GlFixture.count(
                        solid, (x, y) -> distance(antenna, x, y) > width + 0.5 && solid.pixel(x, y) != BACKGROUND))
                .isZero();
        assertThat(GlFixture.count(solid, (x, y) -> solid.pixel(x, y) == 0xffffffff))
                .isEqualTo(24);
        if (width >= 2) {
            assertThat(classic.pixel(14, 30)).as("the gap that classic leaves").isEqualTo(BACKGROUND);
        }
    }

    private static double distance(Bitmap shape, int x, int y) {
        return IntStream.range(0, shape.width() * shape.height())
                .filter(i -> shape.pixels().get(i) != 0)
                .mapToDouble(i -> Math.hypot(i % shape.width() - x, Math.floorDiv(i, shape.width()) - y))
                .min()
                .orElseThrow();
    }

    private static Bitmap outlined(Bitmap picture, double width, double mode) {
        return GlFixture.shade(
                EffectShaders.OUTLINE, picture, 0, BACKGROUND, 0, Map.of("width", width, "mode", mode, "color", INK));
    }

    private static Bitmap reference(String name) throws IOException {
        return PictureFiles.decode(Resources.bytes(OutlineShaderTest.class, "/godot/outline/" + name + ".png"));
    }
}
