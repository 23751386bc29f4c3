package juicebench.app.workspace.document;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import juicebench.app.engine.Threads;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.PresetRef;
import juicebench.app.store.FileStamps;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Contents;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasContents;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.preset.PresetReading;

/** Keeps the Godot scene, the stack or the material that is in front as its files are, and says what is wrong with it. */
public final class LiveContents implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 150;

    private final OpenDocuments documents;
    private final Notices notices;
    /** The material, if one is open, and otherwise the scene with the files that its document chooses. */
    private record Watch(Object owner, Set<String> chosen) {
        static Watch of(EditHistory history) {
            Document document = history.current();
            return history.draft().source() instanceof PresetRef.Material material
                    ? new Watch(material, Set.of())
                    : new Watch(
                            document.scene(),
                            document.scene()
                                    .as(HasContents.class)
                                    .map(scene -> scene.chosenFiles(document))
                                    .orElse(Set.of()));
        }
    }

    private final Watched<Watch> inFront;

    private final Settable<Optional<String>> problem = new Settable<>(Optional.empty());
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(Threads.named("scene-files"));
    private Future<?> looking = CompletableFuture.completedFuture(null);

    public LiveContents(OpenDocuments documents, Notices notices) {
        this.documents = documents;
        this.notices = notices;
        inFront = documents.watch(Watch::of);
        inFront.follow(this::watch);
    }

    /** Why its file cannot be read just now. What was last read stays in view. */
    public Watched<Optional<String>> problem() {
        return problem;
    }

    private void watch(Watch watch) {
        Object source = watch.owner();
        Document document = documents.current();
        looking.cancel(false);
        problem.set(Optional.empty());
        if ((source instanceof HasContents || source instanceof PresetRef.Material) && !watcher.isShutdown()) {
            AtomicReference<FileStamps> last = new AtomicReference<>(new FileStamps());
            looking = watcher.scheduleWithFixedDelay(
                    () -> last.updateAndGet(stamps -> stamps.areCurrent() ? stamps : read(watch, document)),
                    0,
                    LOOK_EVERY_MILLIS,
                    TimeUnit.MILLISECONDS);
        }
    }

    private FileStamps read(Watch watch, Document document) {
        FileStamps stamps = new FileStamps();
        Runnable news = newsOf(watch.owner(), document, stamps);
        // A reading that has been overtaken, as by an undo, must not replace a later one.
        notices.windowThread().execute(() -> {
            if (watch.equals(inFront.get()) && stamps.areCurrent()) {
                problem.set(Optional.empty());
                news.run();
            }
        });
        return stamps;
    }

    private Runnable newsOf(Object source, Document document, FileStamps stamps) {
        try {
            if (source instanceof PresetRef.Material material) {
                Optional<PresetReading> reading = material.read(stamps::note);
                return () -> reading.ifPresent(found -> show(material, found));
            }
            HasContents scene = (HasContents) source;
            Contents contents = scene.read(document, stamps::note);
            return () -> {
                if (!documents.current().contents().equals(Optional.of(contents))) {
                    notices.sayReloaded(scene.about().title());
                }
                documents.history().useContents(contents);
            };
        } catch (BadInputException e) {
            return () -> {
                problem.set(Optional.ofNullable(e.getMessage()));
                documents.searchForMovedFiles();
            };
        }
    }

    private void show(PresetRef.Material material, PresetReading reading) {
        Document before = documents.draft().saved();
        documents.history().useMaterial(reading.document());
        if (before.params().equals(reading.document().params())
                && !before.differences(documents.draft().saved()).isEmpty()) {
            notices.sayReloaded(material.name());
            reading.errors().forEach(notices::warn);
        }
    }

    @Override
    public void close() {
        watcher.shutdownNow();
    }
}
