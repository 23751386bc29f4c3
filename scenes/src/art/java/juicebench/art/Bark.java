package juicebench.art;

import java.util.Arrays;
import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** A trunk and its branches. Limbs merge by depth, so that forks have no seams. */
final class Bark {
    private static final int LOWEST_ROW = 189;
    private static final int HIGHEST_ROW = 51;

    private final PixelCanvas canvas = new PixelCanvas(TreePictures.SIZE, LOWEST_ROW + 1);
    private final double[] depth = new double[TreePictures.SIZE * TreePictures.SIZE];
    private final Ramp ramp;
    private final double grainWidth;
    private final double grainLength;
    private final Dice dice = new Dice(4);

    /** Oak has long furrows, cherry has short bands across the trunk. */
    Bark(Ramp ramp, double grainWidth, double grainLength) {
        this.ramp = ramp;
        this.grainWidth = grainWidth;
        this.grainLength = grainLength;
        Arrays.fill(depth, -1);
    }

    /** A tapering limb along a smooth path, given as x, y, radius for each knot. */
    void limb(double... knots) {
        int spans = knots.length / 3 - 1;
        double travelled = dice.between(0, 90);
        for (double along = 0; along <= spans; along += 0.02) {
            double x = spline(knots, 0, along);
            double y = spline(knots, 1, along);
            double stepX = spline(knots, 0, along + 0.02) - x;
            double stepY = spline(knots, 1, along + 0.02) - y;
            double step = Math.max(1e-6, Noise.length(stepX, stepY));
            travelled += step;
            ring(x, y, Math.max(0.72, spline(knots, 2, along)), stepX / step, stepY / step, travelled);
        }
    }

    /** A limb that ends in forking twigs. */
    void branch(double... knots) {
        limb(knots);
        for (int knot = 6; knot < knots.length; knot += 3) {
            double heading = StrictMath.atan2(knots[knot + 1] - knots[knot - 2], knots[knot] - knots[knot - 3]);
            // Twigs low on a limb grow upwards, so that the crown hides them.
            double upwards = knots[knot] < 96 ? 1 : -1;
            double side = knots[knot + 1] > 96 || knot % 2 == 0 ? upwards : -upwards;
            twig(knots[knot], knots[knot + 1], heading + side * dice.between(0.6, 0.9), 8 + 3 * knots[knot + 2], 1.4);
            if (knot == knots.length - 3) {
                twig(knots[knot], knots[knot + 1], heading - side * 0.4, 8, 1.1);
            }
        }
    }

    void hollow(int x, int y) {
        new Grid("..343../.42122./4200012/3100013/3100013/3100024/.21134./..344..").stand(canvas, x, y, ramp);
    }

    PixelCanvas finish() {
        PixelCanvas tree = new PixelCanvas(TreePictures.SIZE, TreePictures.SIZE);
        tree.rows(0, TreePictures.SIZE, (x, y) -> {
            boolean shadedEdge = canvas.get(x + 1, y) == PixelCanvas.NONE || canvas.get(x, y + 1) == PixelCanvas.NONE;
            return ramp.shift(canvas.get(x, y), shadedEdge ? -1 : 0);
        });
        return tree;
    }

    private void twig(double x, double y, double heading, double length, double radius) {
        double endX = x + length * StrictMath.cos(heading);
        double endY = y + length * StrictMath.sin(heading) - length * 0.25;
        if (endY < HIGHEST_ROW) {
            return;
        }
        limb(x, y, radius, (x + endX) / 2 + dice.around(1), (y + endY) / 2 + 1, radius * 0.8, endX, endY, 0.7);
        if (length > 7) {
            twig((x + endX) / 2, (y + endY) / 2 + 1, heading + (dice.chance(0.5) ? 0.9 : -0.9), 5, 0.8);
        }
    }

    private void ring(double x, double y, double radius, double headingX, double headingY, double travelled) {
        canvas.oval(x, y, radius, radius, (column, row) -> {
            double across = (column - x) / radius;
            double down = (row - y) / radius;
            double bulge = radius * Math.sqrt(Math.max(0, 1 - across * across - down * down));
            if (bulge <= depth[row * TreePictures.SIZE + column]) {
                return PixelCanvas.NONE;
            }
            depth[row * TreePictures.SIZE + column] = bulge;
            double aside = (down * headingX - across * headingY) * (radius * 0.5 + 4);
            double grain = Noise.smooth(aside / grainWidth, travelled / grainLength, 7);
            double furrows = radius < 2.5 ? 0 : grain < -0.17 ? -0.2 : grain * 0.3;
            // The crown shades the upper trunk.
            double shade = 0.24 * Math.max(0, Math.min(1, (156 - row + 14 * grain + (column - 96) * 0.5) / 12));
            return ramp.at(0.56 - 0.36 * across - 0.22 * down + furrows - shade);
        });
    }

    /** Catmull-Rom, which passes through every knot. */
    private static double spline(double[] knots, int part, double along) {
        int last = knots.length / 3 - 1;
        int span = Math.min(last - 1, (int) along);
        double t = along - span;
        double before = knots[Math.max(0, span - 1) * 3 + part];
        double from = knots[span * 3 + part];
        double to = knots[(span + 1) * 3 + part];
        double after = knots[Math.min(last, span + 2) * 3 + part];
        double square = 2 * before - 5 * from + 4 * to - after;
        double cube = 3 * (from - to) + after - before;
        return from + 0.5 * t * (to - before + t * (square + t * cube));
    }
}
