package juicebench.art;

import java.util.List;
import java.util.stream.IntStream;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The toy box, the toys that stand in it, and the small things that fly about there. */
final class Toys {
    private static final int INK = Ramp.colour("331f4d");
    private static final Ramp CHERRY = new Ramp("9c2f5e d8456b f76f7e ffa59a");
    private static final Ramp SKY = new Ramp("3f4fa8 4a7fd6 62aef0 a2dcfa");
    private static final Ramp HONEY = new Ramp("c2683e eb9c3c ffcb52 fff09a");
    private static final Ramp MINT = new Ramp("2b7a80 35ab8c 62d89e b0f2b4");
    private static final Ramp CREAM = new Ramp("b096be dcc6d6 fbeee2 fffcf4");
    private static final Ramp WOOD = new Ramp("a8645e cc8c6e e6b086 f3c898 fbdcae");
    private static final Ramp PAINT = new Ramp("4a2c62 5c4a9e 7466c2 9488de bab0f2");
    private static final Grid STAR = new Grid("....#..../...###.../#########/.#######./..#####../.###.###./.##...##.");
    private static final int FLOOR_BACK = 112;
    private static final int FLOOR_FRONT = 126;

    private Toys() {}

    static PixelCanvas box() {
        PixelCanvas box = new PixelCanvas(240, 135);
        box.rows(FLOOR_BACK, FLOOR_FRONT, Toys::floorboards);
        for (int[] shadow : new int[][] {{16, 14}, {123, 18}, {218, 24}}) {
            box.oval(shadow[0], 118, shadow[1], 2.4, WOOD.step(1));
        }
        box.rows(0, 135, (x, y) -> {
            int out = Math.max(Math.max(4 - x, x - 235), Math.max(3 - y, y - FLOOR_FRONT));
            return out < 0
                    ? PixelCanvas.NONE
                    : PAINT.step(out == 0 ? 0 : out == 1 ? x > 235 || y > FLOOR_FRONT ? 4 : 1 : out == 2 ? 3 : 2);
        });
        List<Ramp> studs = List.of(CHERRY, HONEY, MINT, SKY);
        for (int i = 0; i < 15; i++) {
            new Grid(".33./3221/2211/.10.").stand(box, 8 + 16 * i, 133, studs.get(i % 4));
        }
        return box;
    }

    private static int floorboards(int x, int y) {
        int depth = y - FLOOR_BACK;
        int board = depth < 3 ? 0 : depth < 8 ? 1 : 2;
        boolean seam = depth == 3 || depth == 8 || (x + 19 * board) % 44 == 0;
        double grain = Noise.smooth(x / 14.0, y, 4) > 0.26 ? 1 : 0;
        return WOOD.step(depth == 0 ? 1 : seam ? 2 : 3 + (int) grain);
    }

    static PixelCanvas blocks() {
        PixelCanvas stack = new PixelCanvas(20, 40);
        block(stack, 0, CHERRY, "..####../.######./##....##/##....##/########/########/##....##/##....##");
        block(stack, 20, SKY, "#######./########/##....##/#######./#######./##....##/########/#######.");
        return stack;
    }

    private static void block(PixelCanvas stack, int top, Ramp paint, String letter) {
        PixelCanvas block = new PixelCanvas(20, 20);
        block.box(
                0,
                0,
                20,
                20,
                (x, y) -> (x == 0 || x == 19) && (y == 0 || y == 19)
                        ? PixelCanvas.NONE
                        : paint.step(x == 1 || y == 1 ? 3 : x > 17 || y > 17 ? 1 : 2));
        block.box(4, 4, 12, 12, (x, y) -> CREAM.step(x == 4 || y == 4 ? 1 : 2));
        new Grid(letter).stamp(block, 9.5, 9.5, paint.step(1));
        stack.draw(inked(block), 0, top);
    }

    static PixelCanvas drum() {
        PixelCanvas drum = new PixelCanvas(28, 16);
        drum.box(1, 0, 26, 16, (x, y) -> y < 3 ? CREAM.at(roundness(x) + 0.2) : CHERRY.at(roundness(x)));
        int[] pegs = {2, 5, 9, 14, 19, 23, 25};
        for (int i = 1; i < pegs.length; i++) {
            drum.line(
                    pegs[i - 1],
                    i % 2 == 0 ? 12 : 5,
                    pegs[i],
                    i % 2 == 0 ? 5 : 12,
                    CREAM.at(roundness(pegs[i]) + 0.15));
        }
        for (int top : new int[] {3, 13}) {
            drum.box(0, top, 28, top == 3 ? 2 : 3, (x, y) -> HONEY.at(roundness(x) + (y == top ? 0.2 : 0)));
        }
        return inked(drum);
    }

    /** The light on the drum's side. */
    private static double roundness(int x) {
        return 0.8 - Math.abs(x - 7) / 36.0;
    }

