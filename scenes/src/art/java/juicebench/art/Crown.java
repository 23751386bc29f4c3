package juicebench.art;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Foliage in three sizes: boughs, sprays on each bough, and single leaves on each spray. */
final class Crown {
    /** Leaves that point left, down-left, down, down-right and right. */
    static final List<Grid> LEAVES = List.of(
            new Grid("..##./#####/.###."),
            new Grid("..##/.###/###./#..."),
            new Grid(".#./###/###/.#./.#."),
            new Grid("##../###./.###/...#"),
            new Grid(".##../#####/.###."));

    static final List<Grid> BLOSSOMS = List.of(
            new Grid(".#./###/.#."),
            new Grid(".##./####/####/.##."),
            new Grid(".##./####/.##."),
            new Grid(".#../####/###./..#."),
            new Grid(".#./###/.#."));

    record Bough(double x, double y, double radiusX, double radiusY, double light) {}

    private record Spot(double x, double y, double across, double light) {}

    private final Ramp ramp;
    private final List<Grid> shapes;
    private final Dice dice;

    Crown(Ramp ramp, List<Grid> shapes, int seed) {
        this.ramp = ramp;
        this.shapes = shapes;
        this.dice = new Dice(seed);
    }

    /** Boughs are listed from back to front; each shades the ones behind it. */
    PixelCanvas draw(List<Bough> boughs) {
        PixelCanvas crown = new PixelCanvas(TreePictures.SIZE, TreePictures.SIZE);
        for (Bough bough : boughs) {
            PixelCanvas layer = bough(bough);
            crown.box(
                    bough.x() - 50,
                    bough.y() - 36,
                    100,
                    76,
                    (x, y) -> layer.get(x - 2, y - 3) == PixelCanvas.NONE
                            ? PixelCanvas.NONE
                            : ramp.shift(crown.get(x, y), -1));
            crown.draw(layer, 0, 0);
        }
        return withoutSpecks(crown);
    }

    /** Dots a crown with open flowers, and deepens its rim so that pale pink holds against a pale sky. */
    PixelCanvas inBloom(PixelCanvas crown) {
        Grid flower = new Grid(".#./###/.#.");
        PixelCanvas bloom = new PixelCanvas(TreePictures.SIZE, TreePictures.SIZE);
        bloom.draw(crown, 0, 0);
        for (int row = 0; row < TreePictures.SIZE; row += 5) {
            for (int column = 0; column < TreePictures.SIZE; column += 5) {
                int x = column + dice.below(4);
                int y = row + dice.below(4);
                if (crown.get(x, y) != PixelCanvas.NONE && Noise.smooth(x / 7.0, y / 6.0, 2) > -0.08) {
                    flower.stamp(bloom, x, y, ramp.shift(crown.get(x, y - 1), 1));
                }
            }
        }
        bloom.rows(0, TreePictures.SIZE, (x, y) -> {
            boolean rim = bloom.get(x - 1, y) == PixelCanvas.NONE || bloom.get(x, y - 1) == PixelCanvas.NONE;
            boolean pale = bloom.get(x, y) == ramp.at(1) || bloom.get(x, y) == ramp.at(0.8);
            return rim && pale ? ramp.at(0.65) : PixelCanvas.NONE;
        });
        return bloom;
    }

    private PixelCanvas bough(Bough bough) {
        PixelCanvas layer = new PixelCanvas(TreePictures.SIZE, TreePictures.SIZE);
        layer.oval(bough.x(), bough.y(), bough.radiusX() * 0.8, bough.radiusY() * 0.75, ramp.at(bough.light() - 0.25));
        List<Spot> sprays = new ArrayList<>();
        int count = (int) (bough.radiusX() * bough.radiusY() / 13);
        double turn = dice.between(0, 6);
        for (int spray = 0; spray < count; spray++) {
            // The golden angle spreads sprays evenly without lining them up.
            double reach = Math.sqrt((spray + 0.5) / count) * dice.between(0.88, 1.1);
            double across = reach * StrictMath.cos(turn + spray * 2.4);
            double down = reach * StrictMath.sin(turn + spray * 2.4);
            double y = bough.y() + (down + 0.3 * across * across) * (bough.radiusY() - 3);
            double light = bough.light() - 0.13 * across - 0.24 * down + dice.around(0.03);
            sprays.add(new Spot(bough.x() + across * (bough.radiusX() - 3), y, across, light));
        }
        sprays.sort(Comparator.comparingDouble(Spot::light));
        sprays.forEach(spray -> spray(layer, spray));
        return layer;
    }

    private void spray(PixelCanvas layer, Spot spray) {
        for (int leaf = 0; leaf < 9; leaf++) {
            double across = dice.around(1);
            double down = 1 - leaf / 4.0;
            double pointing = 2.5 + 1.6 * across + 1.2 * spray.across();
            Grid shape = shapes.get((int) Math.max(0, Math.min(4, pointing)));
            int colour = ramp.at(spray.light() - 0.05 * down + (leaf == 6 ? 0.07 : 0));
            shape.stamp(layer, spray.x() + across * 5, spray.y() + down * 3.2, colour);
        }
    }

    /** Lone pixels flicker when the shader moves them, so they take a neighbour's colour. */
    private static PixelCanvas withoutSpecks(PixelCanvas crown) {
        PixelCanvas clean = new PixelCanvas(TreePictures.SIZE, TreePictures.SIZE);
        clean.rows(0, TreePictures.SIZE, (x, y) -> {
            int own = crown.get(x, y);
            boolean joined = own == crown.get(x - 1, y)
                    || own == crown.get(x + 1, y)
                    || own == crown.get(x, y - 1)
                    || own == crown.get(x, y + 1);
            return joined ? own : crown.get(x, y - 1);
        });
        return clean;
    }
}
