package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glIsTexture;

import java.util.Map;
import juicebench.shaders.gl.Texture;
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
