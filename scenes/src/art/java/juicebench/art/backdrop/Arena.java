package juicebench.art.backdrop;

import juicebench.art.backdrop.Mountains.Peak;
import juicebench.art.paint.Foliage;
import juicebench.art.paint.Grid;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** A ruined temple court. The fight is in front of its shaded wall, so that a white flash reads. */
public final class Arena {
    /** The first row of the floor. */
    static final int FLOOR = 122;

    static final Ramp LEAVES = new Ramp("12223a 183a44 20544a 35744a 5c9a48 94c050 cede6e");

    private static final Ramp SKY = new Ramp("4a8ed6 58a0de 6cb4e4 88c8e8 a8dae6 cce8dc f0f0cc");
    private static final Ramp FAR_LEAVES = new Ramp("2c5a68 36706e 488a74 68a67c 98c488");
    private static final Grid TOWER = new Grid("""
            .......4
            .......4
            ......443
            ......443
            .....44333
            ....4443333
            .....22111
            .....22011
            .....22011
            .....22111.....4
            .....22111....443
            2.2.122111....443
            2221122011...44333
            2221122111....211
            .221122111....201
            .20112211121.1211
            .20112211122222111
            .221122111220221111
            2221222111220221111
            2221222111222221111
            """);

    private Arena() {}

    public static PixelCanvas draw() {
        PixelCanvas canvas = new PixelCanvas(384, 216);
        distance(canvas);
        new TempleWall(canvas).draw();
        new Paving(canvas).draw();
        columns(canvas);
        new Pond(canvas).draw();
        Foliage bough = new Foliage(canvas, LEAVES, 21);
        bough.vine(322, 20, 24, 0.45);
        bough.crown(366, 14, 52, 26, 0.05, 0.75);
        return canvas;
    }

    private static void distance(PixelCanvas canvas) {
        Sky.bands(canvas, SKY, 96, 1.2, new Sky.Glow(20, 30, 200, 0.25));
        Clouds clouds = new Clouds(canvas, new Ramp("a4c4e4 c4daec e4eef0 fff8e4"), 4);
        clouds.cumulus(124, 72, 50, 46);
        clouds.cumulus(14, 66, 34, 24);
        clouds.cumulus(250, 42, 44, 24);
        Sky.birds(canvas, 176, 25, "3c6498");
        new Mountains(14, 0.5, new Peak(84, 44, 0.75), new Peak(30, 30, 0.5), new Peak(140, 24, 0.5))
                .draw(canvas, 98, new Ramp("a4c8d4 7c9cc8 88a8d0 a0bcd8 bcd0dc"), new Ramp("b4c8e8 f4f4ec"), 27);
        Woods woods = new Woods(canvas, 6);
        TOWER.stand(canvas, 104, 95, new Ramp("4c6c94 6888b0 e4e4d4 8c6c9c c08ca0"));
        woods.belt(Woods.rolling(97, 3, 40, 3), FLOOR, new Ramp("58949c 70a8ac"), 3, 0.6);
        Foliage trees = new Foliage(canvas, FAR_LEAVES, 2);
        trees.crown(300, 42, 38, 24, 0, 1.25);
        trees.crown(254, 50, 26, 16, 0, 1.25);
        trees.crown(20, 108, 34, 16, 0.1, 1);
        trees.crown(80, 116, 30, 11, 0.1, 1);
    }

    private static void columns(PixelCanvas canvas) {
        Columns columns = new Columns(canvas);
        columns.whole(14, 40, 130);
        columns.whole(56, 40, 130);
        columns.lintel(-4, 82, 40);
        columns.broken(344, 72, 131);
        columns.whole(378, 40, 130);
        Foliage ivy = new Foliage(canvas, LEAVES, 9);
        ivy.vine(38, 28, 36, 0.65);
        ivy.vine(73, 27, 24, 0.7);
        ivy.drape(34, 25, 10, 18, 0.85);
        ivy.drape(68, 25, 5, 2, 0.85);
        ivy.vine(339, 75, 26, 0.65);
        ivy.vine(348, 80, 14, 0.65);
        ivy.crown(32, 121, 15, 8, 0.2, 1);
        ivy.crown(363, 123, 12, 7, 0.2, 0.95);
    }
}
