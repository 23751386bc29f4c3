package juicebench.art.fighter;

import juicebench.art.paint.Ramp;

/** The hero below the neck. Nothing in the arena has his orange or his blue. */
final class FoxParts {
    static final Ramp CLOTH = new Ramp("1d1230 22308c 2a56d0 4590f5 552438 8c4a30 f5b431 ffe680 a82444 ee4450");

    private static final Ramp STEEL = new Ramp("1d1230 552438 7388bc a9c4e4 e6f6ff b86a24 f5b431 ffe680");

    /** Its joint is the hip. */
    static final Cutout TUNIC = Cutout.of(CLOTH, 7, 13, """
            ...888888888
            ..89999999988
            ..88999999888
            ..31888998811
            ..33211881221
            ..33322222221
            ..33222222221
            ..33222222211
            ..55555677544
            ..44444666444
            .3332222222211
            .3322212222211
            333222122221211
            677766566666655
            """);

    /** Its joint is the ankle, three rows above the sole's outline. */
    static final Cutout BOOT = Cutout.of(new Ramp("1d1230 552438 8c4a30 c07c44"), 2, 1, """
            33332
            .2221
            .222332
            .111111
            """);

    static final Cutout PAW = Cutout.of(FoxHead.FUR, 2, 2, """
            .44
            4433
            3332
            .22
            """);

    static final Cutout TAIL = Cutout.of(FoxHead.FUR, 15, 12, """
            .6
            666
            66666
            6666666
            66666644
            566646443
            5653444333
            .533343333
            .2333333333
            .23333333333
            ..233333333333
            ..22333333333322
            ...2223333332222
            .....222222221
            .......11111
            """);

    /** It points up and to the right, from the middle of the grip. */
    private static final Cutout SWORD = Cutout.of(STEEL, 2, 13, """
            .............443
            ............4432
            ...........44322
            ..........44322
            .........44322
            ........44322
            .......44322
            ..77..44322
            ..67744322
            ...667322
            ....6662
            ....1566
            ...11.566
            ..11...55
            66
            55
            """);

    private static final Cutout LEVEL_SWORD = Cutout.of(STEEL, 4, 4, """
            ......77
            ......76
            ......76
            66....76444444444444444
            661111764433333333333344
            55....66222222222222222
            ......65
            ......65
            ......55
            """);

    private FoxParts() {}

    /** The sword is drawn twice, because an eighth of a turn would blunt it. */
    static Cutout sword(int turn) {
        return Math.abs(turn) < 23 ? SWORD.turned(turn) : LEVEL_SWORD.turned(turn - 45);
    }
}
