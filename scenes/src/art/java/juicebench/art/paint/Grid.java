package juicebench.art.paint;

import java.util.List;

/** A small sprite as text. A digit is a step of a ramp, '#' is the first step, and the rest is transparent. */
public final class Grid {
    private final List<String> rows;
    private final int width;

    public Grid(String text) {
        rows = text.replace('/', '\n').lines().toList();
        if (rows.stream().anyMatch(row -> row.startsWith(" "))) {
            throw new IllegalArgumentException("An indented row would be shifted to the right:\n" + text);
        }
        width = rows.stream().mapToInt(String::length).max().orElse(0);
    }

    public PixelCanvas toCanvas(Ramp key) {
        PixelCanvas canvas = new PixelCanvas(width, rows.size());
        canvas.rows(0, rows.size(), (x, y) -> step(x, y) < 0 ? PixelCanvas.NONE : key.step(step(x, y)));
        return canvas;
    }

    /** Draws the sprite standing on a point. */
    public void stand(PixelCanvas canvas, int x, int footY, Ramp key) {
        canvas.draw(toCanvas(key), x - width / 2, footY - rows.size() + 1);
    }

    /** Draws only the shape, centred on a point, in one colour. */
    public void stamp(PixelCanvas canvas, double x, double y, int colour) {
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < width; column++) {
                if (step(column, row) >= 0) {
                    canvas.set(x + column - (width - 1) / 2.0, y + row - (rows.size() - 1) / 2.0, colour);
                }
            }
        }
    }

    private int step(int x, int y) {
        char symbol = x < rows.get(y).length() ? rows.get(y).charAt(x) : '.';
        return symbol == '#' ? 0 : Character.digit(symbol, 10);
    }
}
