package juicebench.art.backdrop;

import juicebench.art.paint.Dice;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The parts that the castle is built from, lit by a moon at the top left. */
final class Masonry {
    static final Ramp STONE = new Ramp("14132c 201f40 2f3056 42466e 5a648a 7b8aa8 a9bcc8");
    static final Ramp FIRE = new Ramp("2a1730 a8452f ee8a36 ffc85a fff2b0");

    private static final Ramp WARM_STONE = new Ramp("2a1730 45263e 64384a 8a5050 b06e56 d29462 f0c080");
    private static final Ramp ROOF = new Ramp("1a1230 2e1a40 4a2450 70345e 9c4f6e cc8490");
    private static final Ramp CLOTH = new Ramp("4a1838 8c2440 d0444c f0b858");
    private static final Grid PENNANT = new Grid("""
            2222........
            222221..222.
            2222211222..
            1122211.....
            ...111......
            """);
    private static final Grid BANNER = new Grid("""
            3333333
            2222110
            2221110
            2223110
            2233310
            2333330
            2233310
            2223110
            2221110
            2221110
            2221110
            221.110
            21...10
            2.....0
            """);
    private static final Ramp IVY = new Ramp("122238 1a3646 285256 43766c");
    private static final Grid DORMER = new Grid("""
            ...3...
            ..321..
            .32011.
            3204011
            .40500.
            .40600.
            .40600.
            .00000.
            """);
    private static final Grid TORCH = new Grid(".2./.3./343/242/.0./.0.");

    private final PixelCanvas canvas;

    Masonry(PixelCanvas canvas) {
        this.canvas = canvas;
    }

    /** A flat wall. Lower light sets it further back. */
    void wall(int left, int top, int width, int bottom, double light) {
        castShadow(left + width, top + 3, bottom);
        canvas.box(left, top, width, bottom - top, (x, y) -> {
            double edge = x == left ? 0.25 : x >= left + width - 2 ? -0.14 : 0;
            return STONE.at(light + edge + courses(x, y) - (y - top) / 520.0);
        });
    }

    /** A round tower. */
    void tower(int centre, int top, int radius, int bottom, double light) {
        castShadow(centre + radius + 1, top + 3, bottom);
        canvas.box(centre - radius, top, 2 * radius + 1, bottom - top, (x, y) -> {
            double across = (x - centre) / (radius + 0.5);
            // Courses bow upwards, as they do on a cylinder seen from below.
            int row = y - (int) (2.2 * across * across);
            return STONE.at(light + roundness(across) + courses(x + centre, row) - (y - top) / 600.0);
        });
    }

    /** An overhanging parapet on corbels, whose walk is at the given row. */
    void battlements(int left, int top, int width, double light, boolean round) {
        canvas.box(left, top + 5, width, 6, (x, y) -> STONE.shift(canvas.get(x, y), y < top + 9 ? -2 : -1));
        canvas.box(left, top - 4, width, 12, (x, y) -> {
            int along = x - left;
            boolean crenel = y < top && along % 7 >= 4;
            boolean underArch = y > top + 4 && (along % 4 >= 2 || along == 0 || along == width - 1);
            if (crenel || underArch) {
                return PixelCanvas.NONE;
            }
            boolean coping = y == top - 4 || (y == top && along % 7 >= 4) || (y < top && along % 7 == 0);
            double form = round ? roundness((along + 0.5) * 2 / width - 1) : 0;
            return STONE.at(light + 0.06 + form + (coping ? 0.22 : y == top + 2 ? -0.1 : y > top + 4 ? -0.08 : 0));
        });
    }

    /** A flared cone of tiles, with a finial. */
    void spire(int centre, int eaves, int radius, int height) {
        canvas.box(centre - radius, eaves, 2 * radius + 1, 3, (x, y) -> STONE.shift(canvas.get(x, y), -2));
        canvas.box(centre - radius, eaves - height, 2 * radius + 1, height, (x, y) -> {
            double down = (y - eaves + height + 1.0) / height;
            double half = 0.5 + radius * down * (0.72 + 0.28 * down * down);
            double across = (x - centre) / half;
            return Math.abs(across) > 1 ? PixelCanvas.NONE : ROOF.at(0.52 + 1.25 * roundness(across) + tiles(x, y));
        });
        canvas.box(centre, eaves - height - 4, 1, 5, STONE.step(6));
    }

    /** A hipped roof. */
    void roof(int left, int eaves, int width, int height) {
        canvas.box(left, eaves, width, 3, (x, y) -> STONE.shift(canvas.get(x, y), -2));
        canvas.box(left, eaves - height, width, height, (x, y) -> {
            double inset = (eaves - y) * 0.5;
            if (x < left + inset || x >= left + width - inset) {
                return PixelCanvas.NONE;
            }
            boolean moonlit = y == eaves - height || x < left + inset + 2;
            return ROOF.at(moonlit ? 0.9 : 0.58 - 0.3 * (x - left) / width + tiles(x, y));
        });
    }

    void dormer(int x, int foot) {
        DORMER.stand(canvas, x, foot, new Ramp("1a1230 4a2450 9c4f6e cc8490 42466e ee8a36 ffc85a"));
    }

