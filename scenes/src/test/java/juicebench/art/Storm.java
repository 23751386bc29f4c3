package juicebench.art;

import java.util.function.DoubleUnaryOperator;

/** A gale on the coast. There is no lightning, because a bolt that never fades looks wrong behind a moving tree. */
final class Storm {
    private static final Ramp SKY = new Ramp("2f3a56 3b4a64 4b5e74 607686 7b9196 9cada2 c2c8a8 e2dcae");
    private static final Ramp CLOUD = new Ramp("171a30 1e233c 272f4a 333e5a 43526c 586c80 788e98");
    private static final Ramp GRASS = new Ramp("101f2e 162f38 1f4342 2c5a48 40724e 5e8c56 86a662");
    private static final Ramp STONE = new Ramp("1c2338 333f56 57677a 8c9c9e");

    private Storm() {}

    static Canvas draw() {
        Canvas canvas = new Canvas(480, 270);
        sky(canvas);
        coast(canvas);
        ground(canvas);
        return canvas;
    }

    private static void sky(Canvas canvas) {
        Sky.bands(canvas, SKY, 182, 2, new Sky.Glow(50, 165, 300, 0.45));
        canvas.rows(110, 182, (x, y) -> {
            double slant = x - y * 0.55;
            double curtain = Noise.smooth(slant / 46, 0, 12) + 0.45 * Noise.smooth(slant / 2, y / 30.0, 2) + (x - 260) / 700.0;
            return SKY.shift(canvas.get(x, y), curtain > 0.05 ? -1 : 0);
        });
        // Overhead banks are the nearest, so they come last, larger and darker.
        Clouds clouds = new Clouds(canvas, CLOUD, 6);
        Dice dice = new Dice(3);
        for (int bank = 0; bank < 5; bank++) {
            double radius = 13 + bank * 5;
            for (double x = 500; x > -30; x -= radius * dice.between(0.9, 1.4)) {
                double y = 124 - bank * 29 + x * 0.03 + 30 * Noise.smooth(x / 90, bank, 5);
                clouds.billow(x, y, radius * dice.between(0.85, 1.2), 0.62 - bank * 0.075 - x / 3000, 270);
            }
        }
        Clouds scud = new Clouds(canvas, new Ramp("333e5a 43526c 788e98"), 9);
        scud.streak(40, 146, 56, 1);
        scud.streak(310, 152, 60, 1);
        Sky.birds(canvas, 372, 118, "b4c2c0");
    }

    private static void coast(Canvas canvas) {
        Woods woods = new Woods(canvas, 5);
        woods.hill(x -> 184 - 13 / (1 + (x - 150) * (x - 150) / 1500) + 3 * Noise.rough(x / 12, 0, 3), new Ramp("566c7e 607686"));
        Water.sea(canvas, 180, 204, new Ramp("22384c 2e4c5e 426674 62868a c2d2c4"));
        DoubleUnaryOperator cliff = x -> Math.max(160 + (x - 440) * (x - 440) / 420, 162 + (408 - x) * 1.5) + 5 * Noise.rough(x / 7, 0, 4);
        canvas.box(376, 150, 104, 52, (x, y) -> {
            double depth = y - cliff.applyAsDouble(x);
            if (depth < 0) {
                return Canvas.NONE;
            }
            double crags = Noise.rough((x + y * 0.4) / 5, y / 12.0, 6);
            boolean turf = x > 406 && depth < 4 + 6 * crags + (x - 406) / 9.0;
            return turf ? GRASS.step(depth < 2 ? 4 : 3) : STONE.at(0.48 + 0.7 * crags - (x - 390) / 260.0);
        });
        Landmarks.LIGHTHOUSE.stand(canvas, 428, 161, new Ramp("171a30 642c44 b04c50 7b8a9e d8dccc ffe9a0"));
        Landmarks.COTTAGE.stand(canvas, 446, 162, new Ramp("272f4a 642c44 57677a a8b4b0 ffd27a"));
        woods.copse(10, 200, 34, 8, 0.5, new Ramp("162a38 1f3e44 305852"));
    }

    private static void ground(Canvas canvas) {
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
