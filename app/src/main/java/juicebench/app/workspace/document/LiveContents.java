package juicebench.app.workspace.document;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import juicebench.app.engine.Threads;
import juicebench.app.store.FileStamps;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.HasContents;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;

/** Keeps a Godot scene that is in front as its files are, and says what is wrong with it. */
public final class LiveContents implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 150;

    private final OpenDocuments documents;
    private final Notices notices;
    private final Settable<Optional<String>> problem = new Settable<>(Optional.empty());
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(Threads.named("scene-files"));
    private Future<?> looking = CompletableFuture.completedFuture(null);

    public LiveContents(OpenDocuments documents, Notices notices) {
        this.documents = documents;
        this.notices = notices;
        documents.scene().follow(this::watch);
    }

    /** Why its file cannot be read just now. What was last read stays in view. */
    public Watched<Optional<String>> problem() {
        return problem;
    }

    private void watch(Scene scene) {
        looking.cancel(false);
        problem.set(Optional.empty());
        if (scene instanceof HasContents own && !watcher.isShutdown()) {
            AtomicReference<FileStamps> last = new AtomicReference<>(new FileStamps());
            looking = watcher.scheduleWithFixedDelay(
                    () -> last.updateAndGet(stamps -> stamps.areCurrent() ? stamps : read(own)),
                    0,
                    LOOK_EVERY_MILLIS,
                    TimeUnit.MILLISECONDS);
        }
    }

    private FileStamps read(HasContents scene) {
        FileStamps stamps = new FileStamps();
        Runnable news = newsOf(scene, stamps);
        // A reading that has been overtaken, as by an undo, must not replace a later one.
        notices.windowThread().execute(() -> {
            if (scene.equals(documents.scene().get()) && stamps.areCurrent()) {
                news.run();
            }
        });
        return stamps;
    }

    private Runnable newsOf(HasContents scene, FileStamps stamps) {
        try {
            Contents contents = scene.read(stamps::note);
            return () -> {
                if (!documents.current().contents().equals(Optional.of(contents))) {
                    notices.say("Reloaded " + scene.about().title());
                }
                problem.set(Optional.empty());
                documents.history().useContents(contents);
            };
        } catch (BadInputException e) {
            return () -> {
                problem.set(Optional.ofNullable(e.getMessage()));
                documents.searchForMovedFiles();
            };
        }
    }

    @Override
    public void close() {
        watcher.shutdownNow();
    }
}
