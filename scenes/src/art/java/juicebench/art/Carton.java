package juicebench.art;

import juicebench.art.paint.PixelCanvas;

/** The sprites that users' shaders are shown on: a juice carton with a face, and a plain square. */
final class Carton {
    private static final int SIDE = 64;
    private static final int INK = 0xff3a1836;

    private Carton() {}

    static PixelCanvas painted() {
        return draw(0xfffb9e30, 0xffe06a28, 0xffffd36a, 0xfffff3cc, 0xff4f9e45, 0xffff6b7d);
    }

    /** In the six pure keys that the colour replacement shader looks for. */
    static PixelCanvas keyed() {
        return draw(0xffff0000, 0xff0000ff, 0xffffff00, 0xff00ffff, 0xff00ff00, 0xffff00ff);
    }

    static PixelCanvas square() {
        PixelCanvas square = new PixelCanvas(SIDE, SIDE);
        square.box(0, 0, SIDE, SIDE, 0xffffffff);
        return square;
    }

    private static PixelCanvas draw(int front, int side, int top, int label, int leaf, int stripe) {
        PixelCanvas shape = new PixelCanvas(SIDE, SIDE);
        shape.box(15, 23, 27, 33, (x, y) -> x == 15 ? top : y > 53 ? side : front);
        for (int depth = 0; depth < 6; depth++) {
            shape.box(16 + depth, 22 - depth, 27, 1, top);
            shape.box(42 + depth, 23 - depth, 1, 32, side);
        }
        PixelCanvas.Paint straw = (x, y) -> (x + y) / 3 % 2 == 0 ? stripe : label;
        shape.box(35, 8, 3, 13, straw);
        shape.box(35, 8, 12, 3, straw);
        shape.oval(28.5, 41.5, 11, 10.5, label);
        shape.oval(32.5, 28.5, 4, 2, leaf);
        shape.box(28, 28, 1, 4, INK);
        for (int eye : new int[] {23, 32}) {
            shape.box(eye, 37, 3, 5, INK);
            shape.set(eye, 37, 0xffffffff);
            shape.box(eye == 23 ? 20 : 35, 43, 3, 2, stripe);
        }
        shape.box(26, 44, 6, 2, INK);
        shape.box(27, 46, 4, 1, INK);

        PixelCanvas carton = new PixelCanvas(SIDE, SIDE);
        carton.rows(
                0,
                SIDE,
                (x, y) -> (shape.get(x - 1, y) | shape.get(x + 1, y) | shape.get(x, y - 1) | shape.get(x, y + 1))
                                == PixelCanvas.NONE
                        ? PixelCanvas.NONE
                        : INK);
        carton.draw(shape, 0, 0);
        return carton;
    }
}
