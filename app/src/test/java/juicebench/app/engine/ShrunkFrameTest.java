package juicebench.app.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import juicebench.app.Fixtures;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A shader that reads the screen looks in a preview as it does at full size. */
class ShrunkFrameTest {
    private static final int SHRINK = 3;
    // Whole pixels of the shrunk frame, and unlike from top to bottom.
    private static final Bitmap SQUARES = Bitmap.of(
            960, 540, (x, y) -> 0xff000000 | ((x / 60 + y / 60) % 2 * 0xff0000) | ((y / 60 * 28) << 8) | (x / 60 * 16));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 | filter_linear        | texture(screen, 1.0 - SCREEN_UV)
            4 | filter_linear        | texelFetch(screen, ivec2(FRAGCOORD.xy), 0).gbra
            4 | filter_linear        | texture(screen, SCREEN_UV + 60.0 / vec2(textureSize(screen, 0)))
            4 | filter_linear_mipmap | textureLod(screen, SCREEN_UV, 3.0)
            3 |                      | texelFetch(SCREEN_TEXTURE, ivec2(FRAGCOORD.xy), 0).gbra
            3 |                      | textureLod(SCREEN_TEXTURE, SCREEN_UV, 3.0)
            """)
    void eachPixelIsTheOneInItsMiddle(String godot, String filter, String colour) throws Exception {
        String uniform = godot.equals("4") ? "uniform sampler2D screen : hint_screen_texture, " + filter + ";" : "";
        String code = "shader_type canvas_item; " + uniform + " void fragment() { COLOR = " + colour + "; }";
        Document document = Document.defaults(new ShaderScene(folder.resolve("a.gdshader")))
                .running(ShaderScene.BLANK, GodotShader.parse("a.gdshader", code), true);
        document = document.read(document.param("stage.godot").orElseThrow(), godot, folder);
        document = document.read(document.param("stage.backdrop").orElseThrow(), "squares.png", folder);
        GlContext context = GlContext.open();
        try (context;
                PlayheadRenderer renderer = new PlayheadRenderer();
                Playhead playhead = new Playhead(document, new Assets(file -> Optional.of(Sprite.of(SQUARES))))) {
            Bitmap whole = renderer.draw(playhead, Detail.whole(1)).shown().toBitmap();
            Bitmap shrunk =
                    renderer.draw(playhead, Detail.whole(SHRINK)).shown().toBitmap();

            assertThat(whole.hasPixelsOf(SQUARES)).as("the shader shows").isFalse();
            int worst = 0;
            for (int y = 0; y < shrunk.height(); y++) {
                for (int x = 0; x < shrunk.width(); x++) {
                    worst = Math.max(
                            worst, Fixtures.distance(shrunk.pixel(x, y), whole.pixel(SHRINK * x + 1, SHRINK * y + 1)));
                }
            }
            assertThat(worst).isLessThanOrEqualTo(2);
        }
    }
}
