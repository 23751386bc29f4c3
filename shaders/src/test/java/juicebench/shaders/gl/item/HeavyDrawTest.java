package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.Test;

/** A heavy frame goes to the driver in batches, which change no pixel. */
class HeavyDrawTest {
    private static final int SIDE = 256;
    private static final int LAYERS = 512;

    private final AtomicInteger batches = new AtomicInteger();

    @Test
    void aFrameOfLargeSpritesCanBeGivenUpAndTheNextIsWhole() {
        try (GlContext unused = GlContext.open();
                Target target = new Target(SIDE, SIDE);
                ItemRenderer items = new ItemRenderer()) {
            Bitmap white = Bitmap.solid(-1);
            Supplier<Bitmap> stairs = () -> {
                target.clear();
                items.drawOn(target, () -> {
                    for (int layer = 0; layer < LAYERS; layer++) {
                        int left = layer / 2;
                        items.item(white)
                                .over(new Box(left, 0, SIDE, SIDE))
                                .tint(0xff000000 | left)
                                .draw();
                    }
                });
                return target.toBitmap();
            };
            assertThatThrownBy(() -> Cancellation.supplyDuring(() -> true, stairs))
                    .isInstanceOf(CancellationException.class);
            items.endFrame();

            assertThat(counted(stairs).hasPixelsOf(Bitmap.of(SIDE, SIDE, (x, y) -> 0xff000000 | x)))
                    .isTrue();
            assertThat(batches).hasValue(2);
        }
    }

    @Test
    void largeInstancesKeepTheirOrderOverSeveralBatches() {
        float[] numbers = new float[Instances.STRIDE * SIDE];
        for (int left = 0; left < SIDE; left++) {
            float[] one = {SIDE, 0, 0, SIDE, left, 0, left, 0, 0, 0, left / 255f, 1};
            System.arraycopy(one, 0, numbers, Instances.STRIDE * left, one.length);
        }
        ItemMaterial plain =
                GlFixture.material(GodotShader.parse("plain.gdshader", "shader_type canvas_item;"), Map.of());
        try (GlContext unused = GlContext.open();
                Target target = new Target(SIDE, SIDE);
                ItemRenderer items = new ItemRenderer()) {
            Bitmap frame = counted(() -> {
                target.clear();
                items.drawOn(
                        target,
                        () -> items.item(Bitmap.solid(-1))
                                .asNode(new Box(0, 0, 1, 1), Transform.IDENTITY, Transform.IDENTITY)
                                .instances(new Instances(numbers, SIDE))
                                .material(plain, 0)
                                .draw());
                return target.toBitmap();
            });

            assertThat(frame.hasPixelsOf(Bitmap.of(SIDE, SIDE, (x, y) -> 0xff000000 | x)))
                    .isTrue();
            assertThat(batches).hasValue(4);
        }
    }

    @Test
    void aShaderWithALongLoopIsDrawnInTilesThatLeaveNoSeam() {
        GodotShader slow = GodotShader.parse("slow.gdshader", """
                shader_type canvas_item;
                uniform int rounds = 600;
                void fragment() {
                    float sum = 0.0;
                    for (int i = 0; i < rounds; i++) { sum += 1.0; }
                    COLOR = vec4(vec3(sum / float(rounds)), 0.5);
                }
                """);

        Bitmap frame = counted(() -> GlFixture.shade(slow, Bitmap.solid(-1).enlarged(100), 0, 0xff000000, 0, Map.of()));

        assertThat(batches).hasValueGreaterThan(4);
        assertThat(frame.pixel(0, 0) & 0xff).isBetween(127, 128);
        assertThat(GlFixture.count(frame, (x, y) -> frame.pixel(x, y) != frame.pixel(0, 0)))
                .isZero();
    }

    @Test
    void aLargePictureGoesInAndOutInStripsUnchanged() {
        Random random = new Random(1);
        Bitmap picture = Bitmap.of(2000, 600, (x, y) -> 0xff000000 | random.nextInt());
        GodotShader plain = GodotShader.parse("plain.gdshader", "shader_type canvas_item;");

        assertThat(GlFixture.shade(plain, picture, 0, 0, 0, Map.of()).hasPixelsOf(picture))
                .isTrue();
    }

    private Bitmap counted(Supplier<Bitmap> drawing) {
        return Cancellation.supplyDuring(() -> batches.incrementAndGet() < 0, drawing);
    }
}
