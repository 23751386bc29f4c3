package juicebench.art.fighter;

import java.util.ArrayList;
import java.util.List;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Balls and rods that melt into one form, lit from the top left. The first of a ramp's six steps is for creases. */
final class Clay {
    private record Lump(double x, double y, double toX, double toY, double radius, double toRadius, double flat) {}

    private final List<Lump> lumps = new ArrayList<>();
    private final Ramp ramp;
    private final double light;

    /** Light below zero sets a form further back. */
    Clay(Ramp ramp, double light) {
        this.ramp = ramp;
        this.light = light;
    }

    Clay ball(double x, double y, double radiusX, double radiusY) {
        lumps.add(new Lump(x, y, x, y, radiusX, radiusX, radiusY / radiusX));
        return this;
    }

    Clay rod(double x, double y, double radius, double toX, double toY, double toRadius) {
        lumps.add(new Lump(x, y, toX, toY, radius, toRadius, 1));
        return this;
    }

    void lay(PixelCanvas canvas) {
        PixelCanvas form =
                new PixelCanvas(canvas.left, canvas.top, canvas.right - canvas.left, canvas.bottom - canvas.top);
        form.rows(form.top, form.bottom, this::shade);
        lay(canvas, new Cutout(form), 0, 0, ramp.step(0));
    }

    /** Lays any part on the troll, with a crease round it and a shadow on the skin below. */
    static void lay(PixelCanvas canvas, Cutout part, int atX, int atY, int crease) {
        PixelCanvas form = part.picture();
        canvas.rows(canvas.top, canvas.bottom, (x, y) -> {
            int own = form.get(x - atX, y - atY);
            int below = canvas.get(x, y);
            if (own != PixelCanvas.NONE || below == PixelCanvas.NONE) {
                return own;
            }
            if (Cutout.borders(form, x - atX, y - atY)) {
                return crease;
            }
            boolean shaded = form.get(x - atX - 1, y - atY - 3) != PixelCanvas.NONE;
            return shaded && below != TrollParts.SKIN.step(1) ? TrollParts.SKIN.shift(below, -1) : below;
        });
    }

    private int shade(int x, int y) {
        double total = 0;
        double lit = 0;
        for (Lump lump : lumps) {
            double runX = lump.toX() - lump.x();
            double runY = lump.toY() - lump.y();
            double along = ((x - lump.x()) * runX + (y - lump.y()) * runY) / Math.max(1, runX * runX + runY * runY);
            double share = Math.max(0, Math.min(1, along));
            double radius = Noise.mix(lump.radius(), lump.toRadius(), share);
            double across = (x - lump.x() - share * runX) / radius;
            double down = (y - lump.y() - share * runY) / (radius * lump.flat());
            double depth = 1 - across * across - down * down;
            if (depth > 0) {
                // The lump that stands highest here has most say, which rounds off the seams.
                double weight = depth * depth * radius;
                total += weight;
                lit += weight * (0.5 * Math.sqrt(depth) - 0.48 * across - 0.66 * down);
            }
        }
        if (total == 0) {
            return PixelCanvas.NONE;
        }
        double value = lit / total + light;
        return ramp.step(value > 0.9 ? 5 : value > 0.64 ? 4 : value > 0.2 ? 3 : value > -0.22 ? 2 : 1);
    }
}
