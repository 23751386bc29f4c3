package juicebench.art.backdrop;

import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/**
 * A flooded cave, with the ribs of something far larger standing in it.
 *
 * @param air from the dark of the roof to the mist over the lake, in ten steps
 * @param rock the near stone, in five steps
 * @param light the lake, the fungi and the hanging threads, in five steps
 */
public record Cavern(Ramp air, Ramp rock, Ramp light) {
    public static final Cavern DAMP = new Cavern(
            new Ramp("17143a 1b1d48 1d2858 1d3566 1d4472 1e557c 216785 287a8c 348e92 48a298"),
            new Ramp("0c0820 171034 251a4a 382864 523c82"),
            new Ramp("237068 339468 5cba6c 9cdc78 e2fbaa"));
    public static final Cavern FURNACE = new Cavern(
            new Ramp("1e0a1c 2c0d22 3e1128 4c152b 5c1a2d 6e212e 812a2e 94362e a8462f ba5a33"),
            new Ramp("08030a 12060f 200b18 341222 4f1c2b"),
            new Ramp("5c1a1f 962c20 d4541f f79632 ffdf80"));
    public static final Cavern ABYSS = new Cavern(
            new Ramp("0a0c2e 0d133c 101b4c 13255c 17316e 1b3f80 214f92 2a62a2 3878b2 4e92c0"),
            new Ramp("030310 070819 0e1129 181d3f 272f5c"),
            new Ramp("173463 215c94 3590c2 68cde3 ccfbff"));

    private static final int WIDTH = 480;
    private static final int HEIGHT = 270;
    private static final int WATERLINE = 222;
    private static final Grid TOADSTOOL = new Grid("..233../.23443./1223221/...0.../...1.../...1.../..11...");
    private static final Grid BUD = new Grid(".3./232/.1./.0.");

    public PixelCanvas draw() {
        PixelCanvas canvas = new PixelCanvas(WIDTH, HEIGHT);
        Sky.bands(canvas, air, WATERLINE, 1.0, new Sky.Glow(255, 165, 270, 0.42));
        columns(canvas, 17, 9, 1, 1);
        columns(canvas, 6, 24, 2, 2);
        ribs(canvas);
        shaft(canvas);
        lake(canvas);
        threads(canvas);
        roof(canvas);
        shore(canvas);
        return canvas;
    }

    /** Stalactites that have met their stalagmites, or nearly. They darken the air, so the mist shows through. */
    private void columns(PixelCanvas canvas, int count, double girth, int shade, int seed) {
        Dice dice = new Dice(seed + 40);
        PixelCanvas layer = new PixelCanvas(WIDTH, HEIGHT);
        for (int column = 0; column < count; column++) {
            double centre = (column + dice.between(0.1, 0.9)) * WIDTH / count;
            double waist = dice.between(95, 165);
            double thinnest = dice.between(-0.3, 0.3);
            // The nearer ones keep to the sides, which leaves the middle deep.
            if (shade == 1 || Math.abs(centre - 255) > 105) {
                layer.box(centre - 4 * girth, 0, 8 * girth, WATERLINE, (x, y) -> {
                    double flare = (y - waist) / (y < waist ? 110 : 62);
                    double tier = 0.1 * ((y + 9 * Noise.smooth(x / 9.0, centre, 2)) / 13 % 1);
                    double half = girth * (thinnest + flare * flare + tier + 0.5 * Noise.rough(centre, y / 11.0, seed));
                    double across = (x - centre) / half;
                    if (half <= 0 || Math.abs(across) > 1) {
                        return PixelCanvas.NONE;
                    }
                    boolean lit = across + 1.3 * Noise.smooth(across * 5, y / 22.0, (int) centre) < -0.4;
                    return air.shift(canvas.get(x, y), lit && shade > 1 ? 1 - shade : -shade);
                });
            }
        }
        canvas.draw(layer, 0, 0);
    }

    /** A ribcage that arches out of the lake, and dwindles into the distance. */
    private void ribs(PixelCanvas canvas) {
        for (int rib = 5; rib >= 0; rib--) {
            double size = StrictMath.pow(0.78, rib);
            double centre = 292 - 62 * size;
            double reach = 176 * size;
            double height = 192 * size;
            int tone = 1 + rib;
            canvas.box(centre - 1.2 * reach, WATERLINE - 1.2 * height, 2.4 * reach, 1.2 * height + 1, (x, y) -> {
                double across = (x - centre) / reach;
                double up = (WATERLINE - 0.22 * height - y) / (0.78 * height);
                double angle = StrictMath.atan2(across, up);
                double knuckle = Math.abs(angle * 4.4 - Math.rint(angle * 4.4));
                double half = 0.026
                        + 0.016 * Math.abs(angle)
                        + 0.014 * Math.max(0, 1 - 14 * knuckle * knuckle)
                        + 0.075 * Math.max(0, 1 - 11 * Math.abs(angle));
                double off = (Noise.length(across, up) - 1) / half;
                if (Math.abs(off) > 1) {
                    return PixelCanvas.NONE;
                }
                // The daylight catches the upper left, and the lake lights the whole inside.
                double pitted = off + 0.6 * Noise.smooth(x / 2.5, y / 2.5, 7);
                int shade = pitted < -0.55 || pitted * StrictMath.cos(angle + 0.8) > 0.45 ? 3 : pitted < -0.1 ? 1 : 0;
                return air.step(tone + (knuckle < 0.03 ? 1 : shade) + (y > 196 ? 1 : 0));
            });
        }
    }

