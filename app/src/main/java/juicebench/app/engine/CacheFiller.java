package juicebench.app.engine;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.playback.Trace;
import juicebench.scenes.subject.sheet.Sprite;

/** Plays the first seconds of emitters with turbulence on a thread of its own, so that a first seek finds it cached. */
final class CacheFiller implements AutoCloseable {
    private static final int SECONDS = 10;
    // So that it takes no time from a slider that is being dragged.
    private static final int QUIET_MILLIS = 200;

    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("turbulence"));
    private final Executor afterQuiet = CompletableFuture.delayedExecutor(QUIET_MILLIS, TimeUnit.MILLISECONDS, worker);
    private final AtomicInteger newest = new AtomicInteger();
    private final Function<Path, Optional<Sprite>> pictures;

    CacheFiller(Function<Path, Optional<Sprite>> pictures) {
        this.pictures = pictures;
    }

    /** The next call cancels this one. */
    void fillFor(Document document) {
        int mine = newest.incrementAndGet();
        if (document.scene() instanceof HasEmitters scene) {
            afterQuiet.execute(() -> play(scene, document, () -> newest.get() != mine));
        }
    }

    private void play(HasEmitters scene, Document document, BooleanSupplier cancelled) {
        if (!cancelled.getAsBoolean() && scene.cachesTurbulence(document, SECONDS)) {
            // A trace counts the living particles, which makes each take its steps.
            Trace.of(document, new Assets(pictures), SECONDS * Simulation.TICKS_PER_SECOND, cancelled);
        }
    }

    @Override
    public void close() {
        newest.incrementAndGet();
        worker.shutdown();
    }
}
