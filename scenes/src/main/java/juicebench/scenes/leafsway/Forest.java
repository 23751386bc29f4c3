package juicebench.scenes.leafsway;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.paint.Layer;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.tree.SwayingTree;
import juicebench.scenes.tree.TreeArt;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sprite;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.picture.Bitmap;

/** The trees behind the main one. Each row sways once for each phase, into a sheet that all its trees are copied from. */
final class Forest {
    static final int PHASES = 16;

    private static final int COLUMNS = 4;
    private static final int LARGEST_CELL = 320;
    // Steps of the golden ratio spread any number of trees evenly, and adding one moves no other.
    private static final double GOLDEN = 0.6180339887498949;

    /**
     * Trees at one distance.
     *
     * @param behind how far above the main tree's foot its farthest tree stands, in pixels
     * @param depth how many pixels nearer its nearest one is
     * @param haze 0..255
     */
    private record Row(double size, int behind, int depth, int haze) {}

    private static final List<Row> FAR_TO_NEAR =
            List.of(new Row(0.21, 36, 6, 130), new Row(0.33, 29, 7, 85), new Row(0.52, 20, 8, 40));

    record Plot(int row, int x, double nearness, int phase) {}

    private final SwayingTree tree;
    private final long seed;

    Forest(SwayingTree tree, long seed) {
        this.tree = tree;
        this.seed = seed;
    }

    /** The main tree has phase 0, so the first tree here has phase 1. */
    List<Plot> plots(int count) {
        int[] planted = new int[FAR_TO_NEAR.size()];
        List<Plot> plots = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            // Near trees thin out as the forest grows, or they would hide it.
            int row = planted[2] * planted[2] <= i ? 2 : i % 3 == 0 ? 1 : 0;
            long dice = WhiteNoise.branch(WhiteNoise.branch(seed, -1), i);
            double across = (0.19 + 0.13 * (2 - row) + GOLDEN * planted[row]++) % 1;
            int x = (int) (across * (TreeArt.WIDTH + 40) - 20 + 12 * WhiteNoise.signed(dice, 0));
            plots.add(new Plot(row, x, WhiteNoise.unit(dice, 1), (i + 1) % PHASES));
        }
        plots.sort(Comparator.comparingDouble(Plot::nearness));
        return plots;
    }

    void draw(Painter painter, Values values, int count) {
        List<Plot> plots = plots(count);
        for (int index = 0; index < FAR_TO_NEAR.size(); index++) {
            int row = index;
            List<Plot> inRow = plots.stream().filter(plot -> plot.row() == row).toList();
            if (!inRow.isEmpty()) {
                drawRow(painter, values, FAR_TO_NEAR.get(row), inRow);
            }
        }
    }

    private void drawRow(Painter painter, Values values, Row row, List<Plot> plots) {
        Box reach = tree.reach(values, row.size());
        int width = (int) Math.min(reach.width(), LARGEST_CELL);
        int height = (int) Math.min(reach.height(), LARGEST_CELL);
        Vec foot = new Vec(
                        Math.min(-reach.x(), Math.max(width / 2.0, width - reach.x() - reach.width() - 1)),
                        Math.min(-reach.y(), height))
                .rounded();
        IntFunction<Box> cell =
                phase -> new Box(phase % COLUMNS * width, Math.floorDiv(phase, COLUMNS) * height, width, height);

        Texture sheet = painter.sheet(
                "forest " + row.size(),
                COLUMNS * width,
                PHASES / COLUMNS * height,
                () -> plots.stream().map(Plot::phase).distinct().forEach(phase -> {
                    Box box = cell.apply(phase);
                    Vec inCell = foot.plus(new Vec(box.x(), box.y()));
                    painter.clip(box, () -> {
                        tree.drawBark(painter, values, inCell, row.size());
                        tree.drawLeaves(painter, values, inCell, row.size(), (double) phase / PHASES);
                    });
                }));

        int haze = hazeColour(tree.backdrop(values));
        double ground = tree.foot(values).y() - row.behind();
        Function<Plot, Sprite> standing = plot -> painter.sprite(sheet)
                .region(cell.apply(plot.phase()))
                .pivot(foot.x(), foot.y())
                .at(plot.x(), ground + Math.floor(plot.nearness() * row.depth()));
        painter.on(Layer.BACKDROP, () -> {
            // One sheet for all the shadows, so that two on top of each other are no darker than one.
            Texture shadows = painter.sheet(
                    "shadows",
                    TreeArt.WIDTH,
                    TreeArt.HEIGHT,
                    () -> plots.forEach(plot -> SwayingTree.asShadow(standing.apply(plot))
                            .tint(0xffffffff)
                            .draw()));
            painter.sprite(shadows).at(0, -2).tint(0x40ffffff).draw();
        });
        painter.on(
                Layer.SUBJECT,
                () -> plots.forEach(plot -> standing.apply(plot)
                        .wash(((int) (row.haze() * (1.2 - 0.4 * plot.nearness())) << 24) | haze)
                        .tint(tree.light(values))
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
