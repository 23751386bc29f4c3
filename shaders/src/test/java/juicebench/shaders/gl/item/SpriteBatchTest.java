package juicebench.shaders.gl.item;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Large enough to span many of a software renderer's tiles, since it has separate code for whole ones. */
class SpriteBatchTest {
    private static final int WIDTH = 300;
    private static final int HEIGHT = 200;
    private static final int GROUND = 0xff305070;
    private static final Bitmap PICTURE = Bitmap.of(
            WIDTH, HEIGHT, (x, y) -> (List.of(0, 128, 255).get(x / 7 % 3) << 24) | ((x * y * 0x1f3d5b) & 0xffffff));

    @ParameterizedTest
    @CsvSource({
        "ffffffff, 0, 1",
        "ffa9bccc, 0, 1",
        "b01b1830, 0, 1",
        "ffffb060, 0, 1.8",
        "ffffffff, 80c0d0ff, 1",
        "5cffffff, ff1c1a48, 1"
    })
    void everyPixelFollowsTheBlendingRule(String tintText, String washText, double brightness) {
        followsTheBlendingRule(PICTURE, tintText, washText, brightness);
    }

    @ParameterizedTest
    @CsvSource({"ffffffff, 0, 1", "b0ffb060, 80c0d0ff, 1.8"})
    void soDoesALargePicturesWhoseTextureIsStraight(String tint, String wash, double brightness) {
        followsTheBlendingRule(PICTURE.placedIn(4097, 4096, 0, 0), tint, wash, brightness);
    }

    private static void followsTheBlendingRule(Bitmap picture, String tintText, String washText, double brightness) {
        int tint = Integer.parseUnsignedInt(tintText, 16);
        int wash = Integer.parseUnsignedInt(washText, 16);
        try (GlContext unused = GlContext.open();
                Target target = new Target(WIDTH, HEIGHT);
                ItemRenderer items = new ItemRenderer()) {
            // Twice, since a context's first frame may be drawn by other code than the rest.
            for (int frame = 0; frame < 2; frame++) {
                target.clear();
                items.drawOn(target, () -> {
                    items.item(Bitmap.solid(-1))
                            .scale(WIDTH, HEIGHT)
                            .tint(GROUND)
                            .draw();
                    items.item(picture)
                            .tint(tint)
                            .wash(wash)
                            .brighten(brightness)
                            .draw();
                });
                Bitmap drawn = target.toBitmap();

                assertThat(GlFixture.count(
                                drawn,
                                (x, y) -> IntStream.of(0, 8, 16).anyMatch(shift -> {
                                    double alpha = channel(PICTURE.pixel(x, y), 24) * channel(tint, 24);
                                    double own = channel(PICTURE.pixel(x, y), shift);
                                    double colour = (own + (channel(wash, shift) - own) * channel(wash, 24))
                                            * channel(tint, shift);
                                    double expected = Math.min(
                                            1, brightness * colour * alpha + channel(GROUND, shift) * (1 - alpha));
                                    return Math.abs(channel(drawn.pixel(x, y), shift) - expected) > 2.5 / 255;
                                })))
                        .as("wrong pixels in frame %d", frame)
                        .isZero();
            }
        }
    }

    private static double channel(int colour, int shift) {
        return ((colour >> shift) & 0xff) / 255.0;
    }
}
