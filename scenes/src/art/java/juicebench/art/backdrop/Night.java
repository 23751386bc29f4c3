package juicebench.art.backdrop;

import juicebench.art.backdrop.Mountains.Peak;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The far layers of the screen-shake scene. */
public final class Night {
    private static final Ramp SKY = new Ramp("0f1130 14183c 1a204a 212a59 293669 334479 3f5589 4e699a 6280ab");
    private static final Ramp MOON = new Ramp("9fb0cc c0cfdc e0e9e6 fbfbec");

    private Night() {}

    /** An empty layer, addressed in the coordinates of the 480x270 view at its centre. */
    static PixelCanvas layer() {
        return new PixelCanvas(-80, -45, 640, 360);
    }

    public static PixelCanvas sky() {
        PixelCanvas canvas = layer();
        Sky.bands(canvas, SKY, 170, 1.0, new Sky.Glow(116, 58, 230, 0.42));
        Sky.stars(canvas, new Ramp("4e609a 93a6d2 f0f4f0"), 310, 120);
        moon(canvas, 116, 58, 27.5);
        Clouds banks = new Clouds(canvas, new Ramp("3a4e84 40568a 4a6296 5672a2 6a88b2"), 4);
        banks.cumulus(450, 190, 130, 84);
        banks.cumulus(120, 196, 110, 62);
        Clouds wisps = new Clouds(canvas, new Ramp("4e699a 6280ab a4bad4"), 11);
        wisps.streak(92, 82, 54, -1);
        wisps.streak(176, 46, 42, -1);
        new Clouds(canvas, new Ramp("232d5c 2b396d 3f5589"), 2).streak(400, 34, 74, -1);
        return canvas;
    }

    public static PixelCanvas mountains() {
        PixelCanvas canvas = layer();
        Peak[] peaks = {
            new Peak(-40, 84, 0.8),
            new Peak(62, 90, 0.9),
            new Peak(140, 62, 0.8),
            new Peak(270, 60, 0.7),
            new Peak(420, 86, 0.9),
            new Peak(510, 74, 0.8)
        };
        Ramp rock = new Ramp("34467a 1e2754 222d5c 2b3a6c 324478");
        new Mountains(5, 1, peaks).draw(canvas, 212, rock, new Ramp("303f76 3a4c84 7590ba 94accc"), 58);
        Woods woods = new Woods(canvas, 4);
        woods.belt(Woods.rolling(208, 9, 70, 3), 240, new Ramp("222f5a 2d3d6e"), 4, 1);
        Clouds mist = new Clouds(canvas, new Ramp("34467a"), 1);
        mist.request(60, 222, 130, 4, 0);
        mist.request(440, 224, 110, 4, 0);
        woods.belt(Woods.rolling(229, 4, 50, 7), 234, new Ramp("151e42 1b284f"), 5, 1);
        Water.lake(canvas, 234, 315, new Ramp("141b40 1b2650 253462 34487c 4e699a 8ca4c8"));
        return canvas;
    }

    private static void moon(PixelCanvas canvas, int x, int y, double radius) {
        Sky.sun(canvas, SKY, x, y, radius, "fbfbec");
        canvas.oval(x, y, radius, radius, (column, row) -> {
            boolean rim = Noise.length(column - x + 4, row - y + 3) > radius;
            boolean sea = Noise.rough(column / 11.0, row / 9.0, 17) > 0.08;
            return MOON.step(3 - (rim ? 1 : 0) - (sea ? 1 : 0));
        });
        for (int[] crater : new int[][] {{-11, -9, 4}, {9, 10, 5}, {12, -11, 3}, {-7, 14, 2}, {-18, 4, 2}}) {
            double size = crater[2] + 0.4;
            canvas.oval(x + crater[0], y + crater[1], size, size, MOON.step(1));
            canvas.oval(x + crater[0] + 1, y + crater[1] + 1, size - 0.8, size - 0.8, MOON.step(2));
        }
    }
}
