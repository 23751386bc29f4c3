package juicebench.app.workspace.play;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import juicebench.app.engine.LiveFrame;
import juicebench.app.engine.Tracer;
import juicebench.app.workspace.document.OwnPictures;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.playback.Trace;
import org.jspecify.annotations.Nullable;

/**
 * The probes of sides A and B at every tick. They come from a replay of the take with the current values. While the
 * user plays they come from the frames instead, since after a live edit a replay would not be what the user saw.
 */
public final class ProbeHistory implements AutoCloseable {
    private record Request(List<Document> documents, int lastTick) {}

    private final Watched<Scene> inFront;
    private final Notices notices;
    private final Tracer tracer;
    private final Trigger arrivals = new Trigger();
    private final NavigableMap<Integer, List<Map<String, Double>>> live = new TreeMap<>();
    private List<Trace> traces = List.of();
    private List<Object> run = List.of();
    private Take take = Take.watch();
    private @Nullable Scene traced;
    private @Nullable Request asked;

    public ProbeHistory(Watched<Scene> inFront, OwnPictures pictures, Notices notices) {
        this.inFront = inFront;
        this.notices = notices;
        tracer = new Tracer(pictures.files()::find);
        // No document shows that a picture has changed.
        pictures.changes().listen(() -> asked = null);
    }

    /** Fires when a replay has ended. */
    public Signal traced() {
        return arrivals;
    }

    /** {@code sides} is how many of the frame's lineup to follow. */
    public void follow(LiveFrame frame, int sides, int lastTick) {
        List<Object> now = List.of(frame.lineup().start(), frame.takeovers(), frame.replays(), sides);
        if (!frame.userHasControls() || !now.equals(run)) {
            run = now;
            live.clear();
            take = frame.document().take();
        }
        if (frame.userHasControls() && frame.tick() <= lastTick) {
            live.put(frame.tick(), frame.probes());
        }
        List<Document> documents = frame.lineup().documents().stream()
                .limit(sides)
                .map(document -> document.withTake(take))
                .toList();
        Request request = new Request(documents, live.isEmpty() ? lastTick : live.firstKey());
        if (!request.equals(asked)) {
            asked = request;
            notices.whenDone(
                    tracer.trace(documents, request.lastTick()),
                    done -> arrive(frame.document().scene(), done));
        }
    }

    /** For when frames have gone by unseen. */
    public void forgetLive() {
        run = List.of();
    }

    /** By tick; NaN where nothing is known. */
    public IntToDoubleFunction of(String probe, int place) {
        boolean known = inFront.get().equals(traced) && place < traces.size();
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
            arrivals.fire();
        }
    }

    @Override
    public void close() {
        tracer.close();
    }
}
