package juicebench.art;

import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;
import juicebench.art.paint.Relief;
import juicebench.art.paint.Relief.Arc;
import juicebench.art.paint.Relief.Grain;

/** What every squirmer shares: its mouth, its feelers, its jaws and its brood. All face right. */
final class WormParts {
    private static final Ramp GUM = new Ramp("1a0616 3d0c2a 66153a 8f2248 b8405c f5b0b4");
    private static final Ramp RAW = new Ramp("1f0718 66153a a82448 dc4550 f5806a ffe0c8");
    private static final Ramp IVORY = Hide.BONE.plate();
    private static final Ramp PALE = new Ramp("200c26 5a4468 8a7194 b9a2b8 e0d0d6 ffffff");
    private static final Ramp ACID = new Ramp("0c2018 24592a 4d962c 8ad431 c8f556 f8ffd6");
    private static final Ramp GULLET = new Ramp("09030f 16051a 2b0822 4d0f2e 6d1639");

    private WormParts() {}

    /** Rings of muscle that darken towards a pit. */
    static PixelCanvas throat() {
        PixelCanvas throat = new PixelCanvas(-18, -18, 36, 36);
        throat.oval(-0.5, -0.5, 17.5, 17.5, (x, y) -> {
            double out = Noise.length(x + 0.5, y + 0.5) + 0.9 * StrictMath.sin(9 * StrictMath.atan2(y + 0.5, x + 0.5));
            return GULLET.at((out - 3) / 14 - 0.2 * Hide.ridge(out / 4));
        });
        return throat;
    }

    /** A puckered ring. Its creases show that it turns. */
    static PixelCanvas lip() {
        return new Relief(48, 48)
                .ring(
                        GUM,
                        angle -> 19 + 0.7 * StrictMath.cos(9 * angle),
                        3,
                        (x, y, along) -> -0.2 - 0.4 * Hide.ridge(along * 9))
                .canvas;
    }

    static PixelCanvas tooth() {
        return new Grid("""
                000000.........
                3455544000.....
                345555555400...
                244444445555500
                123333333220000
                12222200000....
                000000.........
                """).toCanvas(IVORY);
    }

    /** The left one of a pair, as on a Bobbit worm. It turns about its thick end. */
    static PixelCanvas pincer() {
        Relief pincer = new Relief(48, 30);
        for (int barb = 0; barb < 3; barb++) {
            double x = -1 + 5.5 * barb;
            double y = -5 + barb * barb;
            pincer.horn(IVORY, new Arc(x, y, x, y + 4, x - 2.5, y + 8), 2, 0.6, Grain.SMOOTH);
        }
        return pincer.horn(IVORY, new Arc(-18, 2, 8, -19, 20, 12), 4.6, 0.6, Grain.SMOOTH).canvas;
    }

    /** Nearly colourless, to be tinted. It has no outline, so that a row of them is one smooth limb. */
    static PixelCanvas bead() {
        PixelCanvas bead = new PixelCanvas(-6, -6, 12, 12);
        bead.oval(-0.5, -0.5, 5.2, 5.2, (x, y) -> PALE.step(x + y < -3 ? 5 : x + y < 2 ? 4 : 3));
        return bead;
    }

    static PixelCanvas vertebra() {
        return new Relief(14, 14)
                .dome(Hide.BONE.flesh(), 0, 0, 6, 3.4)
                .horn(IVORY, new Arc(-1, -4.5, 1.5, 0, -1, 4.5), 1.7, 1.7, Grain.SMOOTH)
                .canvas;
    }

    static PixelCanvas knuckle() {
        return new Relief(22, 20)
                .dome(Hide.BONE.flesh(), 0, 0, 9, 8, (x, y, out) -> -0.25 * Hide.ridge(x / 3))
                .dome(GUM, 4, 0, 4.5, 4.5)
                .canvas;
    }

    /** The left half of a jaw. It hinges at its thick end. */
    static PixelCanvas jaw() {
        Relief jaw = new Relief(32, 20);
        for (int fang = 0; fang < 4; fang++) {
            double x = -5 + 4.6 * fang;
            jaw.horn(IVORY, new Arc(x, 0, x + 0.5, 3, x - 0.5, 7), 1.8, 0.6, Grain.SMOOTH);
        }
        return jaw.horn(RAW, new Arc(-10, 0, 6, -9, 14, 7), 4.6, 0.9, (x, y, along) -> -0.3 * Hide.ridge(along * 5))
                .canvas;
    }

    /** A veined sac with something curled inside. */
    static PixelCanvas egg() {
        return new Relief(18, 20)
                .dome(ACID, 0, 0, 7, 8, (x, y, out) -> -0.3 * Hide.ridge(x / (5.5 - 2 * out * out)))
                .horn(Hide.BONE.flesh(), new Arc(1, -2, -4, 2, 2, 3.5), 1.7, 0.7, Grain.SMOOTH)
                .canvas;
    }

    static PixelCanvas miniHead() {
        return new Grid("""
                ...000000....
                ..03444550000
                .034543000555
                0345430110005
                0344301110..0
                0334301110...
                0233301110..0
                0223320110005
                .022222000555
                ..01122550000
                ...000000....
                """).toCanvas(ACID);
    }

    /** Light in the air, in three steps. It is white, to be tinted. */
    static PixelCanvas halo() {
        PixelCanvas halo = new PixelCanvas(-40, -40, 80, 80);
        halo.oval(-0.5, -0.5, 40, 40, (x, y) -> {
            int step = (int) ((1 - Noise.length(x + 0.5, y + 0.5) / 40) * 6 + 0.5 * Noise.dither(x, y));
            return step <= 0 ? PixelCanvas.NONE : ((0x0c * Math.min(step, 3)) << 24) | 0xffffff;
        });
        return halo;
    }
}
