package juicebench.art.backdrop;

import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The arena's foreground: a lily pond with a frog and a statue's head, between dark banks of reeds. */
final class Pond {
    static final int WATERLINE = 175;

    private static final Ramp WATER = new Ramp("1c2c48 20405a 24566c 2c6e7e 3e8c92 74bcb0");
    private static final Ramp LEAVES = Arena.LEAVES;
    private static final Ramp PETALS = new Ramp("a84880 e07ca0 fcc0cc ffe07c");
    private static final Ramp STATUE =
            new Ramp("1c2c48 2c405c 40607a 5c8490 80a8a4 a8c8b4 d4e4c4 35744a 5c9a48 94c050");
    private static final Grid LILY = new Grid("""
            ....2....
            .2.222.1.
            .2123211.
            221232110
            .1122110.
            ..00000..
            """);
    private static final Grid FROG = new Grid("""
            ..000...000..
            .05550.05550.
            .05500305500.
            .03553335530.
            0333333333320
            0330333330220
            .03300000220.
            .02344444210.
            0332444442220
            0323044403210
            .00330003300.
            """);
    private static final Grid KING = new Grid("""
            ..66.......66......43
            ..654.....6554....4432....32
            ..6554...655543..44432...321
            ..65554.65555443444332..3221
            ..655555555554444443333222211
            ..699965556624444233323228871
            .99988995556344443333228887771
            .98888784444333333222217877771
            ..877.712222222211111111771771
            ..7654733333333322222222172171
            ..66555555555555444443333222111
            ..66666665556666665443333222121
            ..65444456655444444543433222221
            ..65555556645555555444343222121
            ..62555266542555552443333222121
            ..65222566543222224443333222111
            ..6655566654455554444333322211
            ..6655666554345554444333222211
            ..655666655443554444433322221
            ...55322422235554444333322221
            ...55554333455544443333222211
            ...44422222224444333332222111
            ...33334444333333222222211111
            ....111222222211111111111000
            """);
    private static final Grid BULRUSH = new Grid(".1./210/210/210/110/110/.0.");

    private final PixelCanvas canvas;
    private final Dice dice = new Dice(8);

    Pond(PixelCanvas canvas) {
        this.canvas = canvas;
    }

    void draw() {
        canvas.rows(WATERLINE, canvas.bottom, Pond::water);
        int[][] pads = {{128, 190, 11}, {150, 184, 7}, {109, 183, 6}, {208, 192, 9}, {228, 185, 7}, {176, 203, 10}};
        for (int[] pad : pads) {
            pad(pad[0], pad[1], pad[2]);
        }
        FROG.stand(canvas, 127, 190, new Ramp("12223a 35744a 5c9a48 94c050 e8e49c fff8e4"));
        LILY.stand(canvas, 207, 192, PETALS);
        LILY.stand(canvas, 152, 184, PETALS);
        sunkenKing(266, 193);
        bank(36, 1);
        bank(354, -1);
    }

    private static int water(int x, int y) {
        int down = y - WATERLINE;
        double ripple = Noise.smooth(x / 15.0, y / 1.2, 3);
        if (down == 0) {
            return WATER.step(ripple > 0 ? 4 : 2);
        }
        // The kerb's reflection comes first, and then the sky's.
        double light = down + 7 * ripple < 6 ? 0.2 : 0.66 - down / 130.0 + 0.2 * ripple;
        boolean glint = down > 6 && y % 3 == 0 && Noise.smooth(x / 7.0, y, 5) > 0.36;
        return WATER.at(glint ? light + 0.3 : light);
    }

    private void pad(int x, int y, double radius) {
        canvas.oval(x + 1, y + 2, radius + 0.5, radius * 0.36, WATER.step(1));
        canvas.oval(x, y + 1, radius, radius * 0.36, LEAVES.step(3));
        canvas.oval(x, y, radius, radius * 0.36, LEAVES.step(5));
        canvas.oval(x + 1, y + 0.6, radius - 1, radius * 0.3, LEAVES.step(4));
        canvas.line(x + 1, y, x + radius * 0.7, y + radius * 0.3, WATER.step(1));
    }

    private void sunkenKing(int x, int waterline) {
        canvas.oval(x + 1, waterline + 1, 21, 3.6, WATER.step(4));
        canvas.oval(x + 2, waterline + 1, 19, 3, WATER.step(1));
        KING.stand(canvas, x, waterline, STATUE);
    }

    /** A corner of the frame, darker than the rest so that it stays in front. */
    private void bank(int x, int inwards) {
        for (int stalk = 0; stalk < 3; stalk++) {
            int root = x + inwards * (6 + stalk * 11);
            int tipX = root + inwards * (2 + 2 * stalk);
            int tipY = (int) dice.between(154, 162) + stalk * 6;
            canvas.line(root, 204, tipX, tipY, LEAVES.step(1));
            BULRUSH.stand(canvas, tipX, tipY + 2, new Ramp("2e1a30 5c3034 8c5038"));
        }
        for (int rank = 2; rank >= 0; rank--) {
            for (int leaf = 0; leaf < 11; leaf++) {
                double out = leaf * 8 - 32 + dice.around(3);
                double height = 42 + rank * 9 - Math.abs(out + 4) * 0.5 + dice.around(6);
                blade(x + inwards * out, inwards * (out * 0.35 + 4) + dice.around(12), height, rank);
            }
        }
    }

    /** An iris leaf, which rises from the picture's lower edge and bows over. Its left half is lit. */
    private void blade(double x, double reach, double height, int step) {
        for (double share = 0; share < 1; share += 0.01) {
            double middle = x + reach * share * share * share;
            double y = canvas.bottom - height * share * (1.5 - 0.5 * share);
            double half = 3.2 * Math.sqrt(1 - share * share);
            canvas.line(middle - half, y, middle, y, LEAVES.step(step + 1));
            canvas.line(middle, y, middle + half * 0.7, y, LEAVES.step(step));
        }
    }
}
