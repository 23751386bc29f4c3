package juicebench.art;

import java.util.List;
import juicebench.art.Crown.Bough;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The oak and the cherry. Both have their foot at x = 96 on row 189. */
final class TreePictures {
    static final int SIZE = 192;

    private static final List<Bough> OAK = List.of(
            new Bough(94, 54, 44, 24, 0.24),
            new Bough(62, 103, 21, 13, 0.18),
            new Bough(132, 99, 22, 14, 0.14),
            new Bough(98, 84, 20, 12, 0.14),
            new Bough(150, 122, 19, 11, 0.27),
            new Bough(40, 117, 21, 12, 0.38),
            new Bough(159, 96, 21, 16, 0.34),
            new Bough(152, 60, 21, 15, 0.46),
            new Bough(122, 37, 26, 17, 0.56),
            new Bough(30, 90, 19, 15, 0.54),
            new Bough(84, 31, 27, 17, 0.7),
            new Bough(131, 81, 28, 18, 0.45),
            new Bough(112, 104, 13, 8, 0.36),
            new Bough(41, 61, 22, 15, 0.68),
            new Bough(66, 91, 25, 15, 0.54),
            new Bough(107, 57, 20, 14, 0.62),
            new Bough(70, 54, 27, 19, 0.72),
            new Bough(88, 78, 13, 9, 0.58));

    private static final List<Bough> CHERRY = List.of(
            new Bough(98, 58, 54, 26, 0.26),
            new Bough(56, 92, 26, 15, 0.24),
            new Bough(136, 92, 27, 16, 0.2),
            new Bough(96, 76, 24, 12, 0.18),
            new Bough(160, 119, 16, 13, 0.32),
            new Bough(32, 116, 17, 12, 0.42),
            new Bough(131, 113, 16, 10, 0.36),
            new Bough(157, 99, 24, 14, 0.42),
            new Bough(35, 99, 24, 14, 0.54),
            new Bough(152, 66, 25, 17, 0.48),
            new Bough(127, 39, 26, 16, 0.58),
            new Bough(86, 30, 28, 16, 0.68),
            new Bough(38, 68, 24, 15, 0.62),
            new Bough(123, 78, 27, 15, 0.52),
            new Bough(69, 82, 24, 13, 0.58),
            new Bough(105, 54, 21, 13, 0.64),
            new Bough(63, 50, 26, 16, 0.68));

    private TreePictures() {}

    static PixelCanvas oakLeaves() {
        return new Crown(new Ramp("12293a 17434a 1f6049 37833f 62a83e 9bcd4d d8ec7c"), Crown.LEAVES, 5).draw(OAK);
    }

    static PixelCanvas autumnLeaves() {
        return new Crown(new Ramp("38173a 66203c 9c2f35 cf4f2c ee7f2c fbb03e ffe07a"), Crown.LEAVES, 5).draw(OAK);
    }

    static PixelCanvas cherryLeaves() {
        Crown crown = new Crown(new Ramp("5a2856 863564 b4467c dc6394 f489ab feb3c6 ffe0e4"), Crown.BLOSSOMS, 9);
        return crown.inBloom(crown.draw(CHERRY));
    }

    static PixelCanvas oakBark() {
        Bark bark = new Bark(new Ramp("21182e 3a2436 5a3638 80503f a8744c cc9d62"), 1.5, 11);
        bark.limb(96, 176, 11, 95, 165, 10, 98, 150, 9.5, 96, 134, 9);
        bark.limb(92, 162, 6, 87, 177, 5.5, 78, 183, 3.2, 68, 185, 1);
        bark.limb(100, 162, 6, 106, 177, 5.5, 114, 183, 3.2, 125, 186, 1);
        bark.limb(94, 168, 7, 92, 180, 6, 88, 186, 3.4, 83, 189, 1.2);
        bark.limb(98, 170, 7, 101, 181, 5.6, 104, 186, 3.2, 108, 189, 1.2);
        bark.branch(95, 146, 7, 80, 130, 5.5, 64, 120, 4, 48, 112, 2.6, 34, 100, 1.3);
        bark.branch(99, 143, 7, 114, 127, 5.5, 130, 120, 4, 144, 109, 2.6, 157, 100, 1.3);
        bark.branch(96, 136, 8, 92, 114, 6, 98, 95, 4.4, 94, 78, 2.8, 96, 64, 1.4);
        bark.branch(78, 128, 4, 72, 108, 3.4, 60, 91, 2.4, 47, 77, 1.3);
        bark.branch(113, 128, 4, 118, 107, 3.4, 132, 92, 2.4, 144, 76, 1.3);
        bark.branch(93, 108, 3.4, 81, 92, 2.8, 76, 76, 2, 68, 64, 1.2);
        bark.branch(97, 98, 3.2, 109, 86, 2.6, 114, 74, 1.8, 122, 63, 1.2);
        bark.hollow(96, 160);
        return bark.finish();
    }

    static PixelCanvas cherryBark() {
        Bark bark = new Bark(new Ramp("1f152e 35203b 4f2d45 70424f 96605e bd8878"), 6, 1.7);
        bark.limb(96, 179, 8.6, 93, 169, 7.8, 89, 156, 7.4, 93, 142, 7.2, 100, 130, 6);
        bark.limb(92, 169, 5, 88, 180, 4.4, 81, 184, 2.6, 73, 185, 1);
        bark.limb(96, 169, 5, 104, 180, 4.4, 112, 184, 2.6, 120, 187, 1);
        bark.limb(95, 174, 6, 94, 183, 4.6, 90, 187, 2.6, 85, 189, 1);
        bark.limb(97, 176, 5, 100, 184, 4, 104, 189, 1.2);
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
