package juicebench.art.backdrop;

import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The grass that the trees stand on. Tall things stay below y = 240, which keeps the planting ground open. */
final class Field {
    private static final int HORIZON = 198;
    private static final Grid BLOOM = new Grid(".1./121/.0.");
    private static final Grid BIG_BLOOM = new Grid(".11../11111/01211/.0110/.00..");
    private static final Grid SPIKE = new Grid(".2./.1./210/110/.10/210/100/.0.");
    private static final Grid FALLEN_LEAF = new Grid(".##/##.");

    private final PixelCanvas canvas;
    private final Ramp grass;
    private final double wind;
    private final int seed;
    private final Dice dice;

    /** The ramp has seven steps. Wind is how far a blade leans right for each pixel of its height. */
    Field(PixelCanvas canvas, Ramp grass, double wind, int seed) {
        this.canvas = canvas;
        this.grass = grass;
        this.wind = wind;
        this.seed = seed;
        this.dice = new Dice(seed);
    }

    void turf() {
        canvas.rows(HORIZON - 4, canvas.bottom, (x, y) -> y >= edge(x) ? grass.at(light(x, y)) : PixelCanvas.NONE);
        // Blades take the shade of the ground they grow from, so they show only where two shades meet.
        for (int y = HORIZON - 2; y < canvas.bottom + 4; y++) {
            double near = Math.max(0, (y - HORIZON) / 72.0);
            for (double x = dice.between(-6, 0); x < canvas.right; x += dice.between(2, 7 + 5 * near)) {
                if (y > edge(x)) {
                    blade(x, y, dice.between(0.5, 2 + 5.5 * near), wind + dice.around(0.35), grass.at(light(x, y)));
                }
            }
        }
        for (int clump = 0; clump < 200; clump++) {
            double x = dice.between(0, canvas.right);
            double y = dice.between(HORIZON + 8, canvas.bottom);
            if (Noise.smooth(x / 40, y / 12, seed + 5) > -0.05) {
                tuft(x, y, 1.5 + (y - HORIZON) / 14, grass.at(light(x, y)));
            }
        }
    }

    /** A drift of flowers. The ramp is petal shade, petal, heart. */
    void flowers(double x, double y, double spread, int count, Ramp petals) {
        for (int flower = 0; flower < count; flower++) {
            int column = (int) (x + dice.around(spread) + dice.around(spread));
            int row = (int) (y + dice.around(spread * 0.18) + dice.around(spread * 0.18));
            if (row < 236 || flower % 3 == 0) {
                canvas.box(column, row, row < 216 ? 1 : 2, 1, petals.step(1));
            } else {
                canvas.box(column, row, 1, 3, grass.step(1));
                (row > 256 && flower % 2 == 0 ? BIG_BLOOM : BLOOM).stand(canvas, column, row, petals);
            }
        }
    }

    /** Tall flower spikes for the foreground. */
    void spikes(double x, double spread, int count, Ramp petals) {
        for (int spike = 0; spike < count; spike++) {
            int column = (int) (x + dice.around(spread));
            int row = (int) dice.between(247, 263);
            canvas.line(column, row, column + dice.around(2), canvas.bottom, grass.step(2));
            SPIKE.stand(canvas, column, row, petals);
        }
    }

    void litter(double x, double y, double spread, int count, Ramp leaves) {
        for (int leaf = 0; leaf < count; leaf++) {
            double column = x + dice.around(spread) + dice.around(spread);
            double row = y + dice.around(9) + dice.around(9);
            int colour = leaves.at(dice.between(0, 1));
            if (row > 238 && leaf % 2 == 0) {
                FALLEN_LEAF.stamp(canvas, column, row, colour);
            } else {
                canvas.box(column, row, 2, 1, colour);
            }
        }
    }

