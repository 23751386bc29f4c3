package juicebench.art;

import java.util.function.DoubleUnaryOperator;

/** Distant hills and the small trees on them. Ramps have three or four steps. */
final class Woods {
    private static final Grid TUFT = new Grid(".##./####/.##.");

    private final Canvas canvas;
    private final Dice dice;

    Woods(Canvas canvas, int seed) {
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

    /** A closed wood whose trees stand on the skyline, filled with shade down to the floor. */
    void belt(DoubleUnaryOperator skyline, int floor, Ramp ramp, double size, double firShare) {
        for (int x = canvas.left; x < canvas.right; x++) {
            int crest = (int) skyline.applyAsDouble(x);
            canvas.box(x, crest, 1, floor - crest, ramp.step(0));
        }
        for (double drop = 0; drop < size * 2.5; drop += size) {
            for (double x = canvas.left - 4; x < canvas.right + 4; x += size * dice.between(0.7, 1.5)) {
                double foot = skyline.applyAsDouble(x) + drop + dice.between(0, size * 0.5);
                if (foot < floor + 2) {
                    tree(x, foot, size * dice.between(0.7, 1.2), ramp, Noise.smooth(x / 25, drop, 4) + 0.5 < firShare);
                }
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
            int half = (int) (row * 0.21 + phase * Math.min(0.8, row * 0.09));
            for (int offset = -half; offset <= half; offset++) {
                double light = 0.3 - 0.35 * offset / (half + 1) + 0.1 * phase - 0.25 * row / height;
                canvas.set(x + offset, foot - height + row, ramp.at(light));
            }
        }
    }
}
