package juicebench.app.export;

import java.io.IOException;
import java.util.Set;
import juicebench.app.engine.Stills;
import juicebench.app.store.BadInputException;
import juicebench.scenes.contract.Framing;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Layer;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.gl.GlContext;
import juicebench.shaders.picture.Bitmap;

/** Draws a clip's frames one at a time, on the calling thread and a context of its own. It keeps none of them. */
final class Reel implements AutoCloseable {
    @FunctionalInterface
    interface Viewer {
        void see(int index, Bitmap frame) throws IOException;
    }

    private final GlContext context = GlContext.open();
    private final Clip clip;
    private final Shot shot;
    private final Assets assets;
    private final Painter painter;

    Reel(Clip clip, Framing framing, Assets assets, boolean subjectAlone) {
        shot = clip.shot().with(framing.values());
        this.clip = clip;
        this.assets = assets;
        painter = subjectAlone ? new Painter(Set.of(Layer.SUBJECT)) : new Painter();
        painter.shrinkBy(framing.zoom());
    }

    /** The width and the height of a frame. */
    static Vec size(Clip clip, Framing framing, Assets assets) {
        try (Playhead playhead = new Playhead(clip.shot().with(framing.values()), assets)) {
            return new Vec(
                    Math.floor(playhead.size().x() / framing.zoom()),
                    Math.floor(playhead.size().y() / framing.zoom()));
        }
    }

    void play(Progress progress, Viewer viewer) throws IOException, BadInputException {
        try (Playhead playhead = new Playhead(shot, assets)) {
            Bitmap first = frame(playhead, 0, progress);
            viewer.see(0, first);
            for (int index = 1; index < clip.frames(); index++) {
                viewer.see(index, frame(playhead, index, progress));
            }
            // The scene vouches for its own code alone.
            if (clip.loops()
                    && clip.shot().values().holdsCode()
                    && !frame(playhead, clip.frames(), progress).pixels().equals(first.pixels())) {
                throw new BadInputException(
                        "With your edits to its shader, the scene does not come back to its first frame, so it cannot loop.");
            }
        }
    }

    private Bitmap frame(Playhead playhead, int index, Progress progress) throws BadInputException {
        do {
            progress.reached((double) index / clip.frames());
            playhead.seek(Math.min(playhead.tick() + 1, clip.tickOf(index)));
        } while (playhead.tick() < clip.tickOf(index));
        return Stills.exact(playhead, painter);
    }

    @Override
    public void close() {
        painter.close();
        context.close();
    }
}
