package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glGetTexImage;
import static org.lwjgl.opengl.GL33C.glIsTexture;

import java.nio.IntBuffer;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.Test;

class PictureTexturesTest {
    private final Bitmap picture = Bitmap.solid(0x80ff0000);

    @Test
    void aTextureIsSharedInItsContextUntilItsLastUserStops() {
        try (GlContext unused = GlContext.open();
                PictureTextures first = new PictureTextures();
                PictureTextures second = new PictureTextures()) {
            Texture texture = first.plain(picture);
            assertThat(second.plain(picture)).isSameAs(texture);

            drawNothing(first);
            assertThat(glIsTexture(texture.id)).isTrue();
            drawNothing(second);
            assertThat(glIsTexture(texture.id)).isFalse();
        }
    }

    @Test
    void oneIsKeptThroughAPartThatHadToLeaveItsItemOut() {
        GodotShader reader = GodotShader.parse(
                "a.gdshader",
                "shader_type canvas_item; uniform sampler2D s : hint_screen_texture; void fragment() { COLOR = texture(s, UV); }");
        try (GlContext unused = GlContext.open();
                Target target = new Target(1, 1);
                ItemRenderer items = new ItemRenderer()) {
            Texture texture = items.straight(picture);
            items.endFrame();
            items.drawOn(
                    target,
                    new ScreenPart(new Box(0, 0, 2, 2), target.whole()),
                    1,
                    items.item(picture).material(GlFixture.material(reader, Map.of()), 0)::draw);
            items.endFrame();

            assertThat(items.straight(picture)).isSameAs(texture);
        }
    }

    @Test
    void theNextContextOfAThreadGetsItsOwn() {
        Texture left;
        try (GlContext unused = GlContext.open()) {
            left = new PictureTextures().plain(picture);
        }
        try (GlContext unused = GlContext.open();
                PictureTextures textures = new PictureTextures()) {
            assertThat(textures.plain(picture)).isNotSameAs(left);
        }
    }

    @Test
    void aSpriteAndAShaderShareALargePicture() {
        Bitmap large = picture.enlarged(4097);
        try (GlContext unused = GlContext.open();
                PictureTextures textures = new PictureTextures()) {
            assertThat(textures.plain(large)).isSameAs(textures.straight(large));
        }
    }

    @Test
    void anotherContextGetsALargePictureWithoutReadingItAndKeepsItAlone() throws Exception {
        Bitmap large = Bitmap.of(4100, 4100, (x, y) -> x < 2050 ? 0xffff4000 : 0xff0040ff);
        ExecutorService first = Executors.newSingleThreadExecutor();
        GlContext context = first.submit(GlContext::open).get();
        Texture offered = first.submit(() -> Texture.straight(large)).get();
        try (GlContext second = GlContext.open();
                // Reading a large picture would be given up.
                Texture taken = Cancellation.supplyDuring(
                        () -> second.renderer().startsWith("llvmpipe"), () -> Texture.straight(large))) {
            first.submit(() -> {
                        offered.close();
                        context.close();
                    })
                    .get();

            assertThat(texelsOf(taken, 0, 4100)).isEqualTo(large.pixels());
            taken.bind(0, Sampling.LINEAR.withMipmaps(true));
            assertThat(texelsOf(taken, 0, 4100)).isEqualTo(large.pixels());
            assertThat(texelsOf(taken, 1, 2050)).isEqualTo(large.halved().pixels());
        } finally {
            first.shutdown();
        }
    }

    private static IntBuffer texelsOf(Texture texture, int level, int side) {
        int[] texels = new int[side * side];
        glBindTexture(GL_TEXTURE_2D, texture.id);
        glGetTexImage(GL_TEXTURE_2D, level, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, texels);
        return IntBuffer.wrap(texels);
    }

    @Test
    void oneDrawCanReadAPictureInThreeWays() {
        Bitmap ramp = new Bitmap(2, 1, new int[] {0xff000000, 0xffffffff});
        GodotShader shader = GodotShader.parse("a.gdshader", """
                shader_type canvas_item;
                uniform sampler2D blended : filter_linear;
                uniform sampler2D tiled : filter_nearest, repeat_enable;
                void fragment() {
                    COLOR = vec4(texture(TEXTURE, vec2(1.25)).r, texture(blended, vec2(0.375)).r, texture(tiled, vec2(1.25)).r, 1.0);
                }
                """);

        assertThat(GlFixture.shade(shader, ramp, 0, 0, 0, Map.of("blended", ramp, "tiled", ramp))
                        .pixel(0, 0))
                .isEqualTo(0xffff4000);
    }

    private static void drawNothing(PictureTextures textures) {
        textures.endFrame();
        textures.endFrame();
    }
}
