package juicebench.art;

import juicebench.art.Mountains.Peak;

/** An autumn sunset. The warm light keeps to the low left, so that orange leaves read against the rest. */
final class Evening {
    private static final Ramp SKY =
            new Ramp("2c2558 362b66 423274 503a82 61438c 774d93 925896 b16596 d17892 ec948a f9b587 ffd796");
    private static final Ramp GRASS = new Ramp("241a36 382340 533044 734446 965e46 b97e48 dba456");
    private static final Ramp FALLEN = new Ramp("9c2f35 cf4f2c ee7f2c fbb03e");

    private Evening() {}

    static Canvas draw() {
        Canvas canvas = new Canvas(480, 270);
        sky(canvas);
        distance(canvas);
        ground(canvas);
        return canvas;
    }

    private static void sky(Canvas canvas) {
        Sky.bands(canvas, SKY, 175, 1.9, new Sky.Glow(34, 152, 250, 0.5));
        Sky.stars(canvas, new Ramp("5b4a94 8572b4 c9b8e0"), 34, 50);
        Sky.sun(canvas, SKY, 36, 150, 14.5, "fff3c8");
        canvas.oval(428, 34, 8.5, 8.5, (x, y) -> Noise.length(x - 432, y - 31) > 8 ? Ramp.colour("f3dcd8") : Canvas.NONE);
        new Clouds(canvas, new Ramp("5d3f88 774d93 c4709a"), 4).streak(52, 44, 70, 1);
        Clouds low = new Clouds(canvas, new Ramp("a85f94 c4709a ffc08c"), 7);
        low.streak(14, 92, 58, 1);
        low.streak(70, 128, 60, 1);
        new Clouds(canvas, new Ramp("7f5094 8a5596 b16596"), 5).streak(400, 146, 64, 1);
    }

    private static void distance(Canvas canvas) {
        Ramp bare = new Ramp("b16596 e894a0");
        new Mountains(14, 0.6, new Peak(110, 36, 0.5), new Peak(-10, 28, 0.5), new Peak(235, 30, 0.5))
                .draw(canvas, 184, new Ramp("c4749a 96588f a05e92 b96c94 d08094"), bare, 99);
        new Mountains(6, 0.7, new Peak(330, 36, 0.55), new Peak(462, 46, 0.65), new Peak(400, 28, 0.6))
                .draw(canvas, 186, new Ramp("80508e 553b7c 5d4082 7a4c8c 96588f"), bare, 99);
        Woods woods = new Woods(canvas, 3);
        woods.belt(Woods.rolling(182, 4, 60, 9), 186, new Ramp("4d3672 5a3c78 754880"), 3, 0.7);
        Ramp house = new Ramp("34264f 6a3a5e 4d3868 a06c80 ffd27a");
        Landmarks.CHAPEL.stand(canvas, 372, 185, house);
        for (int x : new int[] {349, 394, 413}) {
            Landmarks.COTTAGE.stand(canvas, x, 185, house);
        }
        Water.lake(canvas, 186, 204, new Ramp("45326f 5d4285 7f5295 a8639a d98494 f9b587 ffe6ae"));
        Ramp firs = new Ramp("2f2450 3d2b58 5c3a62");
        Ramp maples = new Ramp("45274f 6e3252 a04a50 cc7050");
        woods.copse(112, 199, 44, 7, 0.3, firs, maples, maples);
        woods.copse(226, 199, 26, 5, 0.2, firs, maples, maples);
        woods.copse(474, 200, 36, 9, 0.6, firs, maples);
    }

    private static void ground(Canvas canvas) {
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
