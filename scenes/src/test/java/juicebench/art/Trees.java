package juicebench.art;

import java.util.List;
import juicebench.art.Crown.Bough;

/** The oak and the cherry. Both have their foot at x = 96 on row 189. */
final class Trees {
    static final int SIZE = 192;

    private static final List<Bough> OAK = List.of(
            new Bough(94, 62, 44, 26, 0.2),
            new Bough(62, 104, 22, 14, 0.12),
            new Bough(130, 102, 24, 15, 0.1),
            new Bough(96, 92, 20, 14, 0.08),
            new Bough(146, 121, 20, 10, 0.26),
            new Bough(44, 121, 19, 10, 0.36),
            new Bough(160, 99, 20, 13, 0.36),
            new Bough(31, 99, 20, 13, 0.54),
            new Bough(150, 70, 22, 14, 0.44),
            new Bough(126, 43, 23, 15, 0.56),
            new Bough(92, 29, 24, 15, 0.7),
            new Bough(42, 71, 22, 14, 0.66),
            new Bough(125, 86, 23, 14, 0.46),
            new Bough(72, 88, 23, 14, 0.56),
            new Bough(104, 60, 23, 15, 0.62),
            new Bough(64, 49, 23, 15, 0.74));

    private static final List<Bough> CHERRY = List.of(
            new Bough(98, 58, 44, 22, 0.2),
            new Bough(58, 96, 22, 11, 0.18),
            new Bough(134, 94, 23, 12, 0.14),
            new Bough(166, 125, 12, 9, 0.3),
            new Bough(26, 124, 12, 9, 0.42),
            new Bough(128, 117, 15, 8, 0.34),
            new Bough(157, 104, 23, 12, 0.42),
            new Bough(36, 104, 24, 12, 0.54),
            new Bough(154, 72, 23, 12, 0.48),
            new Bough(132, 46, 24, 13, 0.58),
            new Bough(96, 29, 25, 13, 0.7),
            new Bough(38, 73, 23, 12, 0.66),
            new Bough(121, 79, 22, 12, 0.52),
            new Bough(74, 80, 21, 11, 0.6),
            new Bough(100, 55, 22, 12, 0.66),
            new Bough(61, 48, 24, 13, 0.74));

    private Trees() {}

    static Canvas oakLeaves() {
        return new Crown(new Ramp("12293a 17434a 1f6049 37833f 62a83e 9bcd4d d8ec7c"), Crown.LEAVES, 5).draw(OAK);
    }

    static Canvas autumnLeaves() {
        return new Crown(new Ramp("38173a 66203c 9c2f35 cf4f2c ee7f2c fbb03e ffe07a"), Crown.LEAVES, 5).draw(OAK);
    }

    static Canvas cherryLeaves() {
        return new Crown(new Ramp("52234f 80305f b04177 dc5f90 f68aab ffb9c9 ffe9e8"), Crown.BLOSSOMS, 9).draw(CHERRY);
    }

    static Canvas oakBark() {
        Bark bark = new Bark(new Ramp("21182e 3a2436 5a3638 80503f a8744c cc9d62"), 1.5, 11);
        bark.limb(96, 184, 12, 95, 168, 10, 98, 150, 9.5, 96, 134, 9);
        bark.limb(92, 166, 6, 86, 181, 5.5, 77, 187, 3.2, 67, 189, 1);
        bark.limb(100, 166, 6, 106, 181, 5.5, 115, 187, 3.2, 126, 189, 1);
        bark.branch(95, 146, 7, 80, 130, 5.5, 64, 120, 4, 48, 112, 2.6, 34, 100, 1.3);
        bark.branch(99, 143, 7, 114, 127, 5.5, 130, 120, 4, 144, 109, 2.6, 157, 100, 1.3);
        bark.branch(96, 136, 8, 92, 114, 6, 98, 95, 4.4, 94, 78, 2.8, 96, 64, 1.4);
        bark.branch(78, 128, 4, 72, 108, 3.4, 60, 91, 2.4, 47, 77, 1.3);
        bark.branch(113, 128, 4, 118, 107, 3.4, 132, 92, 2.4, 144, 76, 1.3);
        bark.branch(93, 108, 3.4, 81, 92, 2.8, 76, 76, 2, 68, 64, 1.2);
        bark.branch(97, 98, 3.2, 109, 86, 2.6, 114, 74, 1.8, 122, 63, 1.2);
        bark.hollow(95, 164);
        return bark.finish();
    }

    static Canvas cherryBark() {
        Bark bark = new Bark(new Ramp("1f152e 35203b 4f2d45 70424f 96605e bd8878"), 6, 1.7);
        bark.limb(96, 185, 10, 93, 172, 8, 88, 157, 7.4, 93, 142, 7.2, 100, 130, 6);
        bark.limb(92, 172, 5, 87, 184, 4.4, 80, 188, 2.6, 72, 189, 1);
        bark.limb(96, 172, 5, 104, 184, 4.4, 112, 188, 2.6, 121, 189, 1);
        bark.branch(89, 152, 5.5, 76, 135, 4.4, 66, 120, 3.4, 50, 112, 2.4, 34, 107, 1.3);
        bark.branch(97, 136, 5.5, 112, 123, 4.4, 124, 109, 3.4, 142, 105, 2.4, 157, 106, 1.3);
        bark.branch(100, 131, 5.6, 100, 113, 4.6, 94, 97, 3.6, 98, 80, 2.6, 96, 64, 1.3);
        bark.branch(68, 123, 3.2, 67, 104, 2.8, 57, 88, 2, 43, 78, 1.2);
        bark.branch(118, 116, 3.2, 122, 98, 2.8, 136, 86, 2, 149, 76, 1.2);
        bark.branch(95, 101, 3, 82, 88, 2.4, 75, 73, 1.8, 67, 62, 1.2);
        bark.branch(96, 92, 2.8, 109, 80, 2.3, 116, 69, 1.7, 125, 60, 1.2);
        return bark.finish();
    }
}
