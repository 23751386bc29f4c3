package juicebench.art.fighter;

import juicebench.art.paint.Foliage;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** What the troll wears and carries, and what grows on him. */
final class TrollParts {
    static final Ramp SKIN = new Ramp("2c2148 463a70 62568e 8078a8 a49cbc ccc0c8");
    static final Ramp MOSS = new Ramp("1e3c3c 2f6040 4c8a3c 7cb342 b4d652");

    private static final Ramp WOOD = new Ramp("2e1a30 4e2a34 74402f 9c6038 c48a4c e0b06a");
    private static final Ramp TOADSTOOL = new Ramp("1d1230 8c2848 c8404c ec7060 f6e4c0 c0a090");
    private static final Ramp IRON = new Ramp("1d1230 3c3c60 687298 b4c4d8");

    static final Cutout LOINCLOTH = Cutout.of(WOOD, 22, 0, """
            45......................................443
            34545................................443322
            .23445545........................44433221
            .1122344455455445545544554454444332221111
            .3221122334344334034403343343332211112211
            .33322211111111105544011111111111122222211
            33333222222222220443302222222222222222211
            33333323333333332040302333322222122222211
            333.332333333333304030233332222212222.211
            33..32233343333333404023333222221222...1
            .....2.33444333333232223332222.1122
            .......3334333333333333332222...12
            ........33333323333333322222
            ........333.33233333322.222
            .........3..32.2333222...2
            ................23.22
            """);

    static final Cutout TOENAILS = Cutout.of(TOADSTOOL, 0, 0, """
            .4...4...4
            445.445.445
            """);

    static final Cutout WARTS = Cutout.of(SKIN, 0, 0, """
            .44
            .22...4
            ......2
            .
            ...44
            ...22
            """);

    /** It hangs from the wrist. Turning the fist would put its light underneath. */
    static final Cutout HAND = Cutout.of(SKIN, 8, 2, """
            ....443333222
            ...44443333222
            ..4454433333222
            .44444333333222
            4441433333332222
            4431443343332221
            4321441431331221
            .21.431431331221
            ....431331321211
            ....32132122111
            .....2.21.11
            """);

    static final Cutout NECKLACE = Cutout.of(TOADSTOOL, 0, 0, """
            ...............................00
            ..............................00
            .............................00
            ............................00
            ...........................00
            00.......................000
            .000...................00440
            .04400..............0000.0450
            .0450000000...0000004440..050
            .050..04440000044400.4450..0
            ..0...04450..044450.0450
            .......0450..04450...050
            .......050....0450....0
            ........0.....050
            ...............0
            """);

    static final Cutout NAVEL = Cutout.of(SKIN, 0, 0, ".22/2.12/.44");

    /** Seen from the knuckles, with the handle running up through it. */
    static final Cutout FIST = Cutout.of(SKIN, 7, 6, """
            ....4555444
            ..4554444443
            .455441333333
            .4433331333332
            .11111133333322
            455444313333322
            443333213333222
            .1111113333222
            45444331333222
            43333221332221
            .111111322221
            .44333212211
            ..32221111
            """);

    private static final Cutout BIG_TOADSTOOL = Cutout.of(TOADSTOOL, 5, 8, """
            ...33322
            .334432422
            3334422221
            43322224411
            22222221111
            ..1155511
            ....445
            ....445
            ....445
            """);
    private static final Cutout SMALL_TOADSTOOL = Cutout.of(TOADSTOOL, 3, 5, """
            ..332
            .34222
            3222411
            ..551
            ..45
            ..45
            """);
    private static final Cutout STUD = Cutout.of(IRON, 1, 1, ".32/3221/2211/.11");

    private TrollParts() {}

    /** The moss on his hump. Its joint is the top of the back. */
    static Cutout mantle() {
        Cutout mantle = Cutout.blank(40);
        PixelCanvas canvas = mantle.picture();
        Foliage moss = new Foliage(canvas, MOSS, 5);
        moss.vine(23, 18, 14, 0.35);
        moss.vine(10, 16, 9, 0.45);
        moss.clump(20, 15, 5, 6, 0.2, 0.7);
        moss.clump(13, 7, 8, 5, 0.25, 0.9);
        moss.clump(-9, 5, 8, 4, 0.3, 1);
        moss.clump(2, 4, 9, 5, 0.3, 1.05);
        moss.clump(9, 14, 7, 4, 0.25, 0.9);
        Clay.lay(canvas, BIG_TOADSTOOL, 8, 1, MOSS.step(0));
        Clay.lay(canvas, SMALL_TOADSTOOL, 19, 6, MOSS.step(0));
        moss.clump(9, 4, 3, 1, 0.5, 1);
        return mantle;
    }

    /** A studded log held at a point. It is modelled afresh for each angle, so that the light stays put. */
    static void club(PixelCanvas canvas, int x, int y, double degrees) {
        double alongX = StrictMath.sin(degrees * Math.PI / 180);
        double alongY = -StrictMath.cos(degrees * Math.PI / 180);
        Cutout club = Cutout.blank(50);
        PixelCanvas log = club.picture();
        new Clay(WOOD, 0)
                .rod(-10 * alongX, -10 * alongY, 3.3, 8 * alongX, 8 * alongY, 2.8)
                .rod(8 * alongX, 8 * alongY, 3, 33 * alongX, 33 * alongY, 9.6)
                .rod(20 * alongX, 20 * alongY, 3.5, 25 * alongX + 10 * alongY, 25 * alongY - 10 * alongX, 2)
                .lay(log);
        log.rows(log.top, log.bottom, (column, row) -> {
            double along = column * alongX + row * alongY;
            double aside = column * alongY - row * alongX;
            int wood = log.get(column, row);
            if (wood != PixelCanvas.NONE && along > 28 && along < 33) {
                return IRON.step(wood == WOOD.step(5) ? 3 : wood == WOOD.step(4) || wood == WOOD.step(3) ? 2 : 1);
            }
            // The grain fans out with the log.
            double grain = aside / (along + 6) * 7 + 0.4;
            boolean groove = along > 14 && Math.abs(grain - Math.rint(grain)) * (along + 6) < 3.6;
            return groove ? WOOD.shift(wood, -1) : wood;
        });
        for (int aside = -10; aside <= 10; aside += 10) {
            int studX = (int) Math.rint(30.5 * alongX + aside * alongY);
            int studY = (int) Math.rint(30.5 * alongY - aside * alongX);
            (aside == 0 ? STUD.inked() : STUD).pin(log, studX, studY);
        }
        Clay.lay(canvas, club, x, y, Cutout.INK);
    }
}
