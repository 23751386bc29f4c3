package juicebench.app.engine;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/**
 * An exact frame that is read a band of rows at a time, and drawn so too if its scene can be. It needs an open context. What it
 * could only draw with a loop cut short throws {@link ShaderException}.
 */
public final class Still implements AutoCloseable {
    static final int BAND_ROWS = 64;

    private final Playhead playhead;
    private final Canvas canvas = new Canvas();
    private @Nullable Target whole;
    private Bitmap band = Bitmap.EMPTY;
    private int bandTop = -1;
    private int width;
    private int height;

    public Still(Document document, Assets assets) {
        playhead = new Playhead(document, assets);
        canvas.watchEveryPixel();
    }

    /** Call it first. */
    public void goTo(int tick) {
        playhead.seek(tick);
        whole = playhead.drawsInParts() ? null : playhead.draw(canvas);
        requireWholeLoops();
        width = (int) Math.max(1, playhead.size().x());
        height = (int) Math.max(1, playhead.size().y());
        bandTop = -1;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Puts a row into {@code pixels} from {@code start} on. It is quickest from the top down. */
    public void readRow(int y, int[] pixels, int start) {
        int top = y - y % BAND_ROWS;
        if (top != bandTop) {
            int rows = Math.min(BAND_ROWS, height - top);
            band = whole != null
                    ? whole.rows(top, rows)
                    : playhead.drawPart(canvas, new Box(0, top, width, rows)).toBitmap();
            requireWholeLoops();
            bandTop = top;
        }
        band.readRow(y - top, pixels, start);
    }

    private void requireWholeLoops() {
        if (canvas.runaway().isPresent()) {
            throw canvas.runaway().get();
        }
    }

    @Override
    public void close() {
        playhead.close();
        canvas.close();
    }
}
