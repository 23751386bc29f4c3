package juicebench.scenes.demo.leafsway;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.demo.tree.SwayAtlas;
import juicebench.scenes.demo.tree.SwayingTree;
import juicebench.scenes.demo.tree.TreeArt;
import juicebench.scenes.demo.tree.TreeShadow;
import juicebench.scenes.document.Document;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.picture.Bitmap;

/** The trees behind the main one. Each row sways once for each phase, into an atlas that all its trees are copied from. */
final class Forest {

    private static final int SHADOW_BAND = 64;
    private static final int SHADOW_BAND_BEHIND = 40;

    // Steps of the golden ratio spread any number of trees evenly, and adding one moves no other.
    private static final double GOLDEN = 0.6180339887498949;

    /**
     * Trees at one distance.
     *
     * @param behind how far above the main tree's foot its farthest tree stands, in pixels
     * @param depth how many pixels nearer its nearest one is
     * @param haze 0..255
     */
    record Row(double size, int behind, int depth, int haze) {}

    private static final List<Row> FAR_TO_NEAR =
            List.of(new Row(0.21, 36, 6, 130), new Row(0.33, 29, 7, 85), new Row(0.52, 20, 8, 40));

    /** {@code nearness}, 0..1, is its place within its row. */
    record Planting(Row row, int x, double nearness, int phase) {
        double behind() {
            return row.behind() - Math.floor(nearness * row.depth());
        }

        int haze() {
            return (int) (row.haze() * (1.2 - 0.4 * nearness));
        }
    }

    private final SwayingTree tree;
    private final long seed;

    Forest(SwayingTree tree, long seed) {
        this.tree = tree;
        this.seed = seed;
    }

    /** From far to near. The main tree has phase 0, so the first tree here has phase 1. */
    List<Planting> plantings(int count) {
        int[] planted = new int[FAR_TO_NEAR.size()];
        List<Planting> plantings = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            // Near trees thin out as the forest grows, or they would hide it.
            int row = planted[2] * planted[2] <= i ? 2 : i % 3 == 0 ? 1 : 0;
            long dice = WhiteNoise.branch(WhiteNoise.branch(seed, -1), i);
            double across = (0.19 + 0.13 * (2 - row) + GOLDEN * planted[row]++) % 1;
            int x = (int) (across * (TreeArt.WIDTH + 40) - 20 + 12 * WhiteNoise.signed(dice, 0));
            plantings.add(new Planting(FAR_TO_NEAR.get(row), x, WhiteNoise.unit(dice, 1), (i + 1) % SwayAtlas.PHASES));
        }
        plantings.sort(
                Comparator.comparingDouble((Planting planting) -> planting.row().size())
                        .thenComparingDouble(Planting::nearness));
        return plantings;
    }

    void draw(Canvas canvas, Document document, int count) {
        if (count == 0) {
            return;
        }
        List<Planting> plantings = plantings(count);
        Map<Row, SwayAtlas> atlases = new HashMap<>();
        plantings.stream()
                .collect(Collectors.groupingBy(Planting::row))
                .forEach((row, inRow) -> atlases.put(
                        row,
                        new SwayAtlas(
                                canvas,
                                tree,
                                document,
                                row.size(),
                                inRow.stream().map(Planting::phase).distinct().toList())));
        Function<Planting, CanvasItem> copy =
                planting -> requireNonNull(atlases.get(planting.row())).copy(planting.phase());
        double ground = tree.foot(document).y();

        canvas.on(Layer.BACKDROP, () -> {
            // One picture for all the shadows, so that two on top of each other are no darker than one.
            Texture shadows = canvas.offscreen(
                    TreeArt.WIDTH,
                    SHADOW_BAND,
                    () -> plantings.forEach(planting -> TreeShadow.castBy(
                                    copy.apply(planting).at(planting.x(), SHADOW_BAND_BEHIND - planting.behind()))
                            .draw()));
            canvas.item(shadows)
                    .at(0, ground - SHADOW_BAND_BEHIND - 2)
                    .tint(0x48ffffff)
                    .draw();
        });
        int haze = hazeColour(tree.backdrop(document));
        canvas.on(
                Layer.SUBJECT,
                () -> plantings.forEach(planting -> copy.apply(planting)
                        .at(planting.x(), ground - planting.behind())
                        .wash((planting.haze() << 24) | haze)
                        .tint(tree.light(document))
                        .draw()));
    }

    /** The backdrop's average colour a little above its horizon. */
    private static int hazeColour(Bitmap backdrop) {
        int y = backdrop.height() * 3 / 5;
        int colour = 0;
        for (int shift : new int[] {0, 8, 16}) {
            int sum = IntStream.range(0, backdrop.width())
                    .map(x -> (backdrop.pixel(x, y) >> shift) & 0xff)
                    .sum();
            colour |= (sum / backdrop.width()) << shift;
        }
        return colour;
    }
}
