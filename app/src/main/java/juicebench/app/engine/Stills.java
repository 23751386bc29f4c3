package juicebench.app.engine;

import java.util.Optional;
import juicebench.app.store.BadInputException;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.gl.GlContext;
import juicebench.shaders.godot.ShaderException;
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
        painter.watchEveryPixel();
        Bitmap frame = playhead.draw(painter).toBitmap();
        Optional<String> runaway = painter.runaway().map(ShaderException::getMessage);
        if (runaway.isPresent()) {
            throw new BadInputException(runaway.get());
        }
        return frame;
    }

    @Override
    public void close() {
        context.close();
    }
}
