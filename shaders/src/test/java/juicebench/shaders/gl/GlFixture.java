package juicebench.shaders.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.picture.Bitmap;

/** Draws Godot shaders on a real context. */
final class GlFixture {
    private GlFixture() {}

    /** The picture through the shader, on an opaque background that is {@code margin} pixels larger on each side. */
    static Bitmap shade(
            GodotShader shader, Bitmap picture, int margin, int background, double seconds, Map<String, Object> set) {
        try (GlContext unused = GlContext.open();
                Target target = new Target(picture.width() + 2 * margin, picture.height() + 2 * margin);
                SpriteBatch batch = new SpriteBatch();
                CanvasShader compiled = new CanvasShader(shader)) {
            target.clear();
            batch.aim(target.whole());
            batch.sprite(Texture.premultiplied(Bitmap.solid(background)))
                    .scale(target.width(), target.height())
                    .draw();
            batch.flush();
            CanvasShader.Material material = new CanvasShader.Material() {
                @Override
                public List<Double> numbers(Uniform uniform) {
                    if (set.get(uniform.name()) instanceof Integer colour) {
                        return IntStream.of(16, 8, 0, 24)
                                .limit(uniform.initial().size())
                                .mapToObj(shift -> ((colour >> shift) & 0xff) / 255.0)
                                .toList();
                    }
                    return set.get(uniform.name()) instanceof Double number
                            ? Collections.nCopies(uniform.initial().size(), number)
                            : uniform.initial();
                }

                @Override
                public CanvasShader.Reading picture(Uniform sampler, int element) {
                    return new CanvasShader.Reading(
                            Texture.straight((Bitmap) set.get(sampler.name())), Sampling.of(sampler));
                }
            };
            compiled.draw(
                    target,
                    SpriteNode.plain(
                            Texture.straight(picture), new Box(margin, margin, picture.width(), picture.height())),
                    material,
                    seconds,
                    true);
            assertThat(glGetError()).isZero();
            return target.toBitmap();
        }
    }

    static long count(Bitmap bitmap, BiPredicate<Integer, Integer> test) {
        return IntStream.range(0, bitmap.width() * bitmap.height())
                .filter(i -> test.test(i % bitmap.width(), i / bitmap.width()))
                .count();
    }
}
