package juicebench.art.fighter;

import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The troll's head: grumpy rather than frightening. Its joint is between the eyes. */
final class TrollHead {
    private static final Ramp KEY = new Ramp("1d1230 463a70 62568e a49cbc ffd84a e08c30 f6e4c0 c0a090 5c1c3c c8506c");
    private static final Ramp NOSE = new Ramp("2c2148 6c3c6c 96527c ba748e dc9ca4 f4c8bc");

    private static final Cutout GLARE = Cutout.of(KEY, 13, 7, """
            333...............3333
            00333..........33330001
            100033.......33300001
            .0400001...1000004450
            .0400401...1040044450
            .0400501...1040044501
            ..0550......00555501
            ...11........111111
            """);
    private static final Cutout SQUINT = Cutout.of(KEY, 13, 7, """
            .
            333...............3333
            00333..........33330001
            100033.......33300001
            .1100001...1000001111
            .0000001...1000000000
            ..1111......1111111
            """);
    private static final Cutout SCOWL = Cutout.of(KEY, 19, -3, """
            .0......................0
            060....................060
            060...................0660
            0660..................0660
            0660.................06670
            06670................06670
            06670...00....00.....0667000
            .06700006700006700000067701100
            .000000000000000000000000333.10
            ..333333333333333333333333
            ...22222222222222222222
            """);
    private static final Cutout ROAR = Cutout.of(KEY, 19, -8, """
            .
            .0..000000000000000000000
            060067067067067067088880600
            0600888888888888888888066080
            0660888888888888888888066080
            0660888888888999998880667080
            0667088888899999999880667080
            0667088867999967999990667000
            .06700006700006700000067701
            .000000000000000000000000333
            ..333333333333333333333333
            ...22222222222222222222
            """);

    private static final Cutout HAIR = Cutout.of(TrollParts.MOSS, 13, 9, """
            ......44....33
            ......4443.3332
            .......333232
            ..........2
            ..........2
            .......4444433.33
            ....444444443343332
            ..4444434443333332322
            .444334333343323322222
            4433333323333222222212
            332332322232221221221111
            22.2221.1221.1211.1121111
            2...21...21...1....11.111
            ....1..................11
            .......................1
            """);

    enum Mood {
        GRUMPY,
        SPENT,
        ROARING
    }

    private TrollHead() {}

    static Cutout draw(Mood mood) {
        Cutout head = Cutout.blank(32);
        PixelCanvas canvas = head.picture();
        int gape = mood == Mood.ROARING ? 5 : 0;
        new Clay(TrollParts.SKIN, -0.1).rod(-10, -4, 4, -19, -11, 1).lay(canvas);
        new Clay(TrollParts.SKIN, 0.1).rod(12, -1, 5.5, 25, -9, 1.2).lay(canvas);
        new Clay(NOSE, -0.2).rod(14, -1, 2.4, 21, -6, 0.8).lay(canvas);
        new Clay(TrollParts.SKIN, 0.14)
                .ball(-1, -2, 14, 13)
                .rod(-2, 4, 12, -2, 4 + gape, 13)
                .ball(-3, 11 + gape, 17.5, 9)
                .lay(canvas);
        (mood == Mood.SPENT ? SQUINT : GLARE).pin(canvas, 0, 0);
        (mood == Mood.ROARING ? ROAR : SCOWL).pin(canvas, 0, 0);
        new Clay(NOSE, 0.05)
                .rod(-4, 0, 1.8, -7, 4, 4)
                .ball(-8, 5, 6, 4.2)
                .ball(-2, 6, 3, 2.4)
                .lay(canvas);
        Clay.lay(canvas, HAIR, 0, -13, TrollParts.MOSS.step(0));
        return head;
    }
}
