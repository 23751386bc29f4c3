package juicebench.scenes.demo.noodlebonk.view;

import java.util.List;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.sim.Cutout;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/**
 * A cutout tinted for each coat, in rows of one picture, so that a crowd is one draw call. Only white is tinted: any
 * other colour times a key would be neither itself nor a key.
 *
 * @param markings stretched over the cutout's white; its own white takes the coat's accent
 */
public record KeyColouredPicture(Bitmap cutout, Bitmap markings, List<Integer> keys) implements Assets.Recipe<Bitmap> {
    public static final int COATS = 4;

    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final int GREEN = 0xff00ff00;
    private static final int YELLOW = 0xffffff00;
    private static final int CYAN = 0xff00ffff;
    private static final int MAGENTA = 0xffff00ff;
    private static final List<Integer> BODIES = List.of(RED, BLUE, YELLOW, GREEN);
    private static final List<Integer> HORNS = List.of(YELLOW, GREEN, RED, BLUE);
    private static final List<Integer> ACCENTS = List.of(CYAN, MAGENTA, CYAN, MAGENTA);
    // A clear row between coats, so that none reads its neighbour's edge.
    private static final int GAP = 1;

    public static KeyColouredPicture body(Bitmap cutout, Bitmap markings) {
        return new KeyColouredPicture(cutout, markings, BODIES);
    }

    public static KeyColouredPicture horn(Bitmap cutout) {
        return new KeyColouredPicture(cutout, Bitmap.EMPTY, HORNS);
    }

    /** Where the coat of the creature with this number is. */
    static Box row(Bitmap cutout, int creature) {
        return new Box(0, creature % COATS * (cutout.height() + GAP), cutout.width(), cutout.height());
    }

    @Override
    public Bitmap make() {
        int pitch = cutout.height() + GAP;
        return Bitmap.of(
                cutout.width(),
                pitch * keys.size(),
                (x, y) -> y % pitch < cutout.height() ? tinted(x, y % pitch, y / pitch) : 0);
    }

    private int tinted(int x, int y, int coat) {
        if (!Cutout.isWhite(cutout.pixel(x, y))) {
            return cutout.pixel(x, y);
        }
        int mark = markings.pixel(x * markings.width() / cutout.width(), y * markings.height() / cutout.height());
        if (mark >>> 24 < 128) {
            return keys.get(coat);
        }
        return Cutout.isWhite(mark | 0xff000000) ? ACCENTS.get(coat) : mark | 0xff000000;
    }
}
