package juicebench.app.engine;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.picture.Bitmap;

/** Draws exact frames on the calling thread, with a context of its own. */
public final class StillRenderer implements AutoCloseable {
    private final GlContext context = GlContext.open();

    public static Bitmap renderOne(Document document, int tick, Assets assets) throws BadInputException {
        try (StillRenderer stills = new StillRenderer()) {
            return stills.render(document, tick, assets);
        }
    }

    public Bitmap render(Document document, int tick, Assets assets) throws BadInputException {
        try (Canvas canvas = new Canvas();
                Playhead playhead = new Playhead(document, assets)) {
            playhead.seek(tick);
            return exact(playhead, canvas);
        }
    }

    /** The playhead's frame, unless it could only be drawn with a loop cut short. */
    public static Bitmap exact(Playhead playhead, Canvas canvas) throws BadInputException {
        canvas.watchEveryPixel();
        try {
            return FrameCapture.of(playhead.size(), canvas, part -> {
                Target drawn = part.map(box -> playhead.drawPart(canvas, box)).orElseGet(() -> playhead.draw(canvas));
                if (canvas.runaway().isPresent()) {
                    throw canvas.runaway().get();
                }
                return drawn;
            });
        } catch (ShaderException runaway) {
            throw new BadInputException(String.valueOf(runaway.getMessage()));
        }
    }

    @Override
    public void close() {
        context.close();
    }
}
