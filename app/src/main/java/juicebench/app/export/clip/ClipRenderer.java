package juicebench.app.export.clip;

import java.io.IOException;
import java.util.Set;
import juicebench.app.engine.StillRenderer;
import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;

/** Draws a clip's frames one at a time, on the calling thread and a context of its own. It keeps none of them. */
public final class ClipRenderer implements AutoCloseable {
    @FunctionalInterface
    public interface Viewer {
        void see(int index, Bitmap frame) throws IOException;
    }

    private final GlContext context = GlContext.open();
    private final Clip clip;
    private final Document document;
    private final Assets assets;
    private final Canvas canvas;

    public ClipRenderer(Clip clip, FramePlan plan, Assets assets, boolean subjectAlone) {
        document = plan.document();
        this.clip = clip;
        this.assets = assets;
        canvas = subjectAlone ? new Canvas(Set.of(Layer.SUBJECT)) : new Canvas();
        canvas.shrinkBy(plan.zoom());
    }

    /** The width and the height of a frame. */
    public static Vec size(FramePlan plan, Assets assets) {
        try (Playhead playhead = new Playhead(plan.document(), assets)) {
            return new Vec(
                    Math.floor(playhead.size().x() / plan.zoom()),
                    Math.floor(playhead.size().y() / plan.zoom()));
        }
    }

    public void play(Progress progress, Viewer viewer) throws IOException, BadInputException {
        try (Playhead playhead = new Playhead(document, assets)) {
            // The scene vouches for its own code alone.
            boolean mustProveLoop = clip.loops() && clip.document().holdsCode();
            Bitmap first = Bitmap.EMPTY;
            for (int index = 0; index < clip.frames(); index++) {
                Bitmap frame = frame(playhead, index, progress);
                first = mustProveLoop && index == 0 ? frame : first;
                viewer.see(index, frame);
            }
            if (mustProveLoop && !frame(playhead, clip.frames(), progress).hasPixelsOf(first)) {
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
        return StillRenderer.exact(playhead, canvas);
    }

    @Override
    public void close() {
        canvas.close();
        context.close();
    }
}
