package juicebench.art.backdrop;

import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The subject of the screen-shake scene: a castle on a crag, with a viaduct to the left. */
public final class Castle {
    private static final int FOOT = 212;
    private static final Ramp ROCK = new Ramp("0f1028 181a38 242a4c 364166 54678a");
    private static final Ramp TURF = new Ramp("122238 1a3646 285256 43766c");

    private Castle() {}

    public static PixelCanvas draw() {
        PixelCanvas canvas = Night.layer();
        Masonry masonry = new Masonry(canvas);
        keep(masonry);
        curtain(masonry);
        viaduct(canvas, masonry);
        crag(canvas);
        steps(canvas, masonry);
        return canvas;
    }

    private static void keep(Masonry masonry) {
        masonry.tower(304, 72, 9, 170, 0.44);
        masonry.spire(304, 72, 12, 30);
        masonry.window(303, 80, 1, 7, true);
        masonry.wall(280, 122, 62, 180, 0.42);
        masonry.roof(278, 122, 67, 20);
        for (int x = 299; x < 335; x += 14) {
            masonry.window(x, 131, 2, 13, true);
            masonry.dormer(x, 117);
        }
        masonry.wall(180, 130, 50, 180, 0.48);
        masonry.roof(177, 130, 56, 16);
        masonry.dormer(197, 127);
        masonry.window(192, 139, 1, 8, true);
        masonry.window(203, 139, 1, 8, false);
        masonry.tower(256, 52, 13, 100, 0.54);
        masonry.spire(256, 52, 17, 34);
        masonry.pennant(256, 16);
        masonry.window(254, 61, 2, 11, true);
        masonry.wall(224, 92, 62, 180, 0.55);
        masonry.battlements(222, 88, 67, 0.55, false);
        masonry.window(242, 104, 2, 11, true);
        masonry.window(256, 102, 3, 15, true);
        masonry.window(270, 104, 2, 11, false);
        masonry.window(242, 126, 1, 7, false);
        masonry.window(270, 126, 1, 7, true);
        masonry.tower(219, 94, 8, 180, 0.56);
        masonry.spire(219, 94, 11, 28);
        masonry.window(218, 103, 1, 7, true);
        masonry.window(218, 128, 1, 7, false);
    }

    private static void curtain(Masonry masonry) {
        masonry.wall(160, 168, 196, FOOT + 8, 0.46);
        masonry.battlements(160, 164, 196, 0.48, false);
        masonry.tower(157, 132, 15, FOOT + 10, 0.56);
        masonry.spire(157, 132, 19, 38);
        masonry.pennant(157, 92);
        masonry.window(155, 143, 2, 11, true);
        masonry.window(155, 178, 1, 8, true);
        masonry.banner(190, 178);
        masonry.banner(206, 178);
        masonry.wall(232, 154, 48, FOOT + 4, 0.52);
        masonry.battlements(233, 152, 46, 0.54, false);
        for (int x : new int[] {228, 284}) {
            masonry.tower(x, 150, 9, FOOT + 8, 0.56);
            masonry.battlements(x - 12, 146, 25, 0.56, true);
            masonry.window(x - 1, 168, 1, 7, x < 256);
        }
        masonry.window(256, 166, 1, 6, true);
        masonry.gate(256, 184, 9, FOOT);
        masonry.banner(312, 178);
        masonry.banner(328, 178);
        masonry.tower(361, 100, 7, 130, 0.48);
        masonry.spire(361, 100, 10, 24);
        masonry.pennant(361, 74);
        masonry.window(360, 106, 1, 6, true);
        masonry.tower(356, 128, 16, FOOT + 10, 0.54);
        masonry.battlements(337, 124, 39, 0.54, true);
        masonry.window(353, 146, 2, 11, true);
        masonry.window(354, 180, 1, 8, false);
        masonry.ivy(166, FOOT, 50);
        masonry.ivy(344, FOOT, 42);
        masonry.ivy(298, FOOT, 26);
    }