    /** Ivy that climbs from a foot and thins out as it goes. */
    void ivy(int x, int foot, int height) {
        Dice dice = new Dice(x);
        for (int leaf = 0; leaf < height * 2.4; leaf++) {
            double rise = dice.between(0, 1) * dice.between(0.4, 1);
            double column = x + 9 * Noise.smooth(rise * 4, 0, x) + dice.around(8 * (1 - rise));
            double row = foot - rise * height;
            canvas.box(column, row + 1, 3, 2, IVY.step(0));
            canvas.box(column, row, 2, 2, IVY.at(0.55 + (x - column) / 22 + dice.around(0.2)));
        }
    }

    void pennant(int x, int foot) {
        canvas.box(x, foot - 10, 1, 10, STONE.step(5));
        canvas.draw(PENNANT.toCanvas(CLOTH), x + 1, foot - 10);
    }

    void banner(int x, int top) {
        canvas.box(x - 2, top + 1, 8, 13, (column, row) -> STONE.shift(canvas.get(column, row), -1));
        canvas.draw(BANNER.toCanvas(CLOTH), x - 3, top);
    }

    /** An arched window with a sill. Wide ones get a mullion. */
    void window(int centre, int top, int half, int height, boolean lit) {
        if (lit) {
            glow(centre, top + height / 2.0, half + 3.6, height / 2.0 + 3.4);
        }
        arch(centre, top - 1, half + 1, height + 1, (x, y) -> lit ? FIRE.step(0) : STONE.step(1));
        arch(centre, top, half, height, (x, y) -> {
            boolean bar = half > 1 && (x == centre || y == top + height / 2 - 1);
            return lit ? FIRE.step(bar ? 1 : 2 + (y - top) * 3 / height) : STONE.step(0);
        });
        canvas.box(centre - half - 1, top + height, 2 * half + 3, 1, lit ? WARM_STONE.step(5) : STONE.step(4));
    }

    /** A torchlit gateway behind a half-raised portcullis. */
    void gate(int centre, int top, int half, int bottom) {
        int height = bottom - top;
        arch(centre, top - 3, half + 3, height + 3, (x, y) -> STONE.step((x + y / 3) % 4 == 0 ? 3 : 5));
        glow(centre, bottom - 7, half + 14, height * 0.85);
        arch(centre, top - 1, half + 1, height + 1, (x, y) -> FIRE.step(0));
        arch(centre, top, half, height, (x, y) -> {
            boolean bar = y < top + height * 0.6 && (Math.floorMod(x - centre, 3) == 0 || (y - top) % 4 == 3);
            return bar ? FIRE.step(0) : FIRE.at(1.05 - Noise.length(x - centre, (y - bottom) * 0.55) / 19);
        });
        torch(centre - half - 7, bottom - 12);
        torch(centre + half + 7, bottom - 12);
    }

    void torch(int x, int foot) {
        glow(x, foot - 3, 6.5, 6.5);
        TORCH.stand(canvas, x, foot, FIRE);
    }

    void arch(int centre, int top, int half, int height, PixelCanvas.Paint paint) {
        canvas.box(centre - half, top, 2 * half + 1, height, (x, y) -> {
            boolean inside = y >= top + half || Noise.length(x - centre, y - top - half) < half + 0.35;
            return inside ? paint.at(x, y) : PixelCanvas.NONE;
        });
    }

    /** Firelight swaps cold stone for warm stone of the same step, which keeps the joints. */
    void glow(double x, double y, double radiusX, double radiusY) {
        canvas.oval(x, y, radiusX, radiusY, (column, row) -> {
            double distance = Noise.length((column - x) / radiusX, (row - y) / radiusY);
            for (int step = 0; step < 7 && distance + 0.35 * Noise.cell(column / 3, row / 2, 2) < 0.88; step++) {
                if (canvas.get(column, row) == STONE.step(step)) {
                    return WARM_STONE.step(step);
                }
            }
            return PixelCanvas.NONE;
        });
    }

    private void castShadow(int from, int top, int bottom) {
        canvas.box(
                from,
                top,
                7,
                bottom - top,
                (x, y) -> y - top >= x - from ? ROOF.shift(STONE.shift(canvas.get(x, y), -1), -1) : PixelCanvas.NONE);
    }

    private static double roundness(double across) {
        return 0.06 - 0.3 * across - 0.1 * across * across + (across < -0.85 ? 0.1 : 0);
    }

    /** Joints show only in patches; a wall with every joint drawn reads as a grid. */
    private static double courses(int x, int y) {
        int course = Math.floorDiv(y, 4);
        int along = x + course * 4;
        boolean joint = Math.floorMod(y, 4) == 0 || Math.floorMod(along, 7) == 0;
        double block = 0.13 * Noise.cell(Math.floorDiv(along, 7), course, 3);
        return joint && Noise.smooth(x / 9.0, y / 7.0, 5) > -0.08 ? -0.13 : block;
    }

    private static double tiles(int x, int y) {
        int course = Math.floorDiv(y, 3);
        return Math.floorMod(y, 3) == 0 && Math.floorMod(x + course * 2, 4) != 0 ? -0.14 : 0;
    }
}
