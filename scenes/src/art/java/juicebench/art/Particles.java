package juicebench.art;

import java.util.Map;
import java.util.stream.IntStream;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The factory emitters' pictures. A particle shrinks through its frames, so that its pixels keep their size. */
final class Particles {
    // It leans to violet, so that a tint's shadows stay cool.
    private static final Ramp PALE = new Ramp("8884ac b0aecc d8d8e8 ffffff");
    private static final Ramp FIRE = new Ramp("6c1c44 b8283c f0582c ff9c30 ffdc58 fffbe0");
    private static final Ramp SOOT = new Ramp("2c2448 463860 665478 8c7890");

    /** A colour for a pixel of a frame, counted from the frame's middle. */
    @FunctionalInterface
    private interface FramePaint {
        int at(int frame, double x, double y);
    }

    private Particles() {}

    static Map<String, PixelCanvas> all() {
        return Map.ofEntries(
                Map.entry("streak", streak()),
                Map.entry("puff", puff()),
                Map.entry("flame", flame()),
                Map.entry("fireball", fireball()),
                Map.entry("twinkle", twinkle()),
                Map.entry("chunks", chunks()),
                Map.entry(
                        "drop",
                        frames(
                                8,
                                12,
                                new Ramp("2060a0 48a8dc a0e8f4 ffffff"),
                                "..2.../..2.../..22../.221../.3221./332210/322110/221100/.1100.",
                                "..2./.22./.321/3321/3210/2110/.10.",
                                ".2./32./321/210/.0.",
                                "32/21")),
                Map.entry(
                        "paper",
                        frames(
                                6,
                                6,
                                PALE,
                                "3333/3333/3332",
                                "..33/3333/33..",
                                "2222",
                                "11../1111/..11",
                                "2221/2221/2211",
                                ".33/.32/33./32.")),
                Map.entry(
                        "raindrop",
                        frames(
                                4,
                                12,
                                new Ramp("6078b4 88a8d8 c0dcf0"),
                                "...0/...0/...0/..0./..1./..1./.1../.1../.2../2.../2...",
                                "..0/..0/.0./.0./.1./1../1..",
                                ".0/.0/0./0.")),
                Map.entry(
                        "flake",
                        frames(
                                8,
                                8,
                                PALE,
                                "...2.../.2.3.2./..333../233.332/..333../.2.3.2./...2...",
                                ".3./333/.2.",
                                "33/32",
                                "33/32",
                                "2",
                                "2")),
                Map.entry(
                        "leaves",
                        frames(
                                10,
                                10,
                                PALE,
                                ".....333/...33332/..333232/.3332221/.332221./.32211../1.11....",
                                "...3..../.3.33.3./.333332./33332222/.332221./..2211../...1....",
                                "...332/.33322/33221./3221../1.....")));
    }

    /** Broken stones of four sizes: a few flat faces, and a dark rim. */
    private static PixelCanvas chunks() {
        Ramp stone = new Ramp("241c3c 6c5470 a88484 dcb890 fff0c4");
        double[] radii = {6.6, 5.2, 4.2, 3.2};
        return painted(radii.length, 16, 16, (frame, x, y) -> {
            double depth = radii[frame]
                    - Math.max(
                            Math.max(Math.abs(x + 0.3 * y), Math.abs(1.2 * y - 0.25 * x)),
                            0.8 * Math.abs(x - y + frame % 2));
            int face = x + y < -1 ? 3 : x > y ? 2 : 1;
            return depth < 0 ? PixelCanvas.NONE : stone.step(depth < 1.1 ? 0 : face == 3 && depth < 2.3 ? 4 : face);
        });
    }

    /** Its bright head is at the bottom, which leads. */
    private static PixelCanvas streak() {
        return painted(5, 4, 20, (frame, x, y) -> {
            double half = 9.5 - 1.9 * frame;
            double along = (y + half) / (2 * half);
            double width = along < 0.45 || frame > 2 ? 0.5 : 1;
            return Math.abs(y) < half && x > -width - 0.1 && x < width - 0.1
                    ? PALE.step(along < 0.25 ? 2 : 3)
                    : PixelCanvas.NONE;
        });
    }

