package juicebench.art.backdrop;

import java.util.function.DoubleUnaryOperator;
import juicebench.art.paint.Dice;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** A gale on the coast. There is no lightning, because a bolt that never fades looks wrong behind a moving tree. */
public final class Storm {
    private static final Ramp SKY = new Ramp("2f3a56 3b4a64 4b5e74 607686 7b9196 9cada2 c2c8a8 e2dcae");
    private static final Ramp CLOUD = new Ramp("1a1d34 20253f 28304b 313c58 3c4a66 495b74 5a7084 748a96 98aaa6");
    private static final Ramp GRASS = new Ramp("0e1a2a 132834 1a383e 244a46 335f4c 487654 6a925e");
    private static final Ramp STONE = new Ramp("1c2338 333f56 57677a 8c9c9e");

    private Storm() {}

    public static PixelCanvas draw() {
        PixelCanvas canvas = new PixelCanvas(480, 270);
        sky(canvas);
        coast(canvas);
        ground(canvas);
        return canvas;
    }

    private static void sky(PixelCanvas canvas) {
        Sky.bands(canvas, SKY, 182, 2, new Sky.Glow(50, 165, 300, 0.45));
        canvas.rows(110, 182, (x, y) -> {
            double slant = x - y * 0.55;
            double curtain = 0.5 * Noise.smooth(slant / 46, 0, 12)
                    + 0.8 * Noise.smooth(slant / 2, y / 50.0, 2)
                    + (x - 300) / 500.0;
            return SKY.shift(canvas.get(x, y), curtain > 0.05 ? -1 : 0);
        });
        // Overhead decks are the nearest, so they come last, larger and darker.
        deck(canvas, 0);
        deck(canvas, 1);
        deck(canvas, 2);
        thunderheads(canvas);
        deck(canvas, 4);
        deck(canvas, 5);
        Clouds scud = new Clouds(canvas, new Ramp("495b74 5a7084 98aaa6"), 9);
        scud.streak(30, 158, 44, 1);
        Sky.birds(canvas, 372, 112, "d0dad4");
    }

    private static void thunderheads(PixelCanvas canvas) {
        PixelCanvas upright = new PixelCanvas(-80, 0, 560, 150);
        Clouds far = new Clouds(upright, new Ramp("313c58 3c4a66 495b74 5a7084 6c8492"), 8);
        far.cumulus(330, 112, 130, 88);
        far.cumulus(10, 104, 110, 72);
        Clouds near = new Clouds(upright, new Ramp("242a45 28304b 313c58 3c4a66 495b74"), 3);
        near.cumulus(450, 126, 120, 66);
        near.cumulus(170, 124, 150, 64);
        // Shearing the finished heaps makes them lean with the wind.
        canvas.rows(0, 150, (x, y) -> upright.get(x - (130 - y) / 3, y));
    }

    /** A sheet of cloud seen from below. Its scalloped edge catches the light from the horizon. */
    private static void deck(PixelCanvas canvas, int deck) {
        Dice dice = new Dice(deck + 20);
        double size = 5 + deck * 1.8;
        for (int pass = 0; pass < 3; pass++) {
            int colour = CLOUD.step((deck < 3 ? 6 : 7) - deck - pass);
            for (double x = -40; x < 520; x += size * dice.between(1.2, 2.2)) {
                double edge =
                        134 - deck * 26 - (x - 240) * 0.012 * deck + (18 + 5 * deck) * Noise.rough(x / 85, deck, 5);
                double centreY = edge - pass * pass * (1.6 + deck * 0.7) - pass * 2 + dice.around(size * 0.3);
                double centreX = x;
                double radius = size * dice.between(0.6, 1.25);
                canvas.box(x - radius * 3, centreY - 60, radius * 6, 61 + radius, (column, row) -> {
                    // The wind shears every billow to the right.
                    double down = Math.max(0, row - centreY);
                    double across = (column - centreX + Math.max(-radius, row - centreY) * 0.5) / 1.6;
                    return Noise.length(across, down) < radius ? colour : PixelCanvas.NONE;
                });
            }
        }
    }

    private static void coast(PixelCanvas canvas) {
        Woods woods = new Woods(canvas, 5);
        woods.hill(
                x -> 184 - 13 / (1 + (x - 150) * (x - 150) / 1500) + 3 * Noise.rough(x / 12, 0, 3),
                new Ramp("566c7e 607686"));
        Water.sea(canvas, 180, 204, new Ramp("22384c 2e4c5e 426674 62868a c2d2c4"));
        DoubleUnaryOperator cliff =
                x -> Math.max(160 + (x - 440) * (x - 440) / 420, 162 + (408 - x) * 1.5) + 5 * Noise.rough(x / 7, 0, 4);
        canvas.box(376, 150, 104, 52, (x, y) -> {
            double depth = y - cliff.applyAsDouble(x);
            if (depth < 0) {
                return PixelCanvas.NONE;
            }
            double crags = Noise.rough((x + y * 0.4) / 5, y / 12.0, 6);
            boolean turf = x > 406 && depth < 4 + 6 * crags + (x - 406) / 9.0;
            return turf ? GRASS.step(depth < 2 ? 4 : 3) : STONE.at(0.48 + 0.7 * crags - (x - 390) / 260.0);
        });
        for (int splash = 0; splash < 9; splash++) {
            double size = 2.6 + 3 * Noise.cell(splash, 0, 3) - splash * 0.1;
            canvas.oval(
                    380 + splash * 3.4,
                    197 - size * 0.6,
                    size * 1.2,
                    size,
                    Ramp.colour(splash % 3 == 2 ? "8aa6a2" : "c2d2c4"));
        }
        Landmarks.LIGHTHOUSE.stand(canvas, 428, 161, new Ramp("171a30 642c44 b04c50 7b8a9e d8dccc ffe9a0"));
        Landmarks.COTTAGE.stand(canvas, 446, 162, new Ramp("272f4a 642c44 57677a a8b4b0 ffd27a"));
        woods.copse(10, 200, 34, 8, 0.5, new Ramp("162a38 1f3e44 305852"));
    }

    private static void ground(PixelCanvas canvas) {
        Field field = new Field(canvas, GRASS, 1.1, 31);
        field.turf();
        field.fence(-6, 248, 4, 25, 3, new Ramp("171a2c 33303f 5a5254 8c8672"));
        field.rock(412, 254, 15, STONE);
        field.rock(436, 257, 8, STONE);
        field.rock(388, 258, 5, STONE);
        Ramp heather = new Ramp("4c3a68 80609a b898c0");
        field.flowers(340, 254, 20, 18, heather);
        field.flowers(110, 258, 16, 12, heather);
        field.fringe();
    }
}
