package juicebench.scenes.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Optional;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanvasItemTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final int WHITE = 0xffffffff;
    private static final ShaderParams OUTLINE = new ShaderParams(EffectShaders.OUTLINE);
    private static final Bitmap SQUARE = Bitmap.of(12, 12, (x, y) -> x >= 4 && x < 8 && y >= 4 && y < 8 ? WHITE : 0);

    private final GlContext context = GlContext.open();
    private final Canvas canvas = new Canvas();
    private final Assets assets = new Assets(file -> Optional.empty());

    @AfterEach
    void close() {
        canvas.close();
        context.close();
    }

    @Test
    void aTurnedFrameOfASheetAndTwoOutlinesShareAFrameAndCompileOnce() throws BadValueException {
        // Three frames of 8 by 4, and each pixel has a colour of its own.
        Bitmap sheet = Bitmap.of(24, 4, (x, y) -> 0xff000000 | (10 * x) << 16 | (60 * y) << 8 | 7);
        Material swap = material(shader("COLOR.rgb = COLOR.bgr;"), Values.NONE);
        for (int number = 0; number < 3; number++) {
            int left = 8 * number;
            Material thin = outline(1, RED);
            Material thick = outline(2 + number % 2, BLUE);
            Bitmap frame = canvas.paint(40, 12, () -> {
                        canvas.item(sheet)
                                .region(new Box(left, 0, 8, 4))
                                .centred()
                                .at(6, 6)
                                .turn(90)
                                .material(swap, 0)
                                .draw();
                        canvas.item(SQUARE).at(14, 0).material(thin, 0).draw();
                        canvas.item(SQUARE).at(28, 0).material(thick, 0).draw();
                    })
                    .toBitmap();

            // A quarter turn clockwise takes the frame's top row to the right-hand column.
            assertThat(part(frame, 0).pixels())
                    .isEqualTo(Bitmap.of(
                                    12,
                                    12,
                                    (x, y) -> x >= 4 && x < 8 && y >= 2 && y < 10
                                            ? (Integer.reverseBytes(sheet.pixel(left + y - 2, 7 - x)) >>> 8)
                                                    | 0xff000000
                                            : 0)
                            .pixels());
            assertThat(part(frame, 14).pixels()).isEqualTo(outlined(1, RED).pixels());
            assertThat(part(frame, 28).pixels())
                    .isEqualTo(outlined(2 + number % 2, BLUE).pixels());
            assertThat(canvas.compilations())
                    .as("one for each shader, whatever its values")
                    .isEqualTo(2);
        }
    }

    @Test
    void aShaderSeesTheRegionAsGodotGivesIt() {
        Material uv = material(shader("COLOR = vec4(UV.x, REGION_RECT.x, REGION_RECT.z, 1.0);"), Values.NONE);
        Bitmap frame = canvas.paint(
                        1,
                        1,
                        () -> canvas.item(Bitmap.solid(WHITE).enlarged(5))
                                .region(new Box(3, 0, 1, 1))
                                .material(uv, 0)
                                .draw())
                .toBitmap();
        int pixel = frame.pixel(0, 0);
        assertThat((pixel >> 16) & 0xff).as("UV runs over the whole sheet").isCloseTo(179, within(1));
        assertThat(pixel & 0xffff).isEqualTo(153 << 8 | 51);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChildMovesTurnsAndScalesWithAllThatHoldsIt(boolean shaded) {
        Material plain = material(shader(""), Values.NONE);
        Bitmap frame = canvas.paint(
                        40,
                        40,
                        () -> canvas.group()
                                .at(30, 5)
                                .turn(90)
                                .holding(() -> canvas.group()
                                        .at(4, 0)
                                        .scale(2, 3)
                                        .holding(() -> {
                                            CanvasItem child = canvas.item(Bitmap.solid(GREEN))
                                                    .at(1, 2)
                                                    .scale(5, 1);
                                            (shaded ? child.material(plain, 0) : child).draw();
                                        })))
                .toBitmap();
        // In the outer item it spans 6 to 16 across and 6 to 9 down.
        assertThat(SceneFixture.boundsOf(frame, GREEN)).isEqualTo(new Box(21, 11, 3, 10));
    }

    @Test
    void clipsNestAndEndWithTheirDrawing() {
        Bitmap frame = canvas.paint(
                        20,
                        20,
                        () -> canvas.clip(new Box(2, 2, 10, 10), () -> {
                            canvas.clip(
                                    new Box(8, 0, 12, 5),
                                    () -> canvas.item(Bitmap.solid(RED))
                                            .over(canvas.whole())
                                            .draw());
                            canvas.item(Bitmap.solid(BLUE))
                                    .over(new Box(0, 9, 20, 11))
                                    .draw();
                        }))
                .toBitmap();
        assertThat(SceneFixture.boundsOf(frame, RED)).isEqualTo(new Box(8, 2, 4, 3));
        assertThat(SceneFixture.boundsOf(frame, BLUE)).isEqualTo(new Box(2, 9, 10, 3));
    }

    private static ShaderParams shader(String fragment) {
        return new ShaderParams(
                GodotShader.parse("own.gdshader", "shader_type canvas_item;\nvoid fragment() {" + fragment + "}")
                        .as(Generation.GODOT_4));
    }

    private Material material(ShaderParams shader, Values values) {
        return Material.of(shader, values, assets, Generation.GODOT_4, Sampling.NEAREST);
    }

    private Material outline(int width, int ink) throws BadValueException {
        return material(
                OUTLINE,
                Values.NONE
                        .read(OUTLINE.all().get(0), width, Path.of(""))
                        .read(OUTLINE.all().get(1), Colours.format(ink), Path.of("")));
    }

    /** The square is wider than these outlines, so its eight shifted copies fill a larger square. */
    private static Bitmap outlined(int width, int ink) {
        return Bitmap.of(
                12,
                12,
                (x, y) -> SQUARE.pixel(x, y) != 0
                        ? WHITE
                        : Math.max(Math.abs(x - 5.5), Math.abs(y - 5.5)) < 2 + width ? ink : 0);
    }

    private static Bitmap part(Bitmap frame, int left) {
        return Bitmap.of(12, 12, (x, y) -> frame.pixel(left + x, y));
    }
}