    /** Daylight, from a crack at the top left. */
    private void shaft(PixelCanvas canvas) {
        canvas.rows(0, WATERLINE, (x, y) -> {
            double across = (x - 62 - 0.62 * y) / (20 + 0.2 * y);
            double strength = (1 - across * across) * (1.9 - y / 150.0) + 0.9 * Noise.smooth(across * 3.5, 0, 4);
            return Math.abs(across) > 1.1
                    ? PixelCanvas.NONE
                    : air.shift(canvas.get(x, y), (int) Math.max(0, strength + 0.5 + 0.25 * Noise.dither(x, y)));
        });
    }

    private void lake(PixelCanvas canvas) {
        canvas.rows(WATERLINE, HEIGHT, (x, y) -> {
            double depth = y - WATERLINE;
            double ripple = Noise.smooth(x / (13 + depth * 0.7), y / 1.1, 5);
            double gleam = 1 - Math.abs(x - 268) / (190 - depth) - depth / 75 + 1.1 * ripple;
            return gleam > 0.55 || (depth == 0 && gleam > 0)
                    ? light.at((gleam - 0.55) * 0.85)
                    : air.shift(
                            canvas.get((int) Math.max(0, Math.min(WIDTH - 1, x + 7 * ripple)), (int)
                                    (WATERLINE - 1 - 1.7 * depth)),
                            -1);
        });
    }

    /** The snares of glow-worms. */
    private void threads(PixelCanvas canvas) {
        Dice dice = new Dice(8);
        for (int thread = 0; thread < 46; thread++) {
            int x = (int) dice.between(0, WIDTH);
            int end = (int) (roofAt(x) + dice.between(4, 20) + Math.abs(x - 240) * dice.between(0, 0.2));
            canvas.box(
                    x,
                    0,
                    1,
                    end,
                    (column, y) -> Noise.cell(x, y, 1) > 0.36 ? light.step(1) : air.shift(canvas.get(x, y), 2));
            canvas.set(x, end, light.step(thread % 3 + 2));
        }
    }

    private void roof(PixelCanvas canvas) {
        Dice dice = new Dice(3);
        for (int spike = 0; spike < 34; spike++) {
            double x = (spike + dice.around(0.6)) * WIDTH / 33;
            double length = dice.between(8, 26) + Math.abs(x - 250) * dice.between(0, 0.26);
            cone(canvas, x, roofAt(x) - 6, length, 3 + length * 0.13);
        }
        canvas.rows(0, 70, (x, y) -> y < roofAt(x) ? stone(x, y, 0.5 - (roofAt(x) - y) / 26) : PixelCanvas.NONE);
    }

    private void shore(PixelCanvas canvas) {
        Dice dice = new Dice(12);
        for (int spike = 0; spike < 16; spike++) {
            double x = spike % 2 == 0 ? dice.between(-5, 120) : dice.between(385, 485);
            double length = dice.between(8, 22) + (Math.abs(x - 250) - 120) * dice.between(0.05, 0.45);
            cone(canvas, x, shoreAt(x) + 6, -length, 4 + length * 0.15);
        }
        canvas.rows(
                190, HEIGHT, (x, y) -> y > shoreAt(x) ? stone(x, y, 0.85 - (y - shoreAt(x)) / 24) : PixelCanvas.NONE);
        for (int fungus = 0; fungus < 30; fungus++) {
            int x = (int) (new int[] {34, 104, 392, 452}[fungus % 4] + dice.around(22));
            (fungus % 3 == 0 ? TOADSTOOL : BUD).stand(canvas, x, (int) (shoreAt(x) + dice.between(1, 13)), light);
        }
    }

    /** It hangs down, or stands up if the length is below 0. */
    private void cone(PixelCanvas canvas, double x, double base, double length, double girth) {
        canvas.box(x - 2 * girth, Math.min(base, base + length), 4 * girth, Math.abs(length), (column, y) -> {
            double left = 1 - (y - base) / length;
            double half = 0.6 + girth * left * (0.55 + 0.45 * left + 0.4 * Noise.smooth(x, y / 4.0, 6));
            double across = (column - x) / half;
            return Math.abs(across) > 1
                    ? PixelCanvas.NONE
                    : rock.at(0.36 - 0.42 * across + 0.3 * Noise.smooth(column / 1.5, y / 6.0, 8));
        });
    }

    private int stone(int x, int y, double lit) {
        double bulge = Noise.rough(x / 15.0, y / 6.0, 9) - Noise.rough((x - 2) / 15.0, (y - 2) / 6.0, 9);
        return rock.at(Math.max(0.12, lit) + 1.3 * bulge);
    }

    private static double roofAt(double x) {
        double out = (x - 250) / 240;
        return 9 + 30 * out * out * out * out + 12 * Noise.rough(x / 30, 0, 1);
    }

    private static double shoreAt(double x) {
        double out = (x - 250) / 240;
        return 268 - 44 * out * out + 13 * Noise.rough(x / 26, 0, 2);
    }
}
