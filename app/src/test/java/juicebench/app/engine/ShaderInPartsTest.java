package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Lineup;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A shader on a large picture is drawn in parts, and cannot tell. */
class ShaderInPartsTest {
    private static final int WIDTH = 4100;
    private static final int HEIGHT = 4110;
    private static final Sprite LARGE = Sprite.of(Bitmap.of(WIDTH, HEIGHT, (x, y) -> 0xff000000 | (x + 3 * y)));

    // The low bits of its place on the screen, each way by another built-in, and of its texel.
    private static final String PLACES = """
            shader_type canvas_item;
            void fragment() {
                vec2 at = floor(vec2(FRAGCOORD.x, SCREEN_UV.y / SCREEN_PIXEL_SIZE.y));
                COLOR = vec4(mod(at, 256.0) / 255.0, texture(TEXTURE, UV).b, 1.0);
            }
            """;

    @TempDir
    Path folder;

    private final Assets assets = new Assets(file -> Optional.of(LARGE));

    @ParameterizedTest
    @ValueSource(strings = {"3", "4"})
    void eachBandKnowsItsPlaceOnTheScreen(String godot) throws Exception {
        Bitmap frame = StillRenderer.renderOne(onLargePicture(PLACES, godot), 0, assets);

        for (int y : new int[] {0, 127, 128, 2077, HEIGHT - 1}) {
            int fromOrigin = godot.equals("3") ? HEIGHT - 1 - y : y;
            assertThat(frame.row(y))
                    .isEqualTo(IntStream.range(0, WIDTH)
                            .map(x -> placeOf(x, fromOrigin, x + 3 * y))
                            .toArray());
        }
    }

    @Test
    void aShrunkPartShowsEveryFewPixelsOfTheFrame() throws Exception {
        GlContext context = GlContext.open();
        try (context;
                PlayheadRenderer renderer = new PlayheadRenderer();
                Playhead playhead = new Playhead(onLargePicture(PLACES, "4"), assets)) {
            assertThat(playhead.prefersParts()).isTrue();
            assertThat(renderer.draw(playhead, new Detail(3, Optional.of(new Box(100, 700, 20, 10))))
                            .plain()
                            .toBitmap()
                            .pixels())
                    .isEqualTo(Bitmap.of(
                                    20,
                                    10,
                                    (x, y) -> placeOf(301 + 3 * x, 2101 + 3 * y, 301 + 3 * x + 3 * (2101 + 3 * y)))
                            .pixels());
        }
    }

    @Test
    void anOutsizeFrameIsShownFromFewerPixelsAndCapturedWhole() throws Exception {
        Document document = onLargePicture("""
                shader_type canvas_item;
                uniform sampler2D screen : hint_screen_texture;
                void fragment() { COLOR = vec4(step(3000.0, FRAGCOORD.x), step(1.0, 4099.0 * SCREEN_PIXEL_SIZE.x), 0.0, 1.0); }
                """, "4");
        ViewRequest request = new ViewRequest(
                41, 41, List.of(new Box(0, 0, 1, 1)), List.of(0), false, false, false, Optional.of(new Vec(3000, 7)));
        GlContext context = GlContext.open();
        try (context;
                Scaler scaler = new Scaler();
                OpenScene scene = new OpenScene(new Lineup(document, 0, List.of()), assets)) {
            LiveFrame.Picture shown =
                    scene.draw(request, scaler, new FrameSlot()).pictures().get(0);

            assertThat(shown.colour()).hasValue(0xffff0000);
            assertThat(shown.pixels())
                    .isEqualTo(Bitmap.of(41, 41, (x, y) -> x < 30 ? 0xff000000 : 0xffff0000)
                            .pixels());
            assertThat(scene.stills(List.of(0)).get(0).width()).isEqualTo(WIDTH);
        }
    }

    @Test
    void theCoarseGhostOfAnOutsizeFrameLiesWhereTheSubjectWas() throws Exception {
        Document document = onLargePicture("""
                shader_type canvas_item;
                void fragment() { COLOR = vec4(1.0, 0.0, 0.0, step(0.75, TIME < 0.11 ? UV.x : 1.0 - UV.x)); }
                """, "4");
        GlContext context = GlContext.open();
        try (context;
                Canvas canvas = new Canvas(Set.of(Layer.SUBJECT));
                Ghosts ghosts = new Ghosts();
                Playhead playhead = new Playhead(document, assets)) {
            playhead.seek(6);
            ghosts.watch(playhead, 9);
            playhead.seek(9);

            Target shown = ghosts.over(playhead.draw(canvas), playhead, Detail.whole(1));

            assertThat(shown.pixel(3 * WIDTH / 4 + 6, HEIGHT - 2)).isEqualTo(0x70ff0000);
            assertThat(shown.pixel(3 * WIDTH / 4 - 6, HEIGHT - 2)).isZero();
            assertThat(shown.pixel(0, 0)).isEqualTo(0xffff0000);
        }
    }

    @Test
    void anEndlessLoopIsFoundInItsBand() throws Exception {
        Document document = onLargePicture("""
                shader_type canvas_item;
                void fragment() {
                    while (FRAGCOORD.y == 300.5 && FRAGCOORD.x == 7.5) { COLOR.r += 0.1; }
                }
                """, "4");

        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> StillRenderer.renderOne(document, 0, assets))
                .withMessageContaining("this loop");
    }

    @Test
    void oneThatReadsTheScreenIsDrawnWhole() throws Exception {
        Document document = onLargePicture("""
                shader_type canvas_item;
                uniform sampler2D screen : hint_screen_texture;
                void fragment() { COLOR = vec4(texture(screen, 1.0 - SCREEN_UV).rgb, 1.0); }
                """, "4");
        document = document.read(document.param("stage.backdrop").orElseThrow(), "large.png", folder);

        int mirrored = StillRenderer.renderOne(document, 0, assets).pixel(WIDTH - 1 - 100, 0);

        assertThat(mirrored).isEqualTo(LARGE.first().pixel(100, HEIGHT - 1));
    }

    private static int placeOf(int x, int y, int texel) {
        return 0xff000000 | ((x & 0xff) << 16) | ((y & 0xff) << 8) | (texel & 0xff);
    }

    private Document onLargePicture(String code, String godot) throws Exception {
        Document document = Document.defaults(new ShaderScene(folder.resolve("a.gdshader")))
                .running(ShaderScene.BLANK, GodotShader.parse("a.gdshader", code), true);
        for (Map.Entry<String, String> setting : Map.of(
                        "texture", "large.png", "layout", "texture", "filter", "nearest", "godot", godot)
                .entrySet()) {
            document = document.read(
                    document.param("stage." + setting.getKey()).orElseThrow(), setting.getValue(), folder);
        }
        return document;
    }
}
