package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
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
                ItemRenderer items = new ItemRenderer()) {
            target.clear();
            items.watchEveryPixel();
            ItemMaterial material = material(shader, set);
            items.drawOn(target, () -> {
                items.item(Bitmap.solid(background)).over(target.whole()).draw();
                items.item(picture)
                        .centred()
                        .over(new Box(margin, margin, picture.width(), picture.height()))
                        .material(material, seconds)
                        .draw();
            });
            assertThat(glGetError()).isZero();
            return target.toBitmap();
        }
    }

    static ItemMaterial material(GodotShader shader, Map<String, Object> set) {
        return new ItemMaterial() {
            @Override
            public GodotShader shader() {
                return shader;
            }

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
            public Sample picture(Uniform sampler, int element) {
                return new Sample((Bitmap) set.get(sampler.name()), Sampling.of(sampler));
            }
        };
    }

    static long count(Bitmap bitmap, BiPredicate<Integer, Integer> test) {
        return IntStream.range(0, bitmap.width() * bitmap.height())
                .filter(i -> test.test(i % bitmap.width(), i / bitmap.width()))
                .count();
    }
}
