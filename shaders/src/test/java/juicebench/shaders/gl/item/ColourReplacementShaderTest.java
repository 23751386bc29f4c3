package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.Test;

class ColourReplacementShaderTest {
    private static final Map<String, Object> PALETTE = Map.of(
            "primary_1",
            0xff0000ff,
            "primary_2",
            0xff112233,
            "secondary_1",
            0xff445566,
            "secondary_2",
            0xff778899,
            "accent_1",
            0xffaabbcc,
            "accent_2",
            0xffddeeff);
    // Red becomes another key, which must not be replaced in its turn.
    private static final Map<Integer, String> KEYS = Map.of(
            0xffff0000,
            "primary_1",
            0xff0000ff,
            "primary_2",
            0xff00ff00,
            "secondary_1",
            0xffffff00,
            "secondary_2",
            0xff00ffff,
            "accent_1",
            0xffff00ff,
            "accent_2");

    @Test
    void replacesTheSixKeysAndNoColourBesideThem() {
        int[] levels = {0, 1, 2, 127, 128, 253, 254, 255};
        Bitmap cube = Bitmap.of(64, 8, (x, y) -> 0xff000000 | levels[x / 8] << 16 | levels[x % 8] << 8 | levels[y]);
        Bitmap expected = Bitmap.of(
                64,
                8,
                (x, y) -> KEYS.containsKey(cube.pixel(x, y))
                        ? (Integer) PALETTE.get(KEYS.get(cube.pixel(x, y)))
                        : cube.pixel(x, y));

        Bitmap ours = GlFixture.shade(EffectShaders.COLOUR_REPLACEMENT, cube, 0, 0xff000000, 0, PALETTE);

        assertThat(ours.pixels()).isEqualTo(expected.pixels()).isNotEqualTo(cube.pixels());
    }

    @Test
    void aTransparentKeyStaysTransparent() {
        assertThat(GlFixture.shade(
                                EffectShaders.COLOUR_REPLACEMENT, Bitmap.solid(0x00ff0000), 0, 0xff203040, 0, PALETTE)
                        .pixel(0, 0))
                .isEqualTo(0xff203040);
    }
}