    /** A heap of balls that swells fast, and dwindles slowly. */
    private static PixelCanvas puff() {
        double[] sizes = {0.5, 0.78, 0.95, 1, 1, 0.92, 0.8, 0.66, 0.52, 0.38, 0.26, 0.14};
        return painted(sizes.length, 22, 22, (frame, x, y) -> {
            double light = lobes(x / sizes[frame] / 10, y / sizes[frame] / 10);
            return Double.isNaN(light) ? PixelCanvas.NONE : PALE.at(0.15 + light);
        });
    }

    /** A flat tongue, which the ramp colours by its age. */
    private static PixelCanvas flame() {
        double[] radii = {5, 7.5, 8.5, 8, 7, 5.8, 4.6, 3.4, 2.3, 1.3};
        return painted(radii.length, 20, 36, (frame, x, y) -> {
            double radius = radii[frame];
            double up = Math.max(0, -y) / (radius * (1.3 + 0.12 * frame));
            double bent = x - 2.2 * up * up * (frame % 4 < 2 ? 1 : -1);
            boolean inside = y > 0 ? Noise.length(x, y) < radius : Math.abs(bent) < radius * (1 - up) * (1 + 0.6 * up);
            return inside ? PALE.step(3) : PixelCanvas.NONE;
        });
    }

    /** From a white ball through fire to soot, which dwindles. */
    private static PixelCanvas fireball() {
        double[] sizes = {0.7, 0.92, 1, 1, 1, 1, 0.96, 0.88, 0.76, 0.6, 0.42, 0.22};
        return painted(sizes.length, 40, 40, (frame, x, y) -> {
            double light = lobes(x / sizes[frame] / 19, y / sizes[frame] / 19);
            double rough = Noise.rough(x / 6, y / 6, 9);
            double heat = 1.2
                    - 0.17 * frame
                    + 0.55 * (0.5 - Noise.length(x, y - 2) / 19)
                    + 0.35 * rough
                    + 0.45 * (light - 0.6);
            if (Double.isNaN(light)) {
                return PixelCanvas.NONE;
            }
            return heat > 0 ? FIRE.at(heat) : SOOT.at(light);
        });
    }

    private static PixelCanvas twinkle() {
        int[] arms = {1, 3, 6, 4, 2, 3, 1, 0};
        return painted(arms.length, 14, 14, (frame, x, y) -> {
            double across = Math.abs(x + 0.5);
            double down = Math.abs(y + 0.5);
            double far = Math.max(across, down);
            boolean inside =
                    Math.min(across, down) == 0 ? far <= arms[frame] : across + down <= (arms[frame] + 1) / 2.0;
            return inside ? PALE.step(far > arms[frame] * 0.7 && far > 1 ? 2 : 3) : PixelCanvas.NONE;
        });
    }

    /** The light on a heap of balls that fills a circle of radius 1, from 0 to 1. Beside them it is not a number. */
    private static double lobes(double x, double y) {
        double[][] balls = {{0.02, 0.36, 0.6}, {-0.48, 0.08, 0.5}, {0.5, 0.06, 0.48}, {-0.02, -0.36, 0.6}};
        for (double[] ball : balls) {
            if (Noise.length(x - ball[0], y - ball[1]) < ball[2]) {
                return 1.05
                        - 0.62 * Noise.length((x - ball[0]) / ball[2] + 0.4, (y - ball[1]) / ball[2] + 0.5)
                        - 0.12 * y;
            }
        }
        return Double.NaN;
    }

    private static PixelCanvas painted(int frames, int width, int height, FramePaint paint) {
        PixelCanvas canvas = new PixelCanvas(frames * width, height);
        canvas.rows(0, height, (x, y) -> paint.at(x / width, x % width - (width - 1) / 2.0, y - (height - 1) / 2.0));
        return canvas;
    }

    private static PixelCanvas frames(int width, int height, Ramp key, String... grids) {
        PixelCanvas canvas = new PixelCanvas(grids.length * width, height);
        IntStream.range(0, grids.length).forEach(frame -> {
            PixelCanvas sprite = new Grid(grids[frame]).toCanvas(key);
            canvas.draw(sprite, frame * width + (width - sprite.right) / 2, (height - sprite.bottom) / 2);
        });
        return canvas;
    }
}
