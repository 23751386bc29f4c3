package juicebench.art.fighter;

import juicebench.art.paint.Grid;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The small pictures that the scene attaches to the hero. */
public final class Trinkets {
    /** The colour of both fighters' shadows. */
    static final int SHADE = 0x78281850;

    private Trinkets() {}

    public static PixelCanvas shadow() {
        PixelCanvas canvas = new PixelCanvas(40, 8);
        canvas.oval(19.5, 3.5, 20, 4.1, SHADE);
        return canvas;
    }

    public static PixelCanvas plume() {
        return new Grid("""
                ..00000.......
                .04443300.....
                0443333330....
                03322433330...
                .00222433330..
                ..0012243330..
                .02222243320..
                ..01222243320.
                ...0012243220.
                ..02222243220.
                ...0112243200.
                ....00224220..
                ....01124220..
                .....015220...
                .....05510....
                .....0550.....
                .....0550.....
                .....0660.....
                """).toCanvas(new Ramp("1d1230 8c1c44 cc2c4c f5505a ff9a86 ffe680 f5b431"));
    }

    /** Its greys lean to violet, so that a tint's shadows stay cool. */
    public static PixelCanvas bead() {
        return new Grid("""
                ....0000....
                ..00333300..
                .0344443330.
                .0444443320.
                034444333220
                034443333220
                033333333220
                033333332210
                .0233322210.
                .0122222110.
                ..00111100..
                ....0000....
                """).toCanvas(new Ramp("3a3450 a09cb4 c4c2d2 e8e8ee ffffff"));
    }
}
