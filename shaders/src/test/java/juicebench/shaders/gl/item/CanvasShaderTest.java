package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.IntBuffer;
import java.util.Map;
import java.util.stream.IntStream;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;

class CanvasShaderTest {
    private static final Bitmap PICTURE = Bitmap.of(2, 2, (x, y) -> 0xff336699);

    @Test
    void colourStartsAsThePictureAndUvRunsDown() {
        Bitmap drawn = shade("void fragment() { COLOR.r = step(0.5, UV.y); }");

        assertThat(drawn.pixel(0, 0)).isEqualTo(0xff006699);
        assertThat(drawn.pixel(0, 1)).isEqualTo(0xffff6699);
    }

    @Test
    void namesThatGlslReservesAreTheShadersToUse() {
        Bitmap drawn = shade("""
                uniform float input = 1.0;
                const float half = 0.0;
                varying flat float sample;
                float noise2(float filter) { float distance = filter; return distance; }
                void drop() { discard; }
                void vertex() { sample = noise2(input); }
                void fragment() {
                    vec4 output = vec4(sample, half, distance(0.0, 1.0), 1.0);
                    if (UV.x > 0.5) { drop(); }
                    COLOR = output;
                }""");

        assertThat(drawn.pixel(0, 0)).isEqualTo(0xffff00ff);
        assertThat(drawn.pixel(1, 0)).isEqualTo(0xff808080);
    }

    @ParameterizedTest
    @CsvSource({
        "blend_mix, 0x33",
        "blend_add, 0xb3",
        "blend_mul, 0x1a",
        "blend_premul_alpha, 0x33",
        "blend_disabled, 0x33"
    })
    void blendsAsTheRenderModeSays(String mode, String red) {
        assertThat((shade("render_mode " + mode + ";").pixel(0, 0) >> 16) & 0xff)
                .isCloseTo(Integer.decode(red), within(1));
    }

    @Test
    void aVertexColourTintsALargePictureEvenly() {
        GodotShader shader = GodotShader.parse(
                "a.gdshader",
                "shader_type canvas_item; render_mode blend_premul_alpha; void vertex() { COLOR = vec4(0.2, 1.0, 0.6, 1.0); }");
        Bitmap drawn = GlFixture.shade(shader, Bitmap.of(300, 200, (x, y) -> -1), 0, 0xff000000, 0, Map.of());

        assertThat(GlFixture.count(drawn, (x, y) -> drawn.pixel(x, y) != 0xff33ff99))
                .isZero();
    }

    @Test
    void aCompilerErrorHasTheShadersOwnLineAndName() {
        assertThatThrownBy(() -> shade("\n/* two\nlines */ void fragment() {\n\n  COLOR = glow;\n}"))
                .isInstanceOf(ShaderException.class)
                .hasMessageStartingWith("test.gdshader, line 5:")
                .hasMessageContaining("glow")
                .hasMessageNotContaining("gd0");
    }

    @Test
    void scalingKeepsPixelsSquare() {
        Bitmap checks = Bitmap.of(4, 3, (x, y) -> (x + y) % 2 == 0 ? 0xff000000 | (y << 16) : 0xffffffff);
        try (GlContext unused = GlContext.open();
                Target frame = new Target(4, 3);
                ItemRenderer items = new ItemRenderer();
                Scaler scaler = new Scaler()) {
            frame.clear();
            items.drawOn(frame, items.item(checks)::draw);

            for (int zoom = 1; zoom <= 4; zoom++) {
                IntBuffer whole = BufferUtils.createIntBuffer(12 * zoom * zoom);
                scaler.read(frame, frame.whole(), 4 * zoom, 3 * zoom, whole);
                assertThat(whole).isEqualTo(checks.enlarged(zoom).pixels());
            }
            IntBuffer uneven = BufferUtils.createIntBuffer(30);
            scaler.read(frame, frame.whole(), 10, 3, uneven);
            assertThat(IntStream.range(0, 10)
                            .map(x -> (uneven.get(x) & 0xff) / 100)
                            .toArray())
                    .containsExactly(0, 0, 1, 2, 2, 0, 0, 1, 2, 2);
        }
    }

    private static Bitmap shade(String body) {
        return GlFixture.shade(
                GodotShader.parse("test.gdshader", "shader_type canvas_item;" + body),
                PICTURE,
                0,
                0xff808080,
                0,
                Map.of());
    }

    @Test
    void inGodot3ABuiltInFunctionWinsOverTheShadersOwn() {
        GodotShader shader = GodotShader.parse(
                        "a.shader",
                        "shader_type canvas_item; float round(float a) { return 0.0; } void fragment() { COLOR = vec4(round(0.8)); }")
                .as(Generation.GODOT_3);
        assertThat(GlFixture.shade(shader, PICTURE, 0, 0xff000000, 0, Map.of()).pixel(0, 0))
                .isEqualTo(-1);
    }
}
