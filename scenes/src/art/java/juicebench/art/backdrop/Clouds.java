package juicebench.art.backdrop;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import juicebench.art.paint.Dice;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Clouds built from flat puffs, so that every border between two shades is scalloped. */
final class Clouds {
    private record Puff(double x, double y, double radius, double light) {}

    private final PixelCanvas canvas;
    private final Ramp ramp;
    private final Dice dice;

    Clouds(PixelCanvas canvas, Ramp ramp, int seed) {
        this.canvas = canvas;
        this.ramp = ramp;
        this.dice = new Dice(seed);
    }

    /** A heap with a level base, tallest in the middle. */
    void cumulus(double x, int base, double halfWidth, double height) {
        double lobe = Math.min(24, 3 + height * 0.26);
        double lean = dice.around(0.25) * halfWidth;
        for (double rise = height - lobe; rise > -lobe * 0.3; rise -= lobe * 0.8) {
            double share = Math.max(0, rise / (height - lobe));
            double reach = (halfWidth - lobe) * (1 - share) * (1 + 0.25 * share);
            for (double offset = reach; offset >= -reach - 1; offset -= lobe * dice.between(1.0, 1.5)) {
                double radius = lobe * dice.between(0.75, 1.15) * (1 - 0.3 * Math.abs(offset) / halfWidth);
                double light = 0.4 + 0.22 * share - 0.2 * offset / halfWidth;
                billow(x + lean * share + offset, base - rise + dice.around(lobe * 0.25), radius, light, base);
            }
        }
        for (int tail = 0; tail < 4; tail++) {
            request(
                    x + dice.around(halfWidth * 0.7),
                    base + dice.around(1.5),
                    halfWidth * 0.55,
                    1.6,
                    0.2 + 0.08 * tail);
        }
    }

    /** One lobe, lit from the top left and cut off below the base. */
    private void billow(double x, double y, double radius, double light, int base) {
        List<Puff> puffs = new ArrayList<>();
        double size = Math.min(3.7, 1.6 + radius * 0.17);
        puffs.add(new Puff(x, y, radius * 0.75, light - 0.2));
        for (int puff = 0; puff < 14 + radius * radius * 0.36; puff++) {
            double across = dice.around(1);
            double down = dice.around(1);
            if (Noise.length(across, down) < 1) {
                double shade = light - 0.17 * across - 0.31 * down;
                puffs.add(new Puff(x + across * radius, y + down * radius * 0.8, size * dice.between(0.8, 1.5), shade));
            }
        }
        puffs.sort(Comparator.comparingDouble(Puff::light));
        for (Puff puff : puffs) {
            int colour = ramp.at(puff.light());
            canvas.oval(
                    puff.x(),
                    puff.y(),
                    puff.radius() * 1.2,
                    puff.radius(),
                    (column, row) -> row <= base ? colour : PixelCanvas.NONE);
        }
    }

    /** A long thin cloud. An offset of 1 lights its underside, and -1 its top. */
    void streak(double x, double y, double halfWidth, int litOffset) {
        PixelCanvas body = new PixelCanvas((int) (x - 2 * halfWidth), (int) y - 20, (int) (4 * halfWidth), 40);
        Clouds strands = new Clouds(body, ramp, 0);
        for (int strand = 0; strand < 4; strand++) {
            double centre = x + (strand % 2 - 0.5) * halfWidth * 0.6 + dice.around(halfWidth * 0.25);
            double reach = halfWidth * dice.between(0.45, 0.7);
            strands.request(centre, Math.floor(y + (strand - 1.5) * halfWidth / 21), reach, 1.2 + reach / 15, 0);
        }
        canvas.rows(body.top, body.bottom, (column, row) -> {
            if (body.get(column, row) == PixelCanvas.NONE) {
                return PixelCanvas.NONE;
            }
            boolean rim = body.get(column, row + litOffset) == PixelCanvas.NONE;
            return ramp.step(rim ? 2 : body.get(column - 6, row + 4 * litOffset) == PixelCanvas.NONE ? 1 : 0);
        });
    }

    /** A sliver with a flat underside and pointed ends. */
    void request(double x, double y, double halfWidth, double thickness, double light) {
        canvas.box(x - halfWidth, y - thickness * 2, halfWidth * 2, thickness * 3 + 1, (column, row) -> {
            double across = (column - x) / halfWidth;
            double half = thickness * (1 - across * across);
            double bumps = 1 + 1.2 * Noise.smooth(column / 11.0, y, 8);
            return row > y - half * bumps && row <= y + half * 0.5 ? ramp.at(light) : PixelCanvas.NONE;
        });
    }
}
