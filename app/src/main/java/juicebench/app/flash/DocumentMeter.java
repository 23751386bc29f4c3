package juicebench.app.flash;

import java.util.OptionalDouble;
import java.util.function.Predicate;
import juicebench.app.engine.StillRenderer;
import juicebench.app.export.clip.Progress;
import juicebench.app.flash.meter.FlashMeter;
import juicebench.app.flash.meter.FlashReport;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.context.GlContext;

/** Draws each tick of a document for a flash meter, on the calling thread and a context of its own. */
public final class DocumentMeter implements AutoCloseable {
    private final GlContext context = GlContext.open();
    private final Canvas canvas = new Canvas();
    private final Assets assets;
    private final OptionalDouble scale;

    /** @param scale as for a {@link FlashMeter} */
    public DocumentMeter(Assets assets, OptionalDouble scale) {
        this.assets = assets;
        this.scale = scale;
    }

    public static int tickAt(double seconds) {
        return (int) Math.round(seconds * Simulation.TICKS_PER_SECOND);
    }

    public FlashReport measure(Document document, int from, int to, Progress progress) throws BadInputException {
        return measure(document, from, to, progress, meter -> false);
    }

    /** From one tick to another, both included, unless {@code enough} says so after an earlier one. */
    public FlashReport measure(Document document, int from, int to, Progress progress, Predicate<FlashMeter> enough)
            throws BadInputException {
        FlashMeter meter = new FlashMeter(scale);
        try (Playhead playhead = new Playhead(document, assets)) {
            FlashMeter.requireCheckable(
                    (int) playhead.size().x(), (int) playhead.size().y());
            while (playhead.tick() <= to && !enough.test(meter)) {
                progress.reached(Math.max(0, playhead.tick() - from) / (to - from + 1.0));
                if (playhead.tick() >= from) {
                    meter.add(StillRenderer.exact(playhead, canvas), playhead.tick() * Simulation.TICK);
                }
                playhead.step();
            }
        }
        return meter.report();
    }

    Assets assets() {
        return assets;
    }

    @Override
    public void close() {
        canvas.close();
        context.close();
    }
}
