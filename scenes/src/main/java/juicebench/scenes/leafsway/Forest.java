package juicebench.scenes.leafsway;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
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

    private static final int SHADOW_BAND = 64;
    private static final int SHADOW_BAND_BEHIND = 40;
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
    record Row(double size, int behind, int depth, int haze) {}

    private static final List<Row> FAR_TO_NEAR =
            List.of(new Row(0.21, 36, 6, 130), new Row(0.33, 29, 7, 85), new Row(0.52, 20, 8, 40));

    /** {@code nearness}, 0..1, is its place within its row. */
    record Plot(Row row, int x, double nearness, int phase) {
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
    List<Plot> plots(int count) {
        int[] planted = new int[FAR_TO_NEAR.size()];
        List<Plot> plots = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            // Near trees thin out as the forest grows, or they would hide it.
            int row = planted[2] * planted[2] <= i ? 2 : i % 3 == 0 ? 1 : 0;
            long dice = WhiteNoise.branch(WhiteNoise.branch(seed, -1), i);
            double across = (0.19 + 0.13 * (2 - row) + GOLDEN * planted[row]++) % 1;
            int x = (int) (across * (TreeArt.WIDTH + 40) - 20 + 12 * WhiteNoise.signed(dice, 0));
            plots.add(new Plot(FAR_TO_NEAR.get(row), x, WhiteNoise.unit(dice, 1), (i + 1) % PHASES));
        }
        plots.sort(Comparator.comparingDouble((Plot plot) -> plot.row().size()).thenComparingDouble(Plot::nearness));
        return plots;
    }

    void draw(Painter painter, Values values, int count) {
        if (count == 0) {
            return;
        }
        List<Plot> plots = plots(count);
        Map<Row, Function<Plot, Sprite>> copiers = new HashMap<>();
        plots.stream()
                .collect(Collectors.groupingBy(Plot::row))
                .forEach((row, inRow) -> copiers.put(row, swayRow(painter, values, row, inRow)));
        Function<Plot, Sprite> copy =
                plot -> requireNonNull(copiers.get(plot.row())).apply(plot);
        double ground = tree.foot(values).y();

        painter.on(Layer.BACKDROP, () -> {
            // One sheet for all the shadows, so that two on top of each other are no darker than one.
            Texture shadows = painter.sheet(
                    "shadows",
                    TreeArt.WIDTH,
                    SHADOW_BAND,
                    () -> plots.forEach(plot -> SwayingTree.asShadow(
                                    copy.apply(plot).at(plot.x(), SHADOW_BAND_BEHIND - plot.behind()))
                            .tint(0xffffffff)
                            .draw()));
            painter.sprite(shadows)
                    .at(0, ground - SHADOW_BAND_BEHIND - 2)
                    .tint(0x48ffffff)
                    .draw();
        });
        int haze = hazeColour(tree.backdrop(values));
        painter.on(
                Layer.SUBJECT,
                () -> plots.forEach(plot -> copy.apply(plot)
                        .at(plot.x(), ground - plot.behind())
                        .wash((plot.haze() << 24) | haze)
                        .tint(tree.light(values))
                        .draw()));
    }

    /** Draws the row's phases, and returns a way to copy a plot's tree from them, with its foot as the pivot. */
    private Function<Plot, Sprite> swayRow(Painter painter, Values values, Row row, List<Plot> plots) {
        Box reach = tree.reach(values, row.size());
        int width = (int) Math.min(reach.width(), LARGEST_CELL);
        int height = (int) Math.min(reach.height(), LARGEST_CELL);
        // A tree too large for its cell keeps its middle and its foot.
        Vec foot = new Vec((width - reach.width()) / 2 - reach.x(), height - reach.height() - reach.y()).rounded();
        List<Integer> phases = plots.stream().map(Plot::phase).distinct().toList();
        IntFunction<Box> cell = phase -> new Box((double) phases.indexOf(phase) * width, 0, width, height);

        Texture sheet = painter.sheet("forest " + row.size(), phases.size() * width, height, () -> {
            for (int phase : phases) {
                Box box = cell.apply(phase);
                Vec inCell = foot.plus(new Vec(box.x(), 0));
                painter.clip(box, () -> {
                    tree.drawBark(painter, values, inCell, row.size());
                    tree.drawLeaves(painter, values, inCell, row.size(), (double) phase / PHASES);
                });
            }
        });
        return plot -> painter.sprite(sheet).region(cell.apply(plot.phase())).pivot(foot.x(), foot.y());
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
