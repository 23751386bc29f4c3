package juicebench.art.backdrop;

import juicebench.art.paint.Grid;
import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;
import juicebench.art.paint.Ramp;

/** Sunlit sandstone. Its straight, bright edges are what a screen shake shows on. */
final class Columns {
    private static final Ramp STONE = Paving.STONE;

    /** The steps across a fluted shaft. */
    private static final int[] FLUTES = {4, 6, 7, 7, 5, 7, 6, 6, 4, 6, 5, 5, 3, 4, 3, 2, 3, 2};

    private static final Grid KEY_PATTERN = new Grid("######../#....#../#.##.#../#.#..#../#.######");
    private static final Grid CHIP = new Grid("..33/.3224/32246/.466");

    private final PixelCanvas canvas;

    Columns(PixelCanvas canvas) {
        this.canvas = canvas;
    }

    void whole(int x, int top, int foot) {
        shaft(x, top, foot, 0);
        canvas.box(x - 9, top + 8, 18, 3, (column, row) -> STONE.shift(canvas.get(column, row), -2));
        slab(x - 11, top + 4, 22, 4);
        slab(x - 13, top, 26, 5);
    }

    void broken(int x, int top, int foot) {
        shaft(x, top, foot, 1);
    }

    /** A carved beam that rests on a row, snapped off at its right end. */
    void lintel(int left, int right, int bottom) {
        canvas.box(left, bottom - 15, right - left, 15, (x, y) -> {
            int down = y - bottom + 15;
            double end = right - 4 - down * 0.5 + 7 * Noise.smooth(0.5, y / 2.5, 5);
            int step = down == 0 ? 7 : down < 3 ? 6 : down == 3 ? 3 : down == 14 ? 2 : down == 13 ? 4 : 5;
            return x > end ? PixelCanvas.NONE : STONE.step(x > end - 2 ? 3 : step);
        });
        for (int x = left + 4; x < right - 14; x += 8) {
            KEY_PATTERN.stamp(canvas, x, bottom - 7, STONE.step(3));
        }
    }

    private void shaft(int x, int top, int foot, double jag) {
        int left = x - FLUTES.length / 2;
        canvas.box(left, top, FLUTES.length, foot - top - 6, (column, row) -> {
            double crest = top + jag * (2 + (column - left) * 0.5 + 6 * Noise.smooth(column / 3.0, 0.5, 7));
            if (row < crest) {
                return PixelCanvas.NONE;
            }
            int step = FLUTES[column - left];
            boolean joint = (row + x - (Math.abs(column + 0.5 - x) < 6 ? 1 : 0)) % 23 == 0;
            boolean stained = Noise.rough(column / 5.0, row / 9.0, 1) + (row - foot + 30) / 200.0 > 0.22;
            return STONE.step(row < crest + 2 ? 7 : joint ? step - 2 : stained ? step - 1 : step);
        });
        CHIP.stand(canvas, x - 4, foot - 30, STONE);
        slab(x - 11, foot - 9, 22, 4);
        slab(x - 13, foot - 5, 26, 6);
    }

    private void slab(int left, int top, int width, int height) {
        canvas.box(left, top, width, height, (x, y) -> {
            int step = y == top ? 7 : y == top + height - 1 ? 3 : x < left + 5 ? 6 : 5;
            return STONE.step(x >= left + width - 5 ? step - 2 : step);
        });
    }
}
