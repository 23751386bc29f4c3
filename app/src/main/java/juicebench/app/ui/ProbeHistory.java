package juicebench.app.ui;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import juicebench.app.engine.LiveFrame;
import juicebench.app.engine.Tracer;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.playback.Shot;
import juicebench.scenes.playback.Trace;
import org.jspecify.annotations.Nullable;

/**
 * The probes of sides A and B at every tick. They come from a replay of the take with the current values. While the
 * user plays they come from the frames instead, since after a live edit a replay would not be what the user saw.
 */
final class ProbeHistory implements AutoCloseable {
    private record Request(List<Shot> shots, int lastTick) {}

    private final Workbench bench;
    private final Tracer tracer;
    private final Runnable onTraced;
    private final NavigableMap<Integer, List<Map<String, Double>>> live = new TreeMap<>();
    private List<Trace> traces = List.of();
    private List<Object> run = List.of();
    private Take take = Take.watch();
    private @Nullable Scene traced;
    private @Nullable Request asked;

    ProbeHistory(Workbench bench, Runnable onTraced) {
        this.bench = bench;
        this.onTraced = onTraced;
        tracer = new Tracer(bench.pictures()::find);
        // A picture may have changed, which no shot shows.
        bench.onChange(() -> asked = null);
    }

    /** {@code sides} is how many of the frame's cast to follow. */
    void follow(LiveFrame frame, int sides, int lastTick) {
        List<Object> now = List.of(frame.cast().cue(), frame.takeovers(), frame.replays(), sides);
        if (!frame.userHasControls() || !now.equals(run)) {
            run = now;
            live.clear();
            take = frame.shot().take();
        }
        if (frame.userHasControls() && frame.tick() <= lastTick) {
            live.put(frame.tick(), frame.probes());
        }
        List<Shot> shots = frame.cast().shots().stream()
                .limit(sides)
                .map(shot -> new Shot(shot.scene(), shot.values(), shot.seed(), take))
                .toList();
        Request request = new Request(shots, live.isEmpty() ? lastTick : live.firstKey());
        if (!request.equals(asked)) {
            asked = request;
            bench.notices()
                    .whenDone(
                            tracer.trace(shots, request.lastTick()),
                            done -> arrive(frame.shot().scene(), done));
        }
    }

    /** For when frames have gone by unseen. */
    void forgetLive() {
        run = List.of();
    }

    /** By tick; NaN where nothing is known. */
    IntToDoubleFunction of(String probe, int place) {
        boolean known = bench.scene().get().equals(traced) && place < traces.size();
        Optional<Trace> trace = known ? Optional.of(traces.get(place)) : Optional.empty();
        return tick -> {
            if (live.isEmpty() || tick < live.firstKey()) {
                return trace.isPresent() ? trace.get().at(probe, tick) : Double.NaN;
            }
            return tick > live.lastKey()
                    ? Double.NaN
                    : live.floorEntry(tick).getValue().get(place).getOrDefault(probe, Double.NaN);
        };
    }

    private void arrive(Scene scene, List<Trace> done) {
        if (!done.isEmpty()) {
            traced = scene;
            traces = done;
            onTraced.run();
        }
    }

    @Override
    public void close() {
        tracer.close();
    }
}
