package juicebench.art.backdrop;

import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Lakes and the sea. */
final class Water {
    private Water() {}

    /** Mirrors what is already above the shore, squashed and rippled, in the water's own colours. */
    static void lake(PixelCanvas canvas, int shore, int until, Ramp ramp) {
        // Starting below the darkest step lifts the reflection, so that it parts from the shore.
        double darkest = brightness(ramp.at(0)) - 14;
        double range = brightness(ramp.at(1)) - darkest;
        canvas.rows(shore, until, (x, y) -> {
            int ripple = (int) (5 * Noise.smooth(x / 30.0, y, 21));
            int column = Math.max(canvas.left, Math.min(canvas.right - 1, x + ripple));
            double light = (brightness(canvas.get(column, shore - 1 - (y - shore) * 2)) - darkest) / range;
            boolean glint = Noise.smooth(x / 17.0, y, 22) > (y == shore ? -0.1 : 0.38);
            return ramp.at(light + (glint ? 0.25 : 0));
        });
    }

    /** Chop that grows towards the viewer, with white caps. */
    static void sea(PixelCanvas canvas, int horizon, int until, Ramp ramp) {
        canvas.rows(horizon, until, (x, y) -> {
            double near = (y - horizon) / (double) (until - horizon);
            double wave = Noise.rough(x / (7 + 9 * near), y * 0.9, 23);
            return ramp.at(wave > 0.29 ? 1 : 0.5 - 0.3 * near + 0.6 * wave);
        });
    }

    private static double brightness(int colour) {
        return 0.3 * ((colour >> 16) & 255) + 0.55 * ((colour >> 8) & 255) + 0.15 * (colour & 255);
    }
}
