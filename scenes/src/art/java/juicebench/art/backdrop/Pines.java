package juicebench.art.backdrop;

import juicebench.art.paint.Dice;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The dark foreground that frames the castle. */
public final class Pines {
    private static final Ramp NEEDLES = new Ramp("070a1a 0b1424 112233 1d3a48");

    private final PixelCanvas canvas = Night.layer();
    private final Dice dice = new Dice(7);

    private Pines() {}

    public static PixelCanvas draw() {
        Pines pines = new Pines();
        int[][] tips = {
            {-58, 40},
            {530, 60},
            {40, 176},
            {446, 186},
            {-22, 96},
            {502, 110},
            {10, 52},
            {472, 74},
            {-40, 190},
            {520, 200}
        };
        for (int[] tip : tips) {
            pines.pine(tip[0], tip[1]);
        }
        pines.bank();
        return pines.canvas;
    }

    private void pine(int x, int tip) {
        canvas.box(x - 1, tip + 10, 3, canvas.bottom - tip, NEEDLES.step(0));
        canvas.box(x, tip - 3, 1, 14, NEEDLES.step(2));
        for (double y = canvas.bottom; y > tip; y -= 3.5 + Math.min(7, (y - tip) / 11)) {
            double reach = 1.5 + Math.min(46, (y - tip) * 0.27);
            bough(x, y + dice.around(2), reach * dice.between(0.8, 1.15), 1);
            bough(x, y + dice.around(2), reach * dice.between(0.8, 1.15), -1);
            bough(x, y + 3, reach * 0.45, dice.chance(0.5) ? 1 : -1);
        }
    }

    /** Droops from the trunk and lifts at the tip, with needles hanging under a moonlit top edge. */
    private void bough(int x, double y, double reach, int side) {
        for (int out = 0; out < reach; out++) {
            double share = out / reach;
            double top = y + reach * (0.75 * share - 0.42 * share * share * share) + dice.around(0.6);
            double hang = 1.5 + (2 + reach * 0.26) * (1 - share * share) * (1.15 - 0.17 * (out % 4) + dice.around(0.1));
            int column = x + side * out;
            canvas.box(column, top, 1, hang, NEEDLES.step(0));
            canvas.box(column, top, 1, hang * 0.55, NEEDLES.step(1));
            if (share > 0.25) {
                canvas.box(column, top, 1, out % 4 < 2 ? 2 : 1, NEEDLES.step(side < 0 || share > 0.7 ? 3 : 2));
            }
        }
    }

    private void bank() {
        for (int step = 2; step >= 0; step -= 2) {
            for (int x = canvas.left; x < canvas.right; x++) {
                double side = Math.min(1, Math.abs(x - 240) / 240.0);
                double top = 268 - step * 2 - 13 * side * side + 7 * Noise.rough(x / 22.0, step, 9);
                canvas.box(x, top, 1, 90, NEEDLES.step(step));
                if (dice.chance(0.45)) {
                    canvas.line(x, top, x + dice.around(2.5), top - dice.between(1, 7), NEEDLES.step(step));
                }
            }
        }
    }
}
