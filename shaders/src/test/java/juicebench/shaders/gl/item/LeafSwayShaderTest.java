package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.Resources;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeafSwayShaderTest {
    private static final int BACKGROUND = 0xff203040;

    // Godot 3.2.3 rendered these frames on llvmpipe. Another driver builds slightly different mipmaps.
    @ParameterizedTest
    @CsvSource({
        "default, 0, 0.058, 0.2, 0", "default, 0.7, 0.058, 0.2, 0", "default, 3.3, 0.058, 0.2, 0",
        "strong, 0, 0.15, 0.5, -0.075", "strong, 0.7, 0.15, 0.5, -0.075", "strong, 3.3, 0.15, 0.5, -0.075"
    })
    void matchesGodot(String set, String time, double distortion, double timeScale, double offset) throws IOException {
        Bitmap godot = reference(set + "-t" + time);
        Bitmap ours = sway(reference("leaves"), 0, Double.parseDouble(time), distortion, timeScale, offset, false);

        long different = GlFixture.count(ours, (x, y) -> ours.pixel(x, y) != godot.pixel(x, y));
        System.out.println("sway " + set + " at " + time + " s: " + different + " of 4096 pixels differ from Godot");
        try (GlContext context = GlContext.open()) {
            assertThat(different).isLessThanOrEqualTo(context.renderer().contains("llvmpipe") ? 8 : 80);
        }
    }

    @Test
    void centringIsAnOffsetOfHalfTheDistortion() throws IOException {
        Bitmap centred = sway(reference("leaves"), 0, 0.7, 0.15, 0.5, 0, true);
        Bitmap godot = reference("strong-t0.7");
        Bitmap byHand = sway(reference("leaves"), 0, 0.7, 0.15, 0.5, -0.075, false);

        assertThat(GlFixture.count(centred, (x, y) -> centred.pixel(x, y) != byHand.pixel(x, y)))
                .isLessThanOrEqualTo(1);
        assertThat(GlFixture.count(centred, (x, y) -> centred.pixel(x, y) != godot.pixel(x, y)))
                .isLessThanOrEqualTo(80);
    }

    @Test
    void leavesThatFillThePictureAreNeitherClippedNorSmeared() throws IOException {
        Bitmap shifted = sway(Bitmap.of(64, 64, (x, y) -> 0xff00ff00), 20, 0, 0, 0, 0.25, false);

        assertThat(GlFixture.count(shifted, (x, y) -> shifted.pixel(x, y) == 0xff00ff00))
                .isEqualTo(64 * 64);
        assertThat(shifted.pixel(4, 4)).isEqualTo(0xff00ff00);
        assertThat(shifted.pixel(3, 4)).isEqualTo(BACKGROUND);
    }

    private static Bitmap sway(
            Bitmap leaves, int margin, double time, double distortion, double timeScale, double offset, boolean centre)
            throws IOException {
        return GlFixture.shade(
                EffectShaders.LEAF_SWAY,
                leaves,
                margin,
                BACKGROUND,
                time,
                Map.of(
                        "distortion",
                        distortion,
                        "time_scale",
                        timeScale,
                        "offset",
                        offset,
                        "auto_centre",
                        centre ? 1.0 : 0.0,
                        "noise_a",
                        reference("noise-a"),
                        "noise_b",
                        reference("noise-b")));
    }

    private static Bitmap reference(String name) throws IOException {
        return PictureFiles.decode(Resources.bytes(LeafSwayShaderTest.class, "/godot/leaf-sway/" + name + ".png"));
    }
}
