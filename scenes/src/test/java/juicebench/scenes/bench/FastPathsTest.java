package juicebench.scenes.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import juicebench.effects.leaves.Leaf;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each fast way of drawing against the plain way: one shader run for a tree, and one quad for a leaf. */
class FastPathsTest {
    private final GlContext context = GlContext.open();
    private final Canvas canvas = new Canvas();

    @AfterEach
    void close() {
        canvas.close();
        context.close();
    }

    @Test
    void copiedTreesEqualTreesSwayedOneByOne() {
        TreesWorkload trees = new TreesWorkload(90);
        IntStream.range(0, 37).forEach(tick -> trees.step());

        Bitmap copied =
                canvas.paint(Workload.WIDTH, 130, () -> trees.draw(canvas)).toBitmap();
        Bitmap swayed = canvas.paint(
                        Workload.WIDTH,
                        130,
                        () -> IntStream.range(0, 90)
                                .forEach(index -> trees.tree.drawLeaves(
                                        canvas, trees.document, TreesWorkload.footOf(index), 1, index % 16 / 16.0)))
                .toBitmap();

        assertAlike(copied, swayed, 0.001);
    }

    @ParameterizedTest
    @CsvSource({"1, 4, 4, false, 1", "2, 7, 5, true, 1", "3, 1, 9, true, 1", "4, 9, 9, true, 2"})
    void rasterisedLeavesEqualQuads(long seed, int width, int height, boolean soft, int shrink) {
        Random random = new Random(seed);
        Bitmap picture = Bitmap.of(width, height, (x, y) -> soft ? random.nextInt() : -1);
        // Past every edge, with any turn and tint, and down to no size at all.
        List<Leaf> leaves = IntStream.range(0, 3000)
                .mapToObj(index -> new Leaf(
                        random.nextDouble(-20, 340),
                        random.nextDouble(-20, 220),
                        random.nextDouble(-5000, 5000),
                        Math.max(0, random.nextDouble(-0.1, 1.7)),
                        random.nextInt() | (soft ? 0 : 0xff000000)))
                .toList();
        canvas.shrinkBy(shrink);

        Bitmap rasterised = onBlue(() -> canvas.copies(picture, leaves.size(), (copies, index) -> {
            Leaf leaf = leaves.get(index);
            copies.place(index, leaf.x(), leaf.y(), leaf.angle(), leaf.scale(), leaf.colour());
        }));
        Bitmap quads = onBlue(() -> leaves.forEach(leaf -> canvas.item(picture)
                .centred()
                .at(leaf.x(), leaf.y())
                .turn(leaf.angle())
                .scale(leaf.scale())
                .tint(leaf.colour())
                .draw()));

        // OpenGL rounds each corner to 1/256 of a pixel, which moves a few pixels across a texel's edge.
        assertAlike(rasterised, quads, 0.005);
    }

    @Test
    void theSceneRasterisesACrowdAndLeavesLargeLeavesToOpenGl() {
        assertThat(drawCalls("amount=50000", "preprocess=4"))
                .isLessThanOrEqualTo(drawCalls("amount=5", "preprocess=4"));
        assertThat(drawCalls("amount=50000", "preprocess=4", "scale=2.5"))
                .isGreaterThan(drawCalls("amount=5", "preprocess=4") + 10);
    }

    private int drawCalls(String... assignments) {
        try (Playhead playhead = new Playhead(
                SceneFixture.document("flying-leaves", assignments), new Assets(file -> Optional.empty()))) {
            playhead.draw(canvas);
            return canvas.drawCalls();
        }
    }

    private Bitmap onBlue(Runnable drawing) {
        return canvas.paint(320, 200, () -> {
                    new Pen(canvas, 1).fill(canvas.whole(), 0xff2040c0);
                    drawing.run();
                })
                .toBitmap();
    }

    private static void assertAlike(Bitmap fast, Bitmap plain, double share) {
        long differing = SceneFixture.differing(fast, plain, 2);
        double area = fast.width() * (double) fast.height();
        assertThat(SceneFixture.count(plain, (x, y) -> plain.pixel(x, y) != 0 && plain.pixel(x, y) != 0xff2040c0)
                        / area)
                .isGreaterThan(0.15);
        assertThat(differing / area).isLessThan(share);
    }
}
