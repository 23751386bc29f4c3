package juicebench.app.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import juicebench.app.engine.Threads;
import juicebench.app.export.Export;
import juicebench.app.export.Preview;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.export.clip.Progress;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.PresetRef;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.OccupiedException;
import juicebench.app.store.Settings;
import juicebench.scenes.file.BadInputException;

/** Runs the window's exports in the background, one at a time, and remembers each scene's last. */
final class Exporter implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 10;

    /** Work that draws. It ends early once its progress throws. */
    @FunctionalInterface
    interface Job<T> {
        T run(Progress progress) throws BadInputException, IOException;
    }

    final BooleanProperty running = new SimpleBooleanProperty();
    final DoubleProperty progress = new SimpleDoubleProperty();
    /** How the last one ended. */
    final StringProperty outcome = new SimpleStringProperty("");

    private final Workbench bench;
    private final Takes takes;
    private final Dialogs dialogs;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("export"));
    private Runnable cancelExport = () -> {};
    private Runnable cancelPreview = () -> {};

    Exporter(Workbench bench, Takes takes, Dialogs dialogs) {
        this.dialogs = dialogs;
        this.bench = bench;
        this.takes = takes;
    }

    /** Of what is in the sheet and on the timeline now. Later edits leave it alone. */
    Export snapshot(ExportOptions options) throws BadInputException {
        LoadedDocument loaded = new StandInCheck(bench).load();
        PresetRef source = bench.tuning().draft().source();
        LoadedDocument played = new LoadedDocument(loaded.preset().withTake(takes.current()), loaded.assets());
        return last().continuedBy(Export.of(source, played, options), source);
    }

    void start(Export export, Path place) {

        String setting = setting();
        LastExport made = LastExport.of(export, bench.tuning().draft().source(), place);
        run(export, place, false, () -> bench.remember(setting, made.write()));
    }

    private void run(Export export, Path place, boolean force, Runnable onDone) {
        cancelPreview.run();
        running.set(true);
        progress.set(0);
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
                    done.warnings().forEach(bench.notices()::warn);
                },
                problem -> {
                    if (!(problem instanceof OccupiedException inTheWay)) {
                        refuse(problem);
                    } else if (dialogs.mayReplace(inTheWay)) {
                        run(export, place, true, onDone);
                    } else {
                        end("Not exported. " + problem.getMessage());
                    }
                },
                () -> end("Cancelled. Nothing was written."));
    }

    void refuse(Exception problem) {
        end("Not exported. " + problem.getMessage());
        bench.notices().warn(String.valueOf(problem.getMessage()));
    }

    void cancel() {
        cancelExport.run();
    }

    /** It takes the place of any earlier one, which then says nothing. */
    void preview(Export export, int longestSide, Consumer<Preview> then, Consumer<String> refused) {
        cancelPreview();
        AtomicBoolean wanted = new AtomicBoolean(true);
        Runnable stop = submit(
                watcher -> export.preview(longestSide, watcher),
                share -> {},
                done -> Optional.of(done).filter(unused -> wanted.get()).ifPresent(then),
                problem -> Optional.ofNullable(problem.getMessage())
                        .filter(unused -> wanted.get())
                        .ifPresent(refused),
                () -> {});
        cancelPreview = () -> {
            wanted.set(false);
            stop.run();
        };
    }

    void cancelPreview() {
        cancelPreview.run();
    }

    LastExport last() {
        return LastExport.read(bench.settings().fields(setting()));
    }

    /** The open scene's preset has been given a name, or another one. */
    void named(PresetRef before, PresetRef now) {
        LastExport named = last().afterNaming(before, now);
        if (!named.equals(last())) {
            bench.remember(setting(), named.write());
        }
    }

    private String setting() {
        return Settings.lastExportKey(bench.scene().get().key());
    }

    private void end(String news) {
        running.set(false);
        outcome.set(news);
        bench.notices().say(news);
    }

    /** Returns what cancels it. The consumers are called on the window's thread. */
    private <T> Runnable submit(
            Job<T> job,
            DoubleConsumer onProgress,
            Consumer<T> then,
            Consumer<Exception> refused,
            Runnable onCancelled) {
        AtomicBoolean cancelled = new AtomicBoolean();
        AtomicInteger percent = new AtomicInteger();

        worker.execute(() -> {
            try {
                T result = job.run(share -> {
                    if (cancelled.get() || worker.isShutdown()) {
                        throw new CancellationException();
                    } else if (percent.getAndSet((int) (100 * share)) != (int) (100 * share)) {
                        Platform.runLater(() -> onProgress.accept(share));
                    }
                });
                Platform.runLater(() -> then.accept(result));
            } catch (CancellationException asked) {
                Platform.runLater(onCancelled);
            } catch (BadInputException | IOException e) {
                Platform.runLater(() -> refused.accept(e));
            } catch (RuntimeException | OutOfMemoryError fault) {
                String problem = ErrorLog.record(bench.home(), fault);
                Platform.runLater(() -> refused.accept(new IOException(problem, fault)));
            }
        });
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
