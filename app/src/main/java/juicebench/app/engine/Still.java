package juicebench.app.engine;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.picture.Bitmap;
import org.jspecify.annotations.Nullable;

/** An exact frame that is read a band of rows at a time, and drawn so too if its scene can be. It needs an open context. */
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

    /** Call it first. It throws if the frame can only be drawn with a loop cut short. */
    public void goTo(int tick) throws BadInputException {
        playhead.seek(tick);
        whole = playhead.drawsInParts() ? null : StillRenderer.drawExactly(playhead, canvas);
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

    /**
     * Puts a row into {@code pixels} from {@code start} on. It is quickest from the top down. A frame in parts throws
     * {@link ShaderException} here, if a loop in the row's band is cut short.
     */
    public void readRow(int y, int[] pixels, int start) {
        int top = y - y % BAND_ROWS;
        if (top != bandTop) {
            int rows = Math.min(BAND_ROWS, height - top);
            band = whole != null
                    ? whole.rows(top, rows)
                    : playhead.drawPart(canvas, new Box(0, top, width, rows)).toBitmap();
            if (canvas.runaway().isPresent()) {
                throw canvas.runaway().get();
            }
            bandTop = top;
        }
        band.readRow(y - top, pixels, start);
    }

    @Override
    public void close() {
        playhead.close();
        canvas.close();
    }
}
