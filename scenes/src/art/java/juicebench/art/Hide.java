package juicebench.art;

import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;
import juicebench.art.paint.Relief;
import juicebench.art.paint.Relief.Arc;

/** The squirmer's head, segment and shell in one set of materials. Each ramp has six steps, the first being ink. */
record Hide(Ramp flesh, Ramp plate) {
    static final Hide BONE = new Hide(
            new Ramp("0f061b 22103a 37175a 52217c 74339c e0b0f2"),
            new Ramp("170b24 453259 77617f a8948f d2c2a6 f7f0d8"));
    static final Hide GRUB = new Hide(
            new Ramp("260c22 5c2744 8a475c b5706f d49e8a fff3e0"),
            new Ramp("230b1f 4f1c3a 7c2d48 a84a54 cf7663 ffd9bd"));
    static final Hide EMBER = new Hide(
            new Ramp("16060f 3d0c20 6e1429 a3242f d6482f ffc08a"),
            new Ramp("0d0814 1f1a30 37304d 595273 8a86a6 e3e6ff"));

    /** Green, so that the bright copy lights it. */
    private static final Ramp VENT = new Ramp("0c1c1a 0f2a26 12322a 163c2e 1a4632 22583a");

    PixelCanvas segment() {
        return new Relief(32, 36)
                .dome(plate, -2.5, 0, 12, 15, (x, y, out) -> 0.14)
                .dome(VENT, -0.2, 0, 11.6, 15.5, (x, y, out) -> 0.45)
                .dome(flesh, 2.6, 0, 11.4, 15.5, (x, y, out) -> 0.18 + gleam(x + 4.5, y + 4) - 0.22 * ridge(y / 5.5))
                .horn(plate, new Arc(-4, 0, -8, 0, -14, 0), 2.2, 0.7, Relief.Grain.SMOOTH)
                .canvas;
    }

    PixelCanvas shell() {
        return new Relief(48, 68)
                .horns(plate, new Arc(4, 15, 7, 29, -8, 31.5), 3.8, 0.6)
                .horns(plate, new Arc(-4, 13, -8, 24, -21, 22), 3.2, 0.6)
                .dome(plate, 0, 0, 16, 19.5, (x, y, out) -> 0.04 - 0.26 * ridge(StrictMath.atan2(y, 8 - x) * 2.4 + 0.5))
                .horns(VENT, new Arc(-10, 6, -8, 12, -1, 15), 2.3, 1.2)
                .horn(plate, new Arc(-5, 0, -12, 0, -22, 0), 3.4, 0.7, Relief.Grain.SMOOTH)
                .canvas;
    }

    /** Long, ribbed and eyeless. The mouth goes over its front half. */
    PixelCanvas head() {
        Relief head = new Relief(80, 68)
                .horns(plate, new Arc(-2, 21, -14, 33, -33, 29), 4.6, 0.6)
                .dome(flesh, -9, 0, 28, 22, (x, y, out) -> 0.14 + gleam(x + 27, y + 8));
        for (int rib = 0; rib < 2; rib++) {
            double x = -28 + 9.5 * rib;
            head.horns(VENT, new Arc(x + 4, 6, x + 5, 10, x + 8, 12 + 4 * rib), 1.9, 1.3)
                    .horns(plate, new Arc(x, 0, x - 1, 11 + 3 * rib, x + 6, 17 + 3 * rib), 2, 1.2);
        }
        return head.horn(plate, new Arc(-8, 0, -20, 0, -38, 0), 4.4, 1.2, (x, y, along) -> -0.3 * ridge(x / 4))
                .dome(
                        plate,
                        10,
                        0,
                        25.5,
                        26.5,
                        (x, y, out) -> 0.3 * out - 0.4 * ridge(StrictMath.atan2(y, x - 10) * 7 / Math.PI))
                .canvas;
    }

    /** A wet highlight round the origin. */
    private static double gleam(double x, double y) {
        return Noise.length(x * 1.3 + 0.4 * y, y * 0.6) < 1.5 ? 1 : -0.22;
    }

    /** 1 in the groove at each whole number, and 0 between. */
    static double ridge(double position) {
        return Math.abs(position - Math.rint(position)) < 0.17 ? 1 : 0;
    }
}
