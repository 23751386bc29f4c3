package juicebench.scenes.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import juicebench.effects.leaves.Leaf;
import juicebench.scenes.Studio;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.GlContext;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each fast way of drawing against the plain way: one shader run for a tree, and one quad for a leaf. */
class FastPathsTest {
    private final GlContext context = GlContext.open();
    private final Painter painter = new Painter();

    @AfterEach
    void close() {
        painter.close();
        context.close();
    }

    @Test
    void copiedTreesEqualTreesSwayedOneByOne() {
        Trees trees = new Trees(90);
        IntStream.range(0, 37).forEach(tick -> trees.step());

        Bitmap copied =
                painter.paint(Workload.WIDTH, 130, () -> trees.draw(painter)).toBitmap();
        Bitmap swayed = painter.paint(
                        Workload.WIDTH,
                        130,
                        () -> IntStream.range(0, 90)
                                .forEach(index -> trees.tree.drawLeaves(
                                        painter, trees.values, Trees.footOf(index), 1, index % 16 / 16.0)))
                .toBitmap();

        assertAlike(copied, swayed, 0.001);
    }

    @ParameterizedTest
    @CsvSource({"1, 4, 4, false, 1", "2, 7, 5, true, 1", "3, 1, 9, true, 1", "4, 9, 9, true, 2"})
    void splatteredLeavesEqualQuads(long seed, int width, int height, boolean soft, int shrink) {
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
        painter.shrinkBy(shrink);

        Bitmap splattered = onBlue(() -> painter.swarm(picture, leaves.size(), (swarm, index) -> {
            Leaf leaf = leaves.get(index);
            swarm.place(index, leaf.x(), leaf.y(), leaf.angle(), leaf.scale(), leaf.colour());
        }));
        Bitmap quads = onBlue(() -> leaves.forEach(leaf -> painter.sprite(picture)
                .centred()
                .at(leaf.x(), leaf.y())
                .turn(leaf.angle())
                .scale(leaf.scale())
                .tint(leaf.colour())
                .draw()));

        // OpenGL rounds each corner to 1/256 of a pixel, which moves a few pixels across a texel's edge.
        assertAlike(splattered, quads, 0.005);
    }

    @Test
    void theSceneSplattersACrowdAndLeavesLargeLeavesToOpenGl() {
        assertThat(drawCalls("amount=50000", "preprocess=4"))
                .isLessThanOrEqualTo(drawCalls("amount=5", "preprocess=4"));
        assertThat(drawCalls("amount=50000", "preprocess=4", "scale=2.5"))
                .isGreaterThan(drawCalls("amount=5", "preprocess=4") + 10);
    }

    private int drawCalls(String... assignments) {
        try (Playhead playhead =
                new Playhead(Studio.shot("flying-leaves", assignments), new Assets(file -> Optional.empty()))) {
            playhead.draw(painter);
            return painter.drawCalls();
        }
    }

    private Bitmap onBlue(Runnable drawing) {
        return painter.paint(320, 200, () -> {
                    new Pen(painter, 1).fill(painter.whole(), 0xff2040c0);
                    drawing.run();
                })
                .toBitmap();
    }

    private static void assertAlike(Bitmap fast, Bitmap plain, double share) {
        long differing = Studio.differing(fast, plain, 2);
        double area = fast.width() * (double) fast.height();
        assertThat(Studio.count(plain, (x, y) -> plain.pixel(x, y) != 0 && plain.pixel(x, y) != 0xff2040c0) / area)
                .isGreaterThan(0.15);
        assertThat(differing / area).isLessThan(share);
    }
}
