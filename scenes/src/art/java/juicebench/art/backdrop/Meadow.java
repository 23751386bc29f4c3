package juicebench.art.backdrop;

import java.util.function.DoubleUnaryOperator;
import juicebench.art.backdrop.Mountains.Peak;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** A bright summer noon. The middle of the sky stays plain for the crown. */
public final class Meadow {
    private static final Ramp SKY = new Ramp("3f78cc 4888d6 559ade 67ace5 7fbfea 9bd0ec b9e0ec d6eee8");
    private static final Ramp GRASS = new Ramp("173f42 215a46 327648 4c9447 6db049 92c853 badb6b");
    private static final Ramp HEDGE = new Ramp("2c6663 397d66 529868 7ab56e");
    private static final Ramp STONE = new Ramp("3d4764 646f8a 959dab cfd0c4");
    private static final Ramp DAISY = new Ramp("c5d8dc fffdf2 f7c245");
    private static final Ramp BUTTERCUP = new Ramp("dda23a ffe066 fff6c2");

    private Meadow() {}

    public static PixelCanvas draw() {
        PixelCanvas canvas = new PixelCanvas(480, 270);
        sky(canvas);
        distance(canvas);
        ground(canvas);
        return canvas;
    }

    private static void sky(PixelCanvas canvas) {
        Sky.bands(canvas, SKY, 170, 1.15, new Sky.Glow(0, 0, 220, 0.22));
        Clouds wisps = new Clouds(canvas, new Ramp("74b2e7 86c0eb a5d2f0"), 3);
        wisps.streak(215, 22, 56, -1);
        wisps.streak(452, 20, 40, -1);
        Clouds clouds = new Clouds(canvas, new Ramp("9dbfe6 b4d0ee d2e3f4 edf4f7 fffdf2"), 12);
        clouds.cumulus(418, 150, 98, 104);
        clouds.cumulus(150, 168, 70, 44);
        clouds.cumulus(72, 58, 56, 32);
        clouds.cumulus(332, 42, 28, 15);
        Sky.birds(canvas, 112, 78, "3d6aa8");
    }

    private static void distance(PixelCanvas canvas) {
        new Mountains(3, 0.7, new Peak(165, 46, 0.7), new Peak(285, 40, 0.6), new Peak(460, 52, 0.7))
                .draw(canvas, 186, new Ramp("a6cce0 92b6dc 98bcdf a6c8e4 afd0e6"), new Ramp("b4d0ee e2eef4"), 44);
        new Mountains(
                        8,
                        1,
                        new Peak(56, 92, 0.95),
                        new Peak(112, 60, 0.9),
                        new Peak(-4, 66, 0.9),
                        new Peak(362, 58, 0.8))
                .draw(
                        canvas,
                        188,
                        new Ramp("92b9d6 6689c0 7197c8 8cb0d4 a2c2da"),
                        new Ramp("9db8e4 b4cdee eef4f7 fffdf2"),
                        54);
        Woods woods = new Woods(canvas, 2);
        woods.belt(Woods.rolling(181, 7, 70, 5), 200, new Ramp("5f9aa8 7badbf"), 3.4, 0.7);
        Ramp pasture = new Ramp("5b9c82 6fb07f 8ac282 a9d48a");
        DoubleUnaryOperator hills =
                x -> 192 - 19 / (1 + (x - 420) * (x - 420) / 4600) - 10 / (1 + (x - 90) * (x - 90) / 5200);
        woods.hill(hills, pasture);
        Ramp farTrees = new Ramp("43827c 54987d 72b080");
        woods.copse(462, 181, 16, 4.5, 0.3, farTrees);
        woods.copse(366, 185, 14, 4, 0.3, farTrees);
        woods.copse(104, 185, 22, 4, 0.4, farTrees);
        Landmarks.WINDMILL.stand(canvas, 414, 175, new Ramp("8a4f5e c8705c a9adc0 f7efd8 5e4a5e fffdf2"));
        Ramp house = new Ramp("8a4f5e c8705c a9adc0 f7efd8 566a94");
        Landmarks.COTTAGE.stand(canvas, 436, 180, house);
        Landmarks.COTTAGE.stand(canvas, 126, 190, house);
        woods.copse(18, 198, 50, 11, 0.35, HEDGE);
        woods.copse(172, 198, 26, 5.5, 0, HEDGE);
        woods.copse(322, 198, 32, 6.5, 0.2, HEDGE);
        woods.copse(478, 199, 26, 10, 0.3, HEDGE);
    }

    private static void ground(PixelCanvas canvas) {
        Field field = new Field(canvas, GRASS, 0.15, 6);
        field.turf();
        field.flowers(96, 212, 30, 46, BUTTERCUP);
        field.flowers(396, 216, 34, 44, DAISY);
        field.fence(-4, 247, 5, 24, 2, new Ramp("3a2c3c 6b4a42 a1774f d3ad72"));
        field.rock(404, 254, 13, STONE);
        field.rock(386, 257, 6, STONE);
        field.flowers(136, 250, 20, 22, DAISY);
        field.flowers(330, 254, 20, 20, BUTTERCUP);
        field.flowers(446, 244, 14, 14, DAISY);
        field.fringe();
        field.flowers(204, 259, 22, 14, new Ramp("b02f48 f0564e 52203c"));
        Ramp lupin = new Ramp("5a4aa8 8b72d6 c3a8f0");
        field.spikes(36, 26, 7, lupin);
        field.spikes(452, 24, 7, lupin);
    }
}
