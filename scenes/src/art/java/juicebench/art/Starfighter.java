package juicebench.art;

import juicebench.art.paint.Grid;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The player's ship and its instruments, in warm colours and ice blue, which nothing else in the cavern has. */
final class Starfighter {
    private static final Ramp KEY = new Ramp("100a24 3b4a8c 8fa6d9 eef6ff 1f8fd6 7df3ff c9402c ff9433 ffe680");

    private Starfighter() {}

    static PixelCanvas ship() {
        return sprite("""
                ..00000............
                .0777780...........
                ..066770000........
                ...00623333000.....
                .00012333455330000.
                0121233334555533330
                0121222224444422220
                .00011222244220000.
                ...00611111000.....
                ..067770000........
                .0666660...........
                ..00000............
                """);
    }

    static PixelCanvas flame() {
        return sprite("""
                .....677
                .6778833
                67788333
                ....6677
                """);
    }

    static PixelCanvas bolt() {
        return sprite("""
                ......4554.
                4.445553335
                ......4554.
                """);
    }

    static PixelCanvas crosshair() {
        return sprite("""
                ....050....
                ....050....
                ....000....
                ...........
                000.....000
                550..3..055
                000.....000
                ...........
                ....000....
                ....050....
                ....050....
                """);
    }

    /** A unit of health, and the gap that it leaves. */
    static PixelCanvas health() {
        return sprite("""
                .000.000..000.000.
                078707770011101110
                088777760010010010
                077777760010000010
                .0777660..0100010.
                ..07660....01010..
                ...060......010...
                ....0........0....
                """);
    }

    /** One corner of the mark on the tail. */
    static PixelCanvas bracket() {
        return sprite("""
                000000
                088880
                087000
                080...
                080...
                000...
                """);
    }

    private static PixelCanvas sprite(String rows) {
        return new Grid(rows).toCanvas(KEY);
    }
}
