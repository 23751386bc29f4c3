package juicebench.scenes.playback;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.shaders.gl.context.Cancellation;

/** Each probe's value at each tick of a run, from tick 0 on. */
public final class Trace {
    private final Map<String, double[]> columns;

    private Trace(Map<String, double[]> columns) {
        this.columns = columns;
    }

    /** Plays the document up to {@code lastTick}. It gives nothing once it is cancelled. */
    public static Optional<Trace> of(Document document, Assets assets, int lastTick, BooleanSupplier cancelled) {
        try {
            return Cancellation.supplyDuring(cancelled, () -> play(document, assets, lastTick, cancelled));
        } catch (CancellationException withinAStep) {
            return Optional.empty();
        }
    }

    private static Optional<Trace> play(Document document, Assets assets, int lastTick, BooleanSupplier cancelled) {
        Map<String, double[]> columns = new LinkedHashMap<>();
        try (Playhead playhead = new Playhead(document, assets)) {
            while (!cancelled.getAsBoolean()) {
                playhead.probes()
                        .forEach((name, value) -> columns.computeIfAbsent(name, unused -> new double[lastTick + 1])[
                                playhead.tick()] = value);
                if (playhead.tick() == lastTick) {
                    return Optional.of(new Trace(columns));
                }
                playhead.step();
            }
        }
        return Optional.empty();
    }

    /** NaN for a tick or a probe that it does not have. */
    public double at(String probe, int tick) {
        double[] column = columns.get(probe);
        return column != null && tick >= 0 && tick < column.length ? column[tick] : Double.NaN;
    }
}
