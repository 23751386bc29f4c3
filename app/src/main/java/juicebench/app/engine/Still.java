package juicebench.app.engine;

import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.gl.GlContext;
import juicebench.shaders.picture.Bitmap;

/** One exact frame, drawn on the calling thread with a context of its own. */
public final class Still {
    private Still() {}

    public static Bitmap render(Shot shot, int tick, Assets assets) {
        try (GlContext unused = GlContext.open();
                Painter painter = new Painter();
                Playhead playhead = new Playhead(shot, assets)) {
            playhead.seek(tick);
            return playhead.draw(painter).toBitmap();
        }
    }
}
