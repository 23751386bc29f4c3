package juicebench.art.fighter;

import juicebench.art.paint.Grid;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** One part of a puppet. Its origin is the joint that it hangs from and turns about. */
record Cutout(PixelCanvas picture) {
    static final int INK = Ramp.colour("1d1230");

    private static final int FINENESS = 4;

    /** A blank that reaches this far from its joint on every side. */
    static Cutout blank(int reach) {
        return new Cutout(new PixelCanvas(-reach, -reach, 2 * reach + 1, 2 * reach + 1));
    }

    static Cutout of(Ramp key, int jointX, int jointY, String rows) {
        PixelCanvas grid = new Grid(rows).toCanvas(key);
        Cutout part = blank(Math.max(grid.right, grid.bottom) + Math.max(Math.abs(jointX), Math.abs(jointY)));
        part.picture.draw(grid, -jointX, -jointY);
        return part;
    }

    void pin(PixelCanvas canvas, int x, int y) {
        canvas.draw(picture, x, y);
    }

    /** Turns clockwise. Sampling an enlarged copy whose stair steps are smoothed keeps thin lines whole. */
    Cutout turned(double degrees) {
        if (degrees == 0) {
            return this;
        }
        PixelCanvas fine = doubled(doubled(picture));
        double sin = StrictMath.sin(degrees * Math.PI / 180);
        double cos = StrictMath.cos(degrees * Math.PI / 180);
        Cutout turned = blank(picture.right);
        turned.picture.rows(
                turned.picture.top,
                turned.picture.bottom,
                (x, y) -> fine.get((int) Math.floor((x * cos + y * sin + 0.5) * FINENESS), (int)
                        Math.floor((y * cos - x * sin + 0.5) * FINENESS)));
        return turned;
    }

    /** Adds an outline. Done after turning, it is always one pixel thick. */
    Cutout inked() {
        Cutout inked = blank(picture.right);
        inked.picture.rows(
                inked.picture.top, inked.picture.bottom, (x, y) -> borders(picture, x, y) ? INK : picture.get(x, y));
        return inked;
    }

    /** Whether a pixel is clear and next to a drawn one. */
    static boolean borders(PixelCanvas shape, int x, int y) {
        int beside = shape.get(x - 1, y) | shape.get(x + 1, y) | shape.get(x, y - 1) | shape.get(x, y + 1);
        return shape.get(x, y) == PixelCanvas.NONE && beside != PixelCanvas.NONE;
    }

    // The Scale2x rule: a corner takes the colour of the two neighbours that meet there.
    private static PixelCanvas doubled(PixelCanvas small) {
        PixelCanvas large = new PixelCanvas(
                2 * small.left, 2 * small.top, 2 * (small.right - small.left), 2 * (small.bottom - small.top));
        large.rows(large.top, large.bottom, (column, row) -> {
            int x = column >> 1;
            int y = row >> 1;
            int across = 2 * (column & 1) - 1;
            int down = 2 * (row & 1) - 1;
            int beside = small.get(x + across, y);
            boolean corner = beside == small.get(x, y + down)
                    && beside != small.get(x - across, y)
                    && beside != small.get(x, y - down);
            return corner ? beside : small.get(x, y);
        });
        return large;
    }
}
