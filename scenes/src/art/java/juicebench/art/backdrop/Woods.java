package juicebench.art.backdrop;

import java.util.function.DoubleUnaryOperator;
import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Distant hills and the small trees on them.  */
final class Woods {
    private static final Grid TUFT = new Grid(".##./####/.##.");

    private final PixelCanvas canvas;
    private final Dice dice;

    Woods(PixelCanvas canvas, int seed) {
        this.canvas = canvas;
        this.dice = new Dice(seed);
    }

    /** A rolling skyline around the given row. */
    static DoubleUnaryOperator rolling(double row, double swell, double length, int seed) {
        return x -> row + 2 * swell * Noise.rough(x / length, 0.5, seed);
    }

    /** Open land in strips that follow the skyline, with a lit crest. */
    void hill(DoubleUnaryOperator skyline, Ramp ramp) {
        int seed = dice.below(100);
        for (int column = canvas.left; column < canvas.right; column++) {
            double crest = skyline.applyAsDouble(column);
            canvas.box(column, crest, 1, 60, (x, y) -> {
                double depth = y - crest;
                return ramp.at(0.85 - depth / 36 + 0.6 * Noise.smooth(x / 34.0 + depth / 9, depth / 2.6, seed));
            });
        }
    }

    /** A closed wood whose trees stand on the skyline, in two ranks down to the floor. It uses two steps. */
    void belt(DoubleUnaryOperator skyline, int floor, Ramp ramp, double size, double firShare) {
        // Each row of trees is one flat shade; modelling at this size reads as noise.
        for (int rank = 0; rank < 2; rank++) {
            int colour = ramp.step(1 - rank);
            for (double x = canvas.left - 4; x < canvas.right + 4; x += size * dice.between(0.7, 1.3)) {
                int centre = (int) x;
                double foot = skyline.applyAsDouble(x + rank * 31) + rank * size * 1.5;
                double height = size * dice.between(1.1, 2.2);
                boolean fir = Noise.smooth(x / 25, rank, 4) + 0.5 < firShare;
                canvas.box(x - size - 1, foot - height, 2 * size + 3, floor - foot + height, (column, row) -> {
                    double down = row - foot + height;
                    double half = fir ? 0.4 + down * 0.45 : Math.sqrt(Math.max(0, (down - size * 0.5) * size * 1.4));
                    return Math.abs(column - centre) < half ? colour : PixelCanvas.NONE;
                });
            }
        }
    }

    /** A loose group of trees, tallest in the middle. */
    void copse(double x, double foot, double halfWidth, double size, double firShare, Ramp... ramps) {
        for (double offset = halfWidth; offset >= -halfWidth; offset -= size * dice.between(0.6, 1.2)) {
            double scale = dice.between(0.8, 1.15) - 0.45 * Math.abs(offset) / halfWidth;
            boolean fir = dice.chance(firShare);
            tree(x + offset, foot + dice.around(1), size * scale, ramps[fir ? 0 : dice.below(ramps.length)], fir);
        }
    }

    private void tree(double x, double foot, double size, Ramp ramp, boolean fir) {
        if (fir) {
            fir((int) x, (int) foot, (int) (size * 3), ramp);
            return;
        }
        double centre = foot - size * 0.75;
        canvas.oval(x, centre + 1, size, size * 0.85, ramp.step(0));
        for (double light = 0.1; light < 1; light += 1.6 / (size * size + 4)) {
            double along = (0.5 - light) * 1.7;
            double aside = dice.around(Math.sqrt(1 - along * along)) * 0.9;
            double across = 0.55 * along + 0.83 * aside;
            double down = 0.83 * along - 0.55 * aside;
            TUFT.stamp(canvas, x + across * size, centre + down * size * 0.9, ramp.at(light * 0.95 + dice.around(0.1)));
        }
    }

    void fir(int x, int foot, int height, Ramp ramp) {
        int tier = height > 22 ? 4 : 3;
        for (int row = 0; row <= height; row++) {
            int phase = row % tier;
            int half = (int) (0.45 + row * 0.22 + phase * Math.min(0.8, row * 0.09));
            for (int offset = -half; offset <= half; offset++) {
                double light = 0.3 - 0.35 * offset / (half + 1) + 0.1 * phase - 0.25 * row / height;
                canvas.set(x + offset, foot - height + row, ramp.at(light));
            }
        }
    }
}
