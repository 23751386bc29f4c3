package juicebench.scenes.canvas;

import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.picture.Bitmap;

/** Lines, boxes and pixel text, for diagnostic views. Colours are 0xAARRGGBB. */
public final class Pen {
    public static final int PAPER = 0xff1b1830;
    public static final int PANEL = 0xff2a2648;
    public static final int FAINT = 0xff5d5a8c;
    public static final int CHALK = 0xfff4f0ff;
    public static final int GOLD = 0xffffd166;
    public static final int MINT = 0xff6fe3c1;

    private static final Bitmap WHITE = Bitmap.solid(0xffffffff);
    private static final Art FONT = new Art.BuiltIn(Pen.class, "font");
    private static final int CELL_WIDTH = 6;
    private static final int CELL_HEIGHT = 9;
    private static final int CELLS_PER_ROW = 16;

    private final Canvas canvas;
    private final int size;

    /** {@code size} is the width of a line, and of one pixel of text. */
    public Pen(Canvas canvas, int size) {
        this.canvas = canvas;
        this.size = size;
    }

    public void fill(Box box, int colour) {
        canvas.item(WHITE).over(box).tint(colour).draw();
    }

    /** A diagram's backdrop. */
    public void paper() {
        canvas.on(Layer.BACKDROP, () -> fill(canvas.whole(), PAPER));
    }

    public void outline(Box box, int colour) {
        fill(new Box(box.x(), box.y(), box.width(), size), colour);
        fill(new Box(box.x(), box.y() + box.height() - size, box.width(), size), colour);
        fill(new Box(box.x(), box.y(), size, box.height()), colour);
        fill(new Box(box.x() + box.width() - size, box.y(), size, box.height()), colour);
    }

    public void line(Vec from, Vec to, int colour) {
        Vec along = to.minus(from);
        canvas.item(WHITE)
                .pivot(0, 0.5)
                .at(from.x(), from.y())
                .scale(StrictMath.hypot(along.x(), along.y()), size)
                .turn(along.degrees())
                .tint(colour)
                .draw();
    }

    /** ASCII text on a dark tab, centred on {@code x}. */
    public void label(String text, double x, double top, int colour) {
        double width = widthOf(text);
        double left = Math.floor(x - width / 2);
        fill(new Box(left - 4 * size, top - 3 * size, width + 8 * size, (CELL_HEIGHT + 4) * size), PAPER);
        text(text, x, top, colour);
    }

    /** ASCII text alone, centred on {@code x}. */
    public void text(String text, double x, double top, int colour) {
        double left = Math.floor(x - widthOf(text) / 2);
        CanvasItem glyph = canvas.item(Assets.builtIn(FONT)).scale(size).tint(colour);
        for (int i = 0; i < text.length(); i++) {
            int column = (text.charAt(i) - ' ') % CELLS_PER_ROW;
            int row = (text.charAt(i) - ' ') / CELLS_PER_ROW;
            glyph.region(new Box(column * CELL_WIDTH, row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT))
                    .at(left + i * CELL_WIDTH * size, top)
                    .draw();
        }
    }

    private double widthOf(String text) {
        return (text.length() * CELL_WIDTH - 1) * size;
    }
}