    /** A faceted boulder, half sunk in the grass. */
    void rock(int x, int foot, double radius, Ramp stone) {
        shadow(x + radius * 0.7, foot, radius * 1.4, radius * 0.28 + 1);
        canvas.box(x - radius - 1, foot - radius * 1.2, radius * 2 + 3, radius * 1.2 + 1, (column, row) -> {
            double across = (column - x) / radius;
            double up = (foot - row) / radius + 0.12 * Noise.smooth(column / 3.0, x, seed);
            double outside = Math.max(up + 0.22 * Math.abs(across + 0.2), Math.abs(across) * 0.98 + up * 0.42);
            if (outside > 1.04) {
                return PixelCanvas.NONE;
            }
            double chips = 0.3 * Noise.smooth(column / 3.0, row / 2.0, seed);
            boolean crown = up > 0.6 + 0.25 * across + chips && across < 0.45;
            return stone.at(
                    (crown ? 0.9 : across < 0.3 - 0.3 * up + chips ? 0.56 : 0.27) + chips - (up < 0.18 ? 0.2 : 0));
        });
        for (double offset = -radius; offset < radius; offset += dice.between(2, 5)) {
            blade(x + offset, foot + 1, dice.between(2, 5), wind + dice.around(0.4), grass.at(light(x + offset, foot)));
        }
    }

    /** A weathered rail fence between two feet. */
    void fence(int fromX, int fromFoot, int posts, int stepX, int stepY, Ramp wood) {
        for (int post = 0; post < posts; post++) {
            int x = fromX + post * stepX;
            int foot = fromFoot + post * stepY;
            int height = 17 + dice.below(3);
            shadow(x + 9, foot + 1, 10, 1.6);
            for (int rail = 6; rail < 14 && post < posts - 1; rail += 7) {
                int sag = dice.below(3) - 1;
                for (int row = 0; row < 3; row++) {
                    canvas.line(
                            x,
                            foot - rail + row,
                            x + stepX,
                            foot + stepY - rail + row + sag,
                            wood.step(3 - row - row / 2));
                }
            }
            canvas.box(
                    x - 1,
                    foot - height,
                    4,
                    height,
                    (column, row) -> wood.at(
                            row == foot - height
                                    ? 1
                                    : 0.85 - 0.24 * (column - x + 1) + 0.3 * Noise.smooth(column, row / 4.0, seed)));
            tuft(x, foot + 1, 5, grass.at(light(x, foot)));
        }
    }

    void shadow(double x, double y, double radiusX, double radiusY) {
        canvas.oval(x, y, radiusX, radiusY, (column, row) -> grass.shift(canvas.get(column, row), -1));
    }

    /** Dark, tall grass along the bottom, rising in the corners to frame the picture. */
    void fringe() {
        for (int step = 2; step >= 0; step--) {
            for (double x = -12; x < canvas.right + 4; x += dice.between(0.6, 2.4)) {
                double corner = Math.abs(x - 240) / 240;
                double height = 3 + 3 * step + 19 * corner * corner * corner + 12 * Noise.smooth(x / 13, step, seed);
                blade(
                        x,
                        canvas.bottom + 1,
                        height * dice.between(0.5, 1.1),
                        wind + dice.around(0.45),
                        grass.step(step));
            }
        }
    }

    private void tuft(double x, double y, double height, int ground) {
        canvas.box(x - 1, y + 1, height + 1, 1, grass.shift(ground, -1));
        for (int side = -1; side <= 1; side++) {
            blade(x + side * 1.6 + 1, y, height * (side == 0 ? 1.2 : 0.8), wind + side * 0.5, grass.shift(ground, 1));
        }
    }

    private void blade(double x, double foot, double height, double lean, int colour) {
        for (int rise = 0; rise < height; rise++) {
            double bend = lean * rise * (0.4 + 0.6 * rise / height);
            canvas.box(x + bend, foot - rise, height - rise > 4 ? 2 : 1, 1, colour);
        }
    }

    private double edge(double x) {
        return HORIZON - 0.5 + 4 * Noise.smooth(x / 70, 0, seed);
    }

    private double light(double x, double y) {
        double near = Math.max(0, (y - HORIZON) / 72);
        double side = (x - 220) / 260;
        // Rows crowd together with distance, so the patches flatten towards the horizon.
        double patches = Noise.rough((x - 240) / (46 + 40 * near), 11 * Math.sqrt(near + 0.04) + x / 260, seed);
        double ripples = Noise.smooth(x / (9 + 8 * near), y / (1.2 + 2 * near), seed + 3);
        return 0.86 - 0.2 * near - 0.24 * near * near - 0.12 * side * side * near + 0.3 * patches + 0.06 * ripples;
    }
}
