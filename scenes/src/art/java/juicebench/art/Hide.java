package juicebench.art;

import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;
import juicebench.art.paint.Relief;
import juicebench.art.paint.Relief.Arc;

/** The squirmer's head, segment and shell in one set of materials. Each ramp has six steps, the first being ink. */
record Hide(Ramp flesh, Ramp plate) {
    static final Hide BONE = new Hide(
            new Ramp("1a0a2e 3d1a6b 5c2896 7f3cbd a560dc ecc8fa"),
            new Ramp("1a0a2e 6f5a86 a08ea2 cfbfb0 f0e4c4 fffbea"));
    static final Hide GRUB = new Hide(
            new Ramp("260c22 7a3a54 a85e68 d48c7e f0b89a fff3e0"),
            new Ramp("230b1f 4f1c3a 7c2d48 a84a54 cf7663 ffd9bd"));
    static final Hide EMBER = new Hide(
            new Ramp("16060f 6e1429 a3242f d6482f f57a3c ffd8a0"),
            new Ramp("0d0814 1f1a30 37304d 595273 8a86a6 e3e6ff"));

    /** Green, so that the bright copy lights it. */
    private static final Ramp VENT = new Ramp("0c1e1c 0f2822 102c24 123026 143629 1a442e");

    /** Only its rear third shows, and it turns. So it is one big form, since fine lines would break up. */
    PixelCanvas segment() {
        return new Relief(32, 36)
                .dome(VENT, -2.2, 0, 12.8, 14.4, (x, y, out) -> 0.4)
                .dome(flesh, 2.4, 0, 12.4, 16, (x, y, out) -> barrel(y / 16, out) + gleam(x + 5, y + 6))
                .canvas;
    }

    PixelCanvas shell() {
        return new Relief(48, 68)
                .horns(plate, new Arc(1, 14, 1, 28, -15, 31), 5.4, 0.8)
                .dome(VENT, -4.4, 0, 13.4, 15.6, (x, y, out) -> 0.4)
                .dome(plate, 0, 0, 13.4, 19.5, (x, y, out) -> barrel(y / 19.5, out) + 0.06)
                .horn(plate, new Arc(-3, 0, -11, 0, -21, 0), 4.6, 0.8, Relief.Grain.SMOOTH)
                .canvas;
    }

    /** Long and eyeless. The mouth goes over its front half. */
    PixelCanvas head() {
        return new Relief(80, 68)
                .horns(plate, new Arc(0, 20, -12, 34, -33, 30), 5.6, 0.8)
                .dome(VENT, -12, 0, 22, 18, (x, y, out) -> 0.4)
                .dome(flesh, -6, 0, 24.5, 23, (x, y, out) -> barrel(y / 23, out) + gleam(x + 22, y + 8))
                .dome(plate, 9, 0, 25.5, 26.5, (x, y, out) -> 0.34 * out)
                .canvas;
    }

    /** Shades a dome more across the body than along it, so that a row of them reads as one round trunk. */
    private static double barrel(double across, double out) {
        return 0.55 * (Math.sqrt(1 - across * across) - Math.sqrt(1 - out * out)) - 0.2;
    }

    /** A wet highlight round the origin. */
    private static double gleam(double x, double y) {
        return Noise.length(x * 0.9 + 0.25 * y, y * 0.5) < 1.5 ? 1 : 0;
    }

    /** 1 in the groove at each whole number, and 0 between. */
    static double ridge(double position) {
        return Math.abs(position - Math.rint(position)) < 0.17 ? 1 : 0;
    }
}
