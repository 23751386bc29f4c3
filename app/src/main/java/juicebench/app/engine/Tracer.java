package juicebench.app.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.playback.Trace;
import juicebench.scenes.subject.sheet.Sprite;

/** Works out whole traces on a thread of its own, so that a plot also shows what lies ahead of the playhead. */
public final class Tracer implements AutoCloseable {
    // So that a plot keeps moving while a slider is dragged.
    private static final long UNDISTURBED_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("plots"));
    private final AtomicInteger newest = new AtomicInteger();
    private final Function<Path, Optional<Sprite>> pictures;
    private final Map<List<Object>, Assets> assets = new HashMap<>();
    private Map<Job, Trace> done = Map.of();

    private record Job(Document document, int lastTick, List<Optional<Sprite>> ownPictures) {}

    public Tracer(Function<Path, Optional<Sprite>> pictures) {
        this.pictures = pictures;
    }

    /** A trace of each document. The next call cancels this one, unless it is under way and quick. It then gives an empty list. */
    public CompletableFuture<List<Trace>> trace(List<Document> documents, int lastTick) {
        int mine = newest.incrementAndGet();
        return CompletableFuture.supplyAsync(
                () -> {
                    long patience = System.nanoTime() + (newest.get() == mine ? UNDISTURBED_NANOS : -1);
                    return traceAll(documents, lastTick, () -> newest.get() != mine && System.nanoTime() > patience);
                },
                worker);
    }

    private List<Trace> traceAll(List<Document> documents, int lastTick, BooleanSupplier cancelled) {
        // Of a comparison, one side usually stays as it was.
        Map<Job, Trace> kept = new HashMap<>();
        List<Trace> traces = new ArrayList<>();
        for (Document document : documents) {
            Job job = new Job(
                    document,
                    lastTick,
                    document.ownPictures().values().stream().map(pictures).toList());
            Assets own =
                    assets.computeIfAbsent(List.of(document.scene(), traces.size()), unused -> new Assets(pictures));
            Optional<Trace> trace = Optional.ofNullable(done.get(job))
                    .or(() ->
                            cancelled.getAsBoolean() ? Optional.empty() : Trace.of(document, own, lastTick, cancelled));
            if (trace.isEmpty()) {
                return List.of();
            }
            kept.put(job, trace.get());
            traces.add(trace.get());
        }
        done = kept;
        return traces;
    }

    @Override
    public void close() {
        newest.incrementAndGet();
        worker.shutdown();
    }
}
