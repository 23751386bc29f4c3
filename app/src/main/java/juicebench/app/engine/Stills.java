package juicebench.app.engine;

import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.gl.GlContext;
import juicebench.shaders.picture.Bitmap;

/** Draws exact frames on the calling thread, with a context of its own. */
public final class Stills implements AutoCloseable {
    private final GlContext context = GlContext.open();

    public static Bitmap renderOne(Shot shot, int tick, Assets assets) {
        try (Stills stills = new Stills()) {
            return stills.render(shot, tick, assets);
        }
    }

    public Bitmap render(Shot shot, int tick, Assets assets) {
        try (Painter painter = new Painter();
                Playhead playhead = new Playhead(shot, assets)) {
            playhead.seek(tick);
            return playhead.draw(painter).toBitmap();
        }
    }

    @Override
    public void close() {
        context.close();
    }
}