    private static void viaduct(PixelCanvas canvas, Masonry masonry) {
        PixelCanvas bridge = Night.layer();
        Masonry piers = new Masonry(bridge);
        piers.wall(canvas.left, 206, 143 - canvas.left, canvas.bottom, 0.42);
        piers.battlements(canvas.left, 204, 143 - canvas.left, 0.44, false);
        for (int centre = 112; centre > canvas.left - 20; centre -= 38) {
            piers.arch(centre, 217, 15, 100, (x, y) -> Masonry.STONE.step((x + y) % 4 == 0 ? 2 : 4));
            piers.arch(centre, 219, 13, 100, (x, y) -> Masonry.STONE.step(1));
            piers.arch(centre + 1, 221, 11, 100, (x, y) -> {
                bridge.erase(x, y);
                return PixelCanvas.NONE;
            });
        }
        canvas.draw(bridge, 0, 0);
        for (int x = 131; x > canvas.left; x -= 38) {
            canvas.box(x, 196, 1, 6, Masonry.STONE.step(0));
            masonry.torch(x, 197);
        }
    }

    private static void crag(PixelCanvas canvas) {
        canvas.rows(FOOT - 4, canvas.bottom, (x, y) -> {
            double depth = y - crest(x);
            if (depth < 0) {
                return PixelCanvas.NONE;
            }
            double turf = 4 + 7 * Noise.rough(x / 9.0, 0, 4) + 3 * Noise.cell(x, 0, 1);
            return depth < turf ? TURF.at(0.95 - 0.8 * depth / turf) : cliff(x, y);
        });
        Woods woods = new Woods(canvas, 6);
        for (int x : new int[] {140, 182, 204, 306, 334, 376}) {
            woods.copse(x, crest(x) + 3, 8, 4.5, 0, TURF);
        }
        Ramp firs = new Ramp("0f1a30 162c40 214650");
        for (int x : new int[] {386, 397, 406, 420, 431}) {
            woods.fir(x, (int) crest(x) + 5, 24 + (x * 7) % 13, firs);
        }
    }

    /** Bare rock, with a lower grassy ledge on each side of the stairs. */
    private static int cliff(int x, int y) {
        double ledge = 232
                + 26 * Math.min(square((x - 176) / 52.0), square((x - 338) / 66.0) + 0.2)
                + 7 * Noise.rough(x / 11.0, 0, 2);
        double depth = y - ledge;
        double turf = 5 + 8 * Noise.rough(x / 7.0, 1, 4) + 3 * Noise.cell(x, 1, 1);
        if (depth >= 0 && depth < turf) {
            return TURF.at(0.72 - 0.7 * depth / turf);
        }
        return ROCK.at(facet(depth < 0 ? x : x + 90, y) - (y - FOOT) / 220.0);
    }

    private static double square(double value) {
        return value * value;
    }

    private static double crest(int x) {
        double beyond = Math.max(0, Math.max(142 - x, (x - 378) * 0.6));
        return FOOT + Math.min(52, beyond * 0.95) + (Math.abs(x - 256) < 20 ? 0 : 7 * Noise.rough(x / 14.0, 0, 8));
    }

    /** Splits the cliff into slabs, each lit on its top left and cracked off from the next. */
    private static double facet(int x, int y) {
        double across = (x + y * 0.15) / 12.0 + 0.9 * Noise.smooth(x / 22.0, y / 30.0, 6);
        double down = y / 24.0;
        double nearest = 9;
        double second = 9;
        double light = 0;
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            int column = (int) Math.floor(across) + neighbour % 3 - 1;
            int row = (int) Math.floor(down) + neighbour / 3 - 1;
            double offsetX = across - column - 0.5 - 0.9 * Noise.cell(column, row, 1);
            double offsetY = down - row - 0.5 - 0.9 * Noise.cell(column, row, 2);
            double distance = Noise.length(offsetX, offsetY);
            second = Math.min(second, Math.max(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                double side = offsetX + offsetY * 0.8;
                light = 0.52 + 0.25 * Noise.cell(column, row, 3) + (side < -0.34 ? 0.25 : side > 0.18 ? -0.18 : 0);
            }
        }
        return second - nearest < 0.07 ? 0.2 : light;
    }

    private static void steps(PixelCanvas canvas, Masonry masonry) {
        for (int step = 0; step < 26; step++) {
            int half = 11 + step;
            int centre = 256 - step * step / 9;
            int top = FOOT + step * 4;
            double light = Math.max(0.34, 0.66 - step * 0.025);
            canvas.box(centre - half - 1, top, 2 * half + 3, 5, ROCK.step(0));
            canvas.box(
                    centre - half,
                    top,
                    2 * half + 1,
                    4,
                    (x, y) -> Masonry.STONE.at(light - 0.12 * (y - top) + 0.16 * Noise.smooth(x / 5.0, top, 3)));
        }
        masonry.glow(255, FOOT + 3, 19, 22);
    }
}
