package juicebench.app.workspace.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import juicebench.app.engine.Threads;
import juicebench.app.export.Export;
import juicebench.app.export.Preview;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.export.clip.Progress;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.PresetRef;
import juicebench.app.preset.Spelling;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.Settings;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.play.Takes;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.user.Preferences;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.context.Cancellation;

/** Runs the window's exports in the background, one at a time, and remembers each scene's last. */
public final class Exporter implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 10;

    /** Work that draws. It ends early once its progress throws. */
    @FunctionalInterface
    interface Job<T> {
        T run(Progress progress) throws BadInputException, IOException;
    }

    /** How the last one ended. */
    public final Settable<String> outcome = new Settable<>("");

    private final Settable<Optional<Export>> underway = new Settable<>(Optional.empty());
    private final Watched<Boolean> running = underway.map(Optional::isPresent);
    private final Settable<Double> progress = new Settable<>(0.0);
    private final OpenDocuments documents;
    private final StandInCheck standIns;
    private final Takes takes;
    private final Preferences preferences;
    private final Notices notices;
    private final Home home;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("export"));
    private Runnable cancelExport = () -> {};
    private Runnable cancelPreview = () -> {};

    public Exporter(
            Home home,
            OpenDocuments documents,
            StandInCheck standIns,
            Takes takes,
            Preferences preferences,
            Notices notices) {
        this.home = home;
        this.standIns = standIns;
        this.takes = takes;
        this.preferences = preferences;
        this.notices = notices;
        this.documents = documents;
        progress.onChange(share -> notices.say("Exporting: " + Math.round(100 * share) + "%"));
        documents.scene().listen(() -> outcome.set(""));
    }

    public Watched<Boolean> running() {
        return running;
    }

    public Watched<Optional<Export>> underway() {
        return underway;
    }

    public Watched<Double> progress() {
        return progress;
    }

    /** Of what is in the sheet and on the timeline now. Later edits leave it alone. */
    public Export snapshot(ExportOptions options) throws BadInputException {
        LoadedDocument loaded = standIns.load();
        PresetRef source = documents.draft().source();
        LoadedDocument played = new LoadedDocument(loaded.document().withTake(takes.current()), loaded.assets());
        return last().continuedBy(Export.of(source, played, options), source);
    }

    /** {@code mayReplace} asks the user about what is in the way. */
    public void start(Export export, Path place, Predicate<OccupiedException> mayReplace) {

        notices.dismissOutdated();
        String setting = setting();
        LastExport made = LastExport.of(export, documents.draft().source(), place);
        run(export, place, false, mayReplace, () -> preferences.remember(setting, made.write()));
    }

    private void run(
            Export export, Path place, boolean force, Predicate<OccupiedException> mayReplace, Runnable onDone) {
        cancelPreview.run();
        underway.set(Optional.of(export));
        progress.set(0.0);
        outcome.set("");
        cancelExport = submit(
                watcher -> export.run(place, force, watcher),
                progress::set,
                done -> {
                    onDone.run();
                    Path named = export.options().format().extensions().isEmpty()
                            ? done.place()
                            : done.place().getFileName();
                    end("Exported " + named + ": " + done.summary());
                    done.warnings().forEach(notices::warn);
                },
                problem -> {
                    if (!(problem instanceof OccupiedException inTheWay)) {
                        refuse(wording(problem, export));
                    } else if (mayReplace.test(inTheWay)) {
                        run(export, place, true, mayReplace, onDone);
                    } else {
                        end("Not exported. " + problem.getMessage());
                    }
                },
                () -> end("Cancelled. Nothing was written."));
    }

    public void refuse(String problem) {
        end("Not exported. " + problem);
        notices.warn(problem);
    }

    /** A scene that cannot loop names the keys to set, which the window does not show. */
    private static String wording(Exception problem, Export export) {
        String text = String.valueOf(problem.getMessage());
        return export.options().loop() && problem instanceof BadInputException
                ? Spelling.withLabels(text, export.document())
                : text;
    }

    public void cancel() {
        cancelExport.run();
    }

    /** It takes the place of any earlier one, which then says nothing. */
    public void preview(Export export, Vec room, Consumer<Preview> then, Consumer<String> refused) {
        cancelPreview();
        AtomicBoolean wanted = new AtomicBoolean(true);
        Runnable stop = submit(
                watcher -> export.preview(room, watcher),
                share -> {},
                done -> Optional.of(done).filter(unused -> wanted.get()).ifPresent(then),
                problem -> Optional.of(wording(problem, export))
                        .filter(unused -> wanted.get())
                        .ifPresent(refused),
                () -> {});
        cancelPreview = () -> {
            wanted.set(false);
            stop.run();
        };
    }

    public void cancelPreview() {
        cancelPreview.run();
    }

    public LastExport last() {
        Map<?, ?> stored = preferences.settings().fields(setting());
        // A stack is made to go into a game.
        return stored.isEmpty() && documents.as(HasEffects.class).isPresent()
                ? new LastExport(ExportOptions.USUAL_FOR_GODOT, Optional.empty(), "", "", "")
                : LastExport.read(stored);
    }

    /** The open scene's preset has been given a name, or another one. */
    void named(PresetRef before, PresetRef now) {
        LastExport named = last().afterNaming(before, now);
        if (!named.equals(last())) {
            preferences.remember(setting(), named.write());
        }
    }

    private String setting() {
        return Settings.lastExportKey(documents.scene().get().key());
    }

    private void end(String news) {
        underway.set(Optional.empty());
        outcome.set(news);
        notices.say(news);
    }

    /** Returns what cancels it. The consumers are called on the window's thread. */
    private <T> Runnable submit(
            Job<T> job,
            DoubleConsumer onProgress,
            Consumer<T> then,
            Consumer<Exception> refused,
            Runnable onCancelled) {
        AtomicBoolean cancelled = new AtomicBoolean();

        worker.execute(() -> Cancellation.during(() -> cancelled.get() || worker.isShutdown(), () -> {
            try {
                T result = job.run(Progress.inPercents(
                        percent -> notices.windowThread().execute(() -> onProgress.accept(percent / 100.0))));
                notices.windowThread().execute(() -> then.accept(result));
            } catch (CancellationException asked) {
                notices.windowThread().execute(onCancelled);
            } catch (BadInputException | IOException e) {
                notices.windowThread().execute(() -> refused.accept(e));
            } catch (RuntimeException | OutOfMemoryError fault) {
                String problem = ErrorLog.record(home, fault);
                notices.windowThread().execute(() -> refused.accept(new IOException(problem, fault)));
            }
        }));
        return () -> cancelled.set(true);
    }

    /** Waits until an export that is under way has cleared up. */
    @Override
    public void close() {
        worker.shutdown();
        try {
            worker.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
