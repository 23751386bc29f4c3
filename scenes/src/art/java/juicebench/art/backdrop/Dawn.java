package juicebench.art.backdrop;

import juicebench.art.backdrop.Mountains.Peak;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** A misty spring morning. Everything behind the tree is pale, so the strong pinks belong to the crown alone. */
public final class Dawn {
    private static final Ramp SKY = new Ramp("8f9bd6 9fa5dc b1afe0 c4b9e2 d7c3e0 e8ccdc f5d6d6 fce1d0 ffecd0 fff6dc");
    private static final Ramp GRASS = new Ramp("27424f 335c5c 467868 5f9473 80ae7f a6c68e cfdca4");
    private static final Ramp STONE = new Ramp("44446a 6f6c90 a39ab2 e0cfd0 ffe2a0");
    private static final Ramp MIST = new Ramp("e2cfe2 f5dfe0");

    private Dawn() {}

    public static PixelCanvas draw() {
        PixelCanvas canvas = new PixelCanvas(480, 270);
        sky(canvas);
        distance(canvas);
        ground(canvas);
        return canvas;
    }

    private static void sky(PixelCanvas canvas) {
        Sky.bands(canvas, SKY, 160, 1.0, new Sky.Glow(30, 140, 220, 0.24));
        Sky.sun(canvas, SKY, 34, 140, 12.5, "fffef4");
        Clouds high = new Clouds(canvas, new Ramp("c9b2dc e2bed8 ffe0d4"), 2);
        high.streak(48, 34, 70, 1);
        high.streak(410, 40, 80, 1);
        high.streak(290, 16, 40, 1);
        Clouds banks = new Clouds(canvas, new Ramp("dcc0dc ebc8d8 f8d6d6 ffe6da fff4e4"), 5);
        banks.cumulus(468, 156, 64, 72);

        Sky.birds(canvas, 344, 72, "8a84b8");
    }

    private static void distance(PixelCanvas canvas) {
        Ramp snow = new Ramp("b0aade bfb6e4 ffeee8 fffaf0");
        new Mountains(
                        7,
                        0.9,
                        new Peak(-6, 36, 0.5),
                        new Peak(84, 34, 0.5),
                        new Peak(128, 42, 0.6),
                        new Peak(210, 32, 0.45))
                .draw(canvas, 182, new Ramp("dccbe0 bfb2d8 c5b7db d6c2de e0c9de"), snow, 99);
        new Mountains(11, 0.42, new Peak(388, 108, 1.0))
                .cutAt(90)
                .draw(canvas, 184, new Ramp("bdb4da 8f8dc4 9793c8 b0a4d2 c2aed6"), snow, 60);
        Clouds mist = new Clouds(canvas, MIST, 3);
        mist.request(330, 158, 54, 3, 1);
        mist.request(440, 164, 70, 4, 1);
        Woods woods = new Woods(canvas, 8);
        woods.belt(Woods.rolling(178, 6, 60, 2), 185, new Ramp("939cc4 adadd2"), 3, 0.8);

        Water.lake(canvas, 185, 204, new Ramp("a4b4dc b6c2e4 cccfe8 e4d8e8 f8e2e2 fff0e0"));
        Ramp firs = new Ramp("566f94 64839c 809fa8");
        Ramp blossom = new Ramp("9c80ac c096b8 e2b2c6 f8d2d6");
        woods.hill(x -> 200 - 22 / (1 + (x - 452) * (x - 452) / 900), new Ramp("64839c 759aa0 92b2a6"));
        woods.copse(474, 188, 16, 7, 1, firs);
        Landmarks.PAGODA.stand(canvas, 446, 180, new Ramp("4c4a7a 7a78a4 96557a d07884 ffe6b8"));
        woods.copse(448, 198, 44, 7, 0.3, firs, blossom, blossom);
        woods.copse(176, 199, 26, 5, 0.2, firs, blossom, blossom);
        woods.copse(14, 199, 40, 8, 0.45, firs, blossom, blossom);
    }

    private static void ground(PixelCanvas canvas) {
        Field field = new Field(canvas, GRASS, 0.1, 23);
        field.turf();
        field.litter(200, 242, 84, 150, new Ramp("e88aab ffb9c9 ffe9e8"));
        Ramp white = new Ramp("c9c4e2 fffaf0 f7c878");
        field.flowers(400, 216, 30, 36, white);
        field.shadow(418, 256, 15, 2.4);
        Landmarks.LANTERN.stand(canvas, 408, 256, STONE);
        Ramp rock = new Ramp("44446a 6f6c90 a39ab2 e0cfd0");
        field.rock(430, 259, 8, rock);
        field.rock(58, 255, 12, rock);
        field.rock(77, 258, 5, rock);
        field.flowers(116, 257, 16, 16, white);
        field.flowers(350, 255, 20, 18, white);
        field.fringe();
        Ramp iris = new Ramp("5a58a8 8a84d8 c8c0f4");
        field.spikes(24, 20, 6, iris);
        field.spikes(460, 18, 6, iris);
    }
}
