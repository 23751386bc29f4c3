package juicebench.art.backdrop;

import java.util.List;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Ranges drawn from a height field, which gives them spurs and gullies that agree with the light. */
final class Mountains {
    private static final int DEPTH = 110;
    private static final double TILT = 0.22;

    record Peak(double x, double height, double slope) {}

    private final List<Peak> peaks;
    private final double roughness;
    private final int seed;
    private double crater = Double.MAX_VALUE;

    Mountains(int seed, double roughness, Peak... peaks) {
        this.peaks = List.of(peaks);
        this.roughness = roughness;
        this.seed = seed;
    }

    /** Levels the summit at a height, which makes a volcano. */
    Mountains cutAt(double height) {
        crater = height;
        return this;
    }

    /** The first step of the rock ramp is the haze at the foot; the others run from shade to light. */
    void draw(PixelCanvas canvas, int base, Ramp rock, Ramp snow, double snowLine) {
        for (int x = canvas.left; x < canvas.right; x++) {
            int drawnFrom = base;
            for (double z = -DEPTH; z < 12; z += 1) {
                double height = height(x, z);
                int top = (int) (base - height - z * TILT);
                if (top >= drawnFrom || height < 0) {
                    continue;
                }
                double facing = (height(x + 1.2, z) - height(x - 1.2, z)) / 2.4;
                double snowEdge = snowLine + 26 * Noise.rough(x / 6.0, z / 22, seed) + 5 * Math.abs(facing);
                for (int y = top; y < drawnFrom; y++) {
                    boolean hazy = base - y < 14 + 11 * Noise.smooth(x / 46.0, y / 3.0, seed);
                    int stone = rock.step(hazy ? 0 : facing > 0.62 ? 4 : facing > 0.05 ? 3 : facing > -0.7 ? 2 : 1);
                    canvas.set(x, y, height > snowEdge ? snow.at(0.48 + facing * 0.45) : stone);
                }
                drawnFrom = top;
            }
        }
        canvas.rows(base, canvas.bottom, (x, y) -> rock.step(0));
    }

    private double height(double x, double z) {
        double height = -100;
        double wander = x + 13 * roughness * Noise.smooth(x / 30, z / 9, seed);
        for (Peak peak : peaks) {
            double across = wander - peak.x();
            double distance = 0.6 * Noise.length(across, z) + 0.33 * (Math.abs(across) + Math.abs(z));
            // Steep near the top and flatter below, as eroded slopes are.
            height = Math.max(height, peak.height() - peak.slope() * distance * (0.56 + 27 / (distance + 40)));
        }
        double spurs = Math.abs(Noise.smooth(wander / 24, z / 34, seed + 1));
        double crags = Math.abs(Noise.smooth(wander / 9, z / 15, seed + 2));
        return Math.min(crater, height) + roughness * (5 - 22 * spurs - 8 * crags);
    }
}
