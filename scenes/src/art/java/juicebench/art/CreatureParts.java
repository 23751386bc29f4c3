package juicebench.art;

import juicebench.art.paint.Noise;
import juicebench.art.paint.PixelCanvas;

/** Bodies, horns and markings. They are plain white and large, because the scene tints and shrinks them. */
final class CreatureParts {
    private static final int WHITE = 0xffffffff;

    private CreatureParts() {}

    static PixelCanvas oval() {
        return rounded(264, 102, 2.5);
    }

    static PixelCanvas sausage() {
        PixelCanvas body = new PixelCanvas(264, 80);
        stroke(body, 40, 40, 224, 40, 40, 40);
        return body;
    }

    static PixelCanvas dumpling() {
        return rounded(240, 156, 2.15);
    }

    static PixelCanvas antenna() {
        PixelCanvas horn = new PixelCanvas(40, 112);
        stroke(horn, 20, 106, 20, 30, 6, 6);
        horn.oval(19.5, 19.5, 20, 20, WHITE);
        return horn;
    }

    static PixelCanvas ear() {
        PixelCanvas horn = new PixelCanvas(40, 112);
        stroke(horn, 20, 103, 20, 44, 9, 20);
        stroke(horn, 20, 44, 20, 12, 20, 12);
        // Magenta is a key, so the inside takes an accent colour.
        horn.oval(19.5, 50, 8, 30, 0xffff00ff);
        return horn;
    }

    static PixelCanvas prong() {
        PixelCanvas horn = new PixelCanvas(48, 112);
        stroke(horn, 24, 92, 20, 52, 22, 16);
        stroke(horn, 20, 52, 34, 5, 16, 5);
        return horn;
    }

    static PixelCanvas sprout() {
        PixelCanvas horn = new PixelCanvas(72, 112);
        stroke(horn, 36, 106, 36, 44, 6, 5);
        stroke(horn, 36, 50, 14, 24, 5, 14);
        stroke(horn, 36, 44, 56, 16, 5, 16);
        return horn;
    }

    static PixelCanvas spike() {
        PixelCanvas spine = new PixelCanvas(52, 64);
        stroke(spine, 26, 56, 26, 7, 26, 7);
        return spine;
    }

    static PixelCanvas plate() {
        PixelCanvas spine = new PixelCanvas(60, 64);
        stroke(spine, 30, 60, 30, 30, 20, 30);
        return spine;
    }

    static PixelCanvas tuft() {
        PixelCanvas spine = new PixelCanvas(64, 64);
        for (int side = -1; side <= 1; side++) {
            stroke(spine, 32, 58, 32 + 25 * side, 7 + 10 * Math.abs(side), 9, 7);
        }
        return spine;
    }

    static PixelCanvas spots() {
        PixelCanvas marks = new PixelCanvas(264, 126);
        marks.oval(100, 146, 84, 50, WHITE);
        marks.oval(48, 54, 13, 15, WHITE);
        marks.oval(86, 36, 10, 12, WHITE);
        marks.oval(112, 62, 7.5, 9, WHITE);
        return marks;
    }

    static PixelCanvas stripes() {
        PixelCanvas marks = new PixelCanvas(264, 126);
        for (int x = 40; x < 130; x += 38) {
            stroke(marks, x, 0, x + 3, 76, 13, 5);
        }
        return marks;
    }

    /** An ellipse at a power of 2, and fuller above that. */
    private static PixelCanvas rounded(int width, int height, double power) {
        PixelCanvas body = new PixelCanvas(width, height);
        body.rows(0, height, (x, y) -> {
            double across = StrictMath.pow(Math.abs((2 * x + 1.0) / width - 1), power);
            return across + StrictMath.pow(Math.abs((2 * y + 1.0) / height - 1), power) <= 1 ? WHITE : PixelCanvas.NONE;
        });
        return body;
    }

    private static void stroke(
            PixelCanvas canvas,
            double fromX,
            double fromY,
            double toX,
            double toY,
            double fromRadius,
            double toRadius) {
        for (int step = 0; step <= 100; step++) {
            double share = step / 100.0;
            double radius = Noise.mix(fromRadius, toRadius, share);
            canvas.oval(Noise.mix(fromX, toX, share) - 0.5, Noise.mix(fromY, toY, share) - 0.5, radius, radius, WHITE);
        }
    }
}
