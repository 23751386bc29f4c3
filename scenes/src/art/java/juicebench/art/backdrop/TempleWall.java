package juicebench.art.backdrop;

import juicebench.art.paint.Foliage;
import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** The shaded wall behind the fight. Its steps are close together, and the hero stands before an empty archway. */
final class TempleWall {
    private static final Ramp STONE = new Ramp("1c2c46 223850 29445a 315264 3c626e 4e787a 7a9c88 c4c494");
    private static final Ramp HALL = new Ramp("223850 27465c 2c5268 305c70 386878");
    private static final Ramp BANNER = new Ramp("3a2444 5c2c4c 80384e b8884c");
    private static final int COURSE = 8;
    private static final int BLOCK = 16;

    /** The row where the arches start to curve. */
    private static final int SPRING = 92;

    /** Where each course begins, from the top of the picture down. The first five are gone. */
    private static final int[] STARTS = {999, 999, 999, 999, 999, 168, 160, 136, 128, 128, 128, 120, 112, 88, -9, -9};

    private static final Grid SUN_BANNER = new Grid("""
            333333333333333
            .2222222221110
            .2322222222130
            .2222222222110
            .2222223222110
            .2223222223110
            .2222233322110
            .2222333332110
            .2232333332310
            .2222333332110
            .2222233322110
            .2223222223110
            .2222223222110
            .2222222222110
            .2222222221110
            .2221222221110
            .2221222221110
            .2221222211.10
            .222.122211.10
            .22..12.211..0
            .22...2.21
            .2......21
            ........2
            """);

    private final PixelCanvas canvas;

    TempleWall(PixelCanvas canvas) {
        this.canvas = canvas;
    }

    void draw() {
        canvas.rows(0, Arena.FLOOR, TempleWall::block);
        archway(192, 31);
        archway(288, 23);
        SUN_BANNER.stand(canvas, 141, 94, BANNER);
        overgrow();
    }

    private static int block(int x, int y) {
        if (!stands(x, y)) {
            return PixelCanvas.NONE;
        }
        int course = y / COURSE;
        int along = x + (course % 2) * (BLOCK / 2);
        int across = along % BLOCK;
        int down = y % COURSE;
        if (!stands(x, y - 1) || !stands(x - 1, y)) {
            return STONE.step(7);
        }
        if (!stands(x, y - 2) || !stands(x - 2, y)) {
            return STONE.step(6);
        }
        double light = 4.3 - course * 0.12 + 1.5 * Noise.cell(along / BLOCK, course, 3);
        double wear = Noise.rough(x / 9.0, y / 5.0, 4);
        if (down == COURSE - 1 || across == BLOCK - 1 || (across == 0 && down == 0)) {
            return STONE.step(wear > 0.16 ? 2 : 1);
        }
        return STONE.step((int) light + (down == 0 && wear > -0.1 ? 1 : 0) - (wear < -0.3 ? 1 : 0));
    }

    private static boolean stands(int x, int y) {
        int course = Math.max(0, y) / COURSE;
        boolean fallen = (course == 5 && x >= 232 && x < 312) || (course == 6 && x >= 256 && x < 288);
        // Corners are chipped.
        double chip = 3 * Noise.smooth(course, y / 3.0, 6) + (y % COURSE == 0 ? 2 : 0);
        return !fallen && x >= STARTS[course] + chip;
    }

    private void archway(int centre, int radius) {
        int outer = radius + 9;
        canvas.box(centre - outer, SPRING - outer, 2 * outer, Arena.FLOOR - SPRING + outer, (x, y) -> {
            double across = x + 0.5 - centre;
            double rise = Math.max(0, SPRING - y);
            double distance = Noise.length(across, rise);
            if (distance > outer) {
                return PixelCanvas.NONE;
            }
            if (distance < radius) {
                return hall(across, y, radius);
            }
            double round = rise > 0 ? StrictMath.atan2(rise, across) / Math.PI * 11 : (y - SPRING) / 10.0;
            double joint = round - Math.floor(round);
            if (distance > outer - 1 || joint < 0.09) {
                return STONE.step(1);
            }
            boolean lit = distance > outer - 2.2 || joint > 0.88;
            double light = 4.1 + rise / 50 + 0.9 * Noise.cell((int) Math.floor(round), centre, 1);
            return STONE.step((int) light + (lit && rise > 0 ? 1 : 0) - (distance < radius + 1.5 ? 1 : 0));
        });
    }

    /** Arch behind arch, each a step mistier, so that dark outlines read as well as white ones. */
    private static int hall(double across, int y, int radius) {
        for (int depth = 3; depth > 0; depth--) {
            double scale = 1 - depth * 0.17;
            int spring = SPRING + 2 * depth;
            if (Noise.length(across, Math.max(0, spring - y)) < radius * scale) {
                return HALL.step(y >= Arena.FLOOR - 3 * depth ? 1 + (Arena.FLOOR - 1 - y) / 3 : depth);
            }
        }
        return HALL.step(0);
    }

    private void overgrow() {
        Foliage ivy = new Foliage(canvas, Arena.LEAVES, 4);
        ivy.drape(244, 48, 10, 26, 0.8);
        ivy.drape(223, 40, 8, 9, 0.8);
        ivy.drape(152, 56, 6, 9, 0.8);
        ivy.drape(173, 40, 5, 9, 0.8);
        ivy.drape(118, 96, 5, 9, 0.8);
        ivy.drape(322, 41, 10, 26, 0.7);
        ivy.crown(112, 116, 15, 8, 0.15, 0.8);
        ivy.clump(138, 120, 11, 4, 0.15, 0.5);
        ivy.crown(246, 117, 14, 8, 0.1, 0.5);
        ivy.crown(324, 116, 14, 9, 0.1, 0.55);
    }
}
