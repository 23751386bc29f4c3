package juicebench.art;

import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Particles, debris and the icon. */
final class Sprites {
    /** Nearly white, because the app tints particles by multiplying. */
    private static final Ramp TINTABLE = new Ramp("cfcfcf e8e8e8 ffffff");

    private Sprites() {}

    static PixelCanvas leaf() {
        return new Grid("""
                ....222
                ..22221
                .222021
                .220211
                .20211.
                .0111..
                0......
                """).toCanvas(TINTABLE);
    }

    static PixelCanvas maple() {
        return new Grid("""
                ....2....
                ...222...
                .2.222.2.
                .2221222.
                222212211
                .2220211.
                ..22011..
                ...101...
                ....0....
                """).toCanvas(TINTABLE);
    }

    static PixelCanvas petal() {
        return new Grid("""
                ..22.
                .222.
                22222
                22211
                011..
                """).toCanvas(TINTABLE);
    }

    /** Six stones in the castle's colours, then two embers. */
    static PixelCanvas debris() {
        return new Grid("""
                ........ ........ ........ ........ ........ ........ ........ ........
                .44443.. ...44... ........ ..4..... ........ ........ ...55... ........
                4433332. ..4433.. .444443. ..443... ...44... ........ ..5665.. ...6....
                4333221. .443321. .333221. .44332.. ..4332.. ...43... .567765. ..686...
                3332211. .433211. .322211. .433221. ..3221.. ..4321.. .578875. .68875..
                3222110. .32211.. .111100. .322111. ...110.. ...10... .568765. ..675...
                .11100.. ..110... ........ ..1100.. ........ ........ ..5555.. ...5....
                ........ ........ ........ ........ ........ ........ ........ ........
                """.replace(" ", ""))
                .toCanvas(new Ramp("201f40 42466e 5a648a 8a9ab4 c0d0d8 c8402c f98f30 ffd05a fffbe0"));
    }

    /** A slice of orange with a leaf. */
    static PixelCanvas icon() {
        Ramp peel = new Ramp("3a1836 c8442c ee7428 fb9e30 ffc84a fff3cc");
        PixelCanvas fruit = new PixelCanvas(32, 32);
        fruit.oval(14.5, 17.5, 13, 13, (x, y) -> {
            double across = x - 14.5;
            double down = y - 17.5;
            double distance = Noise.length(across, down);
            double toWall = Math.min(
                    Math.min(Math.abs(x - 14), Math.abs(y - 17)), Math.abs(Math.abs(x - 14) - Math.abs(y - 17)));
            if (distance > 11) {
                return peel.step(across + down > 4 ? 1 : across + down < -11 ? 3 : 2);
            }
            return peel.step(distance > 9.6 || toWall == 0 ? 5 : across + down < -4 ? 4 : across + down > 7 ? 2 : 3);
        });
        new Grid("""
                .....22221
                ...2222211
                ..22220110
                .22201110.
                .2011110..
                .01100....
                0.........
                """).stand(fruit, 24, 7, new Ramp("1f6049 4f9e45 9bcd4d"));
        PixelCanvas icon = new PixelCanvas(32, 32);
        // The outline keeps the icon readable on light and dark task bars.
        for (int[] offset : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            icon.rows(
                    0,
                    32,
                    (x, y) -> fruit.get(x + offset[0], y + offset[1]) == PixelCanvas.NONE
                            ? PixelCanvas.NONE
                            : peel.step(0));
        }
        icon.draw(fruit, 0, 0);
        return icon;
    }
}
