package juicebench.app.engine;

import juicebench.app.store.BadInputException;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.gl.CanvasShader;
import juicebench.shaders.gl.GlContext;
import juicebench.shaders.picture.Bitmap;

/** Draws exact frames on the calling thread, with a context of its own. */
public final class Stills implements AutoCloseable {
    private final GlContext context = GlContext.open();

    public static Bitmap renderOne(Shot shot, int tick, Assets assets) throws BadInputException {
        try (Stills stills = new Stills()) {
            return stills.render(shot, tick, assets);
        }
    }

    public Bitmap render(Shot shot, int tick, Assets assets) throws BadInputException {
        try (Painter painter = new Painter();
                Playhead playhead = new Playhead(shot, assets)) {
            playhead.seek(tick);
            return exact(playhead, painter);
        }
    }

    /** The playhead's frame, unless it could only be drawn with a loop cut short. */
    public static Bitmap exact(Playhead playhead, Painter painter) throws BadInputException {
        Bitmap frame = playhead.draw(painter).toBitmap();
        if (painter.loopsCutShort()) {
            throw new BadInputException("A loop in the shader goes round more than " + CanvasShader.MOST_ROUNDS
                    + " times for one pixel, which is the limit, so it cannot be drawn right.");
        }
        return frame;
    }

    @Override
    public void close() {
        context.close();
    }
}