    static PixelCanvas slide() {
        PixelCanvas slide = new PixelCanvas(40, 28);
        slide.rows(0, 28, (x, y) -> {
            double under = y + 0.5 - 28 + 0.7 * (x + 0.5);
            if (under < 0) {
                return PixelCanvas.NONE;
            }
            return under < 5
                    ? HONEY.step(under < 2.2 ? 3 : under < 4 ? 2 : 1)
                    : MINT.step(under < 6.5 ? 0 : y > 25 || under < 8 ? 1 : 2);
        });
        STAR.stamp(slide, 32, 20, MINT.step(1));
        STAR.stamp(slide, 31, 19, CREAM.step(3));
        return inked(slide);
    }

    static PixelCanvas ball() {
        PixelCanvas ball = new PixelCanvas(20, 20);
        List<Ramp> panels = List.of(CHERRY, CREAM, SKY, CREAM, HONEY);
        ball.oval(9.5, 9.5, 10, 10, (x, y) -> {
            double across = (0.9 * (x - 9.5) + 0.44 * (y - 9.5)) / 10;
            double along = (0.9 * (y - 9.5) - 0.44 * (x - 9.5)) / 10;
            int panel = (int) Math.max(0, Math.min(4, 2.5 + 2.7 * across / Math.sqrt(1.02 - along * along)));
            return panels.get(panel).at(ballLight(x, y));
        });
        return inked(ball);
    }

    static PixelCanvas starBall() {
        PixelCanvas star = new PixelCanvas(20, 20);
        new Grid("....##..../....##..../...####.../##########/.########./..######../..######../.###..###./.##....##.")
                .stamp(star, 9.5, 9, INK);
        PixelCanvas ball = new PixelCanvas(20, 20);
        ball.oval(
                9.5,
                9.5,
                10,
                10,
                (x, y) -> star.get(x, y) == INK ? HONEY.at(ballLight(x, y) + 0.15) : SKY.at(ballLight(x, y)));
        return inked(ball);
    }

    private static double ballLight(int x, int y) {
        double away = Noise.length(x - 6.5, y - 6);
        return away < 3 ? 0.9 : away < 9.5 ? 0.6 : 0.4;
    }

    /** Three frames of a star, over three of dust. */
    static PixelCanvas sparks() {
        PixelCanvas sheet = new PixelCanvas(33, 22);
        sheet.draw(
                Faces.sheet(
                        11,
                        HONEY,
                        "....3..../...333.../333333322/.3333322./..33222../.222.222./.22...22.",
                        "..3../33333/.332./.2.2./.....",
                        ".3./333/.3."),
                0,
                0);
        sheet.draw(
                Faces.sheet(
                        11,
                        CREAM,
                        "..33.../.33333./3333333/3333322/.22222.",
                        ".33../3333./3332./.22../.....",
                        ".3./332/.2."),
                0,
                11);
        return sheet;
    }

    /** Closed, and open. */
    static PixelCanvas glove() {
        PixelCanvas hands = Faces.sheet(17, new Ramp("7466c2 b096be dcc6d6 fffcf4"), """
            .................
            .................
            .....0000000.....
            .....3333332.....
            ......22222......
            .....3333332.....
            ....333333332....
            ...33313131332...
            ...33313131332...
            ..333333333332...
            ..333333333332...
            ..333133133132...
            ...32133133132...
            .....132132132...
            ......22.22.2....
            .................
            .................
            """, """
            .................
            .....0000000.....
            .....3333332.....
            ......22222......
            .....3333332.....
            ....333333332....
            ...33313131332...
            .3333313131332...
            .332.333333332...
            .....333333332...
            ....332.32.332...
            ...332..32..332..
            ...332..32..332..
            ....2...32...2...
            ........22.......
            .................
            .................
            """);
        PixelCanvas outlined = new PixelCanvas(hands.right, hands.bottom);
        outlined.rows(
                0,
                hands.bottom,
                (x, y) -> neighbours(hands, x, y).anyMatch(colour -> colour != PixelCanvas.NONE)
                        ? INK
                        : PixelCanvas.NONE);
        outlined.draw(hands, 0, 0);
        return outlined;
    }

    /** With its outermost pixels in ink, so that it keeps its size. */
    private static PixelCanvas inked(PixelCanvas toy) {
        PixelCanvas inked = new PixelCanvas(toy.right, toy.bottom);
        inked.rows(0, toy.bottom, (x, y) -> {
            boolean edge = neighbours(toy, x, y).anyMatch(colour -> colour == PixelCanvas.NONE);
            return edge && toy.get(x, y) != PixelCanvas.NONE ? INK : toy.get(x, y);
        });
        return inked;
    }

    /** All eight, as the creatures' outline pass reads them, so that every line in the box has one weight. */
    private static IntStream neighbours(PixelCanvas canvas, int x, int y) {
        return IntStream.range(0, 9).map(place -> canvas.get(x + place % 3 - 1, y + place / 3 - 1));
    }
}
