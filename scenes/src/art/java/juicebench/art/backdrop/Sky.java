package juicebench.art.backdrop;

import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Banded skies and what shines in them. */
final class Sky {
    private static final Grid SPARKLE = new Grid("..0../..1../01210/..1../..0..");
    private static final Grid TWINKLE = new Grid(".0./020/.0.");

    /** Where the sky is brightest, how far that reaches, and by how much of the ramp. */
    record Glow(double x, double y, double reach, double strength) {}

    private Sky() {}

    /** Runs through the ramp from y = 0 to the horizon. A bend above 1 keeps the pale bands low. */
    static void bands(PixelCanvas canvas, Ramp ramp, int horizon, double bend, Glow glow) {
        for (int row = canvas.top; row < canvas.bottom; row++) {
            double height = StrictMath.pow(Math.max(0, Math.min(1, row / (double) horizon)), bend);
            canvas.rows(row, row + 1, (x, y) -> {
                double near = Math.max(0, 1 - Noise.length(x - glow.x(), (y - glow.y()) * 1.5) / glow.reach());
                // Long streaks keep the band edges from looking ruled.
                double streak = 0.04 * Noise.smooth(x / 70.0, y / 2.5, 3);
                double base = height * (1 - 0.5 * glow.strength());
                return ramp.at(base + glow.strength() * near * near + streak + 0.018 * Noise.dither(x, y));
            });
        }
    }

    /** A low sun with rings of brighter sky around it. */
    static void sun(PixelCanvas canvas, Ramp sky, int x, int y, double radius, String hex) {
        for (double ring : new double[] {radius * 1.9, radius * 1.35}) {
            canvas.oval(x, y, ring, ring, (column, row) -> sky.shift(canvas.get(column, row), 1));
        }
        canvas.oval(x, y, radius, radius, Ramp.colour(hex));
    }

    /** Stars that thin out towards the lowest row. The ramp has three steps. */
    static void stars(PixelCanvas canvas, Ramp ramp, int count, int lowest) {
        Dice dice = new Dice(count);
        for (int star = 0; star < count; star++) {
            int x = (int) dice.between(canvas.left, canvas.right);
            int y = (int) Math.min(dice.between(canvas.top, lowest), dice.between(canvas.top, lowest * 1.6));
            if (star % 41 == 40) {
                SPARKLE.stand(canvas, x, y, ramp);
            } else if (star % 11 == 10) {
                TWINKLE.stand(canvas, x, y, ramp);
            } else {
                canvas.set(x, y, ramp.at(dice.between(0, 0.6)));
            }
        }
    }

    /** A far flock, as a loose wedge. */
    static void birds(PixelCanvas canvas, int x, int y, String hex) {
        Grid up = new Grid("#...#/.#.#./..#..");
        Grid down = new Grid(".#.#./#.#.#");
        int colour = Ramp.colour(hex);
        up.stamp(canvas, x, y, colour);
        down.stamp(canvas, x + 10, y + 5, colour);
        down.stamp(canvas, x - 9, y + 7, colour);
        up.stamp(canvas, x + 21, y + 3, colour);
    }
}
