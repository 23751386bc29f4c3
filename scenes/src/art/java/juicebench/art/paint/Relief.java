package juicebench.art.paint;

import java.util.function.DoubleUnaryOperator;

/** Rounded, wet-looking parts laid over one another, each inked in its darkest colour. The origin is the middle. */
public final class Relief {
    /** Adds to the light at a pixel, for ribs and pits. {@code along} runs from 0 to 1 down a horn, or out of a dome. */
    @FunctionalInterface
    public interface Grain {
        Grain SMOOTH = (x, y, along) -> 0;

        double at(double x, double y, double along);
    }

    /** The surface at a pixel. It is inside the part while the slope is shorter than 1. */
    private record Slope(double x, double y, double along) {
        double steepness() {
            return Noise.length(x, y);
        }
    }

    @FunctionalInterface
    private interface Form {
        Slope at(double x, double y);
    }

    /** A quadratic curve. */
    public record Arc(double fromX, double fromY, double bendX, double bendY, double toX, double toY) {
        Arc mirrored(int side) {
            return new Arc(fromX, side * fromY, bendX, side * bendY, toX, side * toY);
        }

        double x(double share) {
            return Noise.mix(Noise.mix(fromX, bendX, share), Noise.mix(bendX, toX, share), share);
        }

        double y(double share) {
            return Noise.mix(Noise.mix(fromY, bendY, share), Noise.mix(bendY, toY, share), share);
        }
    }

    private static final int SAMPLES = 60;

    public final PixelCanvas canvas;

    public Relief(int width, int height) {
        canvas = new PixelCanvas(-width / 2, -height / 2, width, height);
    }

    public Relief dome(Ramp ramp, double x, double y, double radiusX, double radiusY) {
        return dome(ramp, x, y, radiusX, radiusY, Grain.SMOOTH);
    }

    public Relief dome(Ramp ramp, double x, double y, double radiusX, double radiusY, Grain grain) {
        return lay(ramp, grain, (column, row) -> {
            double across = (column - x) / radiusX;
            double down = (row - y) / radiusY;
            return new Slope(across, down, Noise.length(across, down));
        });
    }

    /** A tube along an arc, whose radius changes from one end to the other. */
    public Relief horn(Ramp ramp, Arc arc, double rootRadius, double tipRadius, Grain grain) {
        return lay(ramp, grain, (column, row) -> {
            Slope best = new Slope(2, 2, 0);
            for (int sample = 0; sample <= SAMPLES; sample++) {
                double share = (double) sample / SAMPLES;
                double radius = Noise.mix(rootRadius, tipRadius, share);
                Slope slope = new Slope((column - arc.x(share)) / radius, (row - arc.y(share)) / radius, share);
                best = slope.steepness() < best.steepness() ? slope : best;
            }
            return best;
        });
    }

    /** A tube round the origin, whose distance from it depends on the angle in radians. */
    public Relief ring(Ramp ramp, DoubleUnaryOperator distance, double radius, Grain grain) {
        return lay(ramp, grain, (x, y) -> {
            double angle = StrictMath.atan2(y, x);
            double outwards = (Noise.length(x, y) - distance.applyAsDouble(angle)) / radius;
            return new Slope(
                    outwards * StrictMath.cos(angle), outwards * StrictMath.sin(angle), 0.5 + angle / (2 * Math.PI));
        });
    }

    /** The same horn on both flanks. */
    public Relief horns(Ramp ramp, Arc arc, double rootRadius, double tipRadius) {
        return horn(ramp, arc.mirrored(1), rootRadius, tipRadius, Grain.SMOOTH)
                .horn(ramp, arc.mirrored(-1), rootRadius, tipRadius, Grain.SMOOTH);
    }

    Relief domes(Ramp ramp, double x, double y, double radiusX, double radiusY) {
        return dome(ramp, x, y, radiusX, radiusY).dome(ramp, x, -y, radiusX, radiusY);
    }

    private Relief lay(Ramp ramp, Grain grain, Form form) {
        PixelCanvas part =
                new PixelCanvas(canvas.left, canvas.top, canvas.right - canvas.left, canvas.bottom - canvas.top);
        part.rows(part.top, part.bottom, (x, y) -> {
            Slope slope = form.at(x + 0.5, y + 0.5);
            return slope.steepness() < 1
                    ? shade(ramp, slope, grain.at(x + 0.5, y + 0.5, slope.along()))
                    : PixelCanvas.NONE;
        });
        canvas.rows(canvas.top, canvas.bottom, (x, y) -> {
            boolean beside = (part.get(x - 1, y) | part.get(x + 1, y) | part.get(x, y - 1) | part.get(x, y + 1)) != 0;
            return part.get(x, y) == PixelCanvas.NONE && beside ? ramp.step(0) : part.get(x, y);
        });
        return this;
    }

    // These sprites turn, so the light comes mostly from the front, and only a little from the top left.
    private static int shade(Ramp ramp, Slope slope, double grain) {
        double facing = Math.sqrt(1 - slope.steepness() * slope.steepness());
        double light = 0.9 * facing - 0.24 * slope.x() - 0.36 * slope.y() + grain;
        return ramp.step(light > 0.965 ? 5 : 1 + (int) Math.max(0, Math.min(3, (light - 0.12) * 4.6)));
    }
}
