package juicebench.art.backdrop;

import juicebench.art.backdrop.Mountains.Peak;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** An autumn sunset. The warm light keeps to the low left, so that orange leaves read against the rest. */
public final class Evening {
    private static final Ramp SKY =
            new Ramp("322a64 3b2f70 46357b 533c85 62438d 754c93 8f5796 b16596 d17892 ec948a f9b587 ffcb8c");
    private static final Ramp GRASS = new Ramp("1e1634 2f1f42 48294c 683850 844a50 a8664c cc8c50");
    private static final Ramp FALLEN = new Ramp("9c2f35 cf4f2c ee7f2c fbb03e");

    private static final Grid CRESCENT = new Grid("""
            ...01.......
            ..11........
            .110........
            011.........
            111.........
            111.........
            1110........
            1111........
            01111......0
            .111110..011
            ..111111111.
            ...0111110..
            """);

    private Evening() {}

    public static PixelCanvas draw() {
        PixelCanvas canvas = new PixelCanvas(480, 270);
        sky(canvas);
        distance(canvas);
        ground(canvas);
        return canvas;
    }

    private static void sky(PixelCanvas canvas) {
        Sky.bands(canvas, SKY, 178, 1.45, new Sky.Glow(20, 160, 300, 0.42));
        Sky.stars(canvas, new Ramp("5b4a94 8572b4 c9b8e0"), 34, 50);
        Sky.sun(canvas, SKY, 30, 156, 14.5, "fff3c8");
        CRESCENT.stand(canvas, 428, 40, new Ramp("a88cc0 f3dcd8"));
        new Clouds(canvas, new Ramp("6a468e 8f5796 d17892"), 4).streak(52, 44, 70, 1);
        Clouds low = new Clouds(canvas, new Ramp("a85f94 c4709a ffc08c"), 7);
        low.streak(20, 88, 58, 1);
        new Clouds(canvas, new Ramp("b16596 d17892 ffe0a0"), 2).streak(18, 132, 50, 1);
    }

    private static void distance(PixelCanvas canvas) {
        Ramp bare = new Ramp("b16596 e894a0");
        new Mountains(
                        14,
                        0.6,
                        new Peak(110, 36, 0.5),
                        new Peak(-6, 25, 0.35),
                        new Peak(52, 22, 0.3),
                        new Peak(235, 30, 0.5))
                .draw(canvas, 184, new Ramp("b16a98 8c538e 96588f a86292 b96c94"), bare, 99);
        new Mountains(6, 0.7, new Peak(330, 36, 0.55), new Peak(462, 46, 0.65), new Peak(400, 28, 0.6))
                .draw(canvas, 186, new Ramp("764c8c 553b7c 5d4082 7a4c8c 96588f"), bare, 99);
        Woods woods = new Woods(canvas, 3);
        woods.belt(Woods.rolling(182, 4, 60, 9), 186, new Ramp("48336e 5e3f7e"), 3, 0.7);
        Ramp house = new Ramp("2a1f48 8a4460 6e5080 cf9496 ffe08a");
        Landmarks.CHAPEL.stand(canvas, 372, 185, house);
        Landmarks.COTTAGE.stand(canvas, 392, 180, house);
        Landmarks.COTTAGE.stand(canvas, 386, 185, house);
        Landmarks.COTTAGE.stand(canvas, 355, 185, house);
        Landmarks.COTTAGE.stand(canvas, 416, 185, house);
        woods.copse(402, 185, 5, 4, 0, new Ramp("3c2c62 5c3a70 8a4a70"));
        Water.lake(canvas, 186, 204, new Ramp("5a3f84 7c5296 a0629e c4749c e8929a f9b587 ffe6ae"));
        for (int row = 187; row < 200; row += 2) {
            double half = 6 + (row - 186) * 0.6 + 7 * Noise.cell(0, row, 2);
            canvas.box(30 - half + 6 * Noise.cell(1, row, 2), row, 2 * half, 1, SKY.at(1));
        }
        Ramp firs = new Ramp("2f2450 3d2b58 5c3a62");
        Ramp maples = new Ramp("45274f 6e3252 a04a50 cc7050");
        woods.copse(112, 199, 44, 7, 0.3, firs, maples, maples);
        woods.copse(226, 199, 26, 5, 0.2, firs, maples, maples);
        woods.copse(474, 200, 36, 9, 0.6, firs, maples);
    }

    private static void ground(PixelCanvas canvas) {
        Field field = new Field(canvas, GRASS, 0.35, 15);
        field.turf();

        field.litter(160, 240, 52, 170, FALLEN);
        field.litter(310, 246, 80, 50, FALLEN);
        field.fence(372, 255, 6, 24, -2, new Ramp("241a36 472b40 7d4a48 cf9058"));
        Ramp pumpkin = new Ramp("57203a a8392f e8702a fbb03e 4a5240");
        for (int[] foot : new int[][] {{352, 254}, {338, 259}, {74, 256}}) {
            field.shadow(foot[0] + 7, foot[1], 11, 2.2);
            Landmarks.PUMPKIN.stand(canvas, foot[0], foot[1], pumpkin);
        }
        field.rock(46, 252, 11, new Ramp("2f2448 54406a 8a6480 d09c90"));
        field.fringe();
        field.spikes(22, 20, 6, new Ramp("965e46 dba456 ffd796"));
    }
}
