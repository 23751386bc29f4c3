package juicebench.app.ui;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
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
import juicebench.app.export.ExportOptions;
import juicebench.app.export.Format;
import juicebench.app.export.Preview;
import juicebench.app.export.Progress;
import juicebench.app.preset.Preset;
import juicebench.app.store.BadInputException;
import juicebench.app.store.ErrorLog;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.playback.Shot;
import juicebench.shaders.picture.Bitmap;

/** Runs the window's exports in the background, one at a time, and remembers each scene's last. */
final class Exporter implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 10;

    /** Work that draws. It ends early once its progress throws. */
    @FunctionalInterface
    interface Job<T> {
        T run(Progress progress) throws BadInputException, IOException;
    }

    record Last(ExportOptions options, Optional<Path> place) {}

    final BooleanProperty running = new SimpleBooleanProperty();
    final DoubleProperty progress = new SimpleDoubleProperty();
    /** How the last one ended. */
    final StringProperty outcome = new SimpleStringProperty("");

    private final Workbench bench;
    private final Takes takes;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("export"));
    private Runnable cancelExport = () -> {};
    private Runnable cancelPreview = () -> {};

    Exporter(Workbench bench, Takes takes) {
        this.bench = bench;
        this.takes = takes;
    }

    /** Of what is in the sheet and on the timeline now. Later edits leave it alone. */
    Export snapshot(ExportOptions options) {
        Preset preset = bench.tuning().current();
        Map<Path, Optional<Bitmap>> pictures = new HashMap<>();
        preset.ownPictures()
                .values()
                .forEach(file -> pictures.put(file, bench.pictures().state(file).lastGood()));
        Shot shot = new Shot(
                preset.scene(),
                bench.guard().runnable(preset.scene(), preset.values()),
                preset.seed(),
                takes.current());
        return new Export(shot, new Assets(file -> pictures.getOrDefault(file, Optional.empty())), options);
    }

    void start(ExportOptions options, Path place) {
        if (running.get()) {
            bench.notices().say("An export is still running.");
            return;
        }
        remember(options, place);
        Export export = snapshot(options);
        cancelPreview.run();
        running.set(true);
        progress.set(0);
        outcome.set("");
        cancelExport = submit(
                watcher -> export.run(place, watcher),
                progress::set,
                done -> {
                    Path named = options.format().extensions().isEmpty()
                            ? done.place()
                            : done.place().getFileName();
                    end("Exported " + named + ": " + done.summary());
                    done.warnings().forEach(bench.notices()::warn);
                },
                problem -> {
                    end("Not exported. " + problem);
                    bench.notices().warn(problem);
                },
                () -> end("Cancelled. Nothing was written."));
    }

    void cancel() {
        cancelExport.run();
    }

    /** It takes the place of any earlier one, which then says nothing. */
    void preview(ExportOptions options, int longestSide, Consumer<Preview> then, Consumer<String> refused) {
        cancelPreview();
        Export export = snapshot(options);
        AtomicBoolean wanted = new AtomicBoolean(true);
        Runnable stop = submit(
                watcher -> export.preview(longestSide, watcher),
                share -> {},
                done -> Optional.of(done).filter(unused -> wanted.get()).ifPresent(then),
                problem -> Optional.of(problem).filter(unused -> wanted.get()).ifPresent(refused),
                () -> {});
        cancelPreview = () -> {
            wanted.set(false);
            stop.run();
        };
    }

    void cancelPreview() {
        cancelPreview.run();
    }

    Last last() {
        Map<?, ?> stored = bench.settings().fields(setting());
        ExportOptions usual = ExportOptions.USUAL;
        try {
            return new Last(
                    new ExportOptions(
                            Format.named(String.valueOf(stored.get("format"))).orElse(usual.format()),
                            ExportOptions.SECONDS.read(stored.get("seconds"), Path.of("")),
                            Boolean.TRUE.equals(stored.get("loop")),
                            ExportOptions.FPS.read(stored.get("fps"), Path.of("")),
                            ExportOptions.SCALE.read(stored.get("scale"), Path.of("")),
                            Boolean.TRUE.equals(stored.get("transparent")),
                            Objects.toString(stored.get("name"), "")),
                    Optional.ofNullable(stored.get("to")).map(path -> Path.of(path.toString())));
        } catch (BadValueException | InvalidPathException noneYet) {
            return new Last(usual, Optional.empty());
        }
    }

    private void remember(ExportOptions options, Path place) {
        bench.remember(
                setting(),
                new TreeMap<>(Map.of(
                        "format",
                        options.format().key(),
                        "seconds",
                        options.seconds(),
                        "loop",
                        options.loop(),
                        "fps",
                        options.fps(),
                        "scale",
                        options.scale(),
                        "transparent",
                        options.transparent(),
                        "name",
                        options.name(),
                        "to",
                        place.toAbsolutePath().toString())));
    }

    private String setting() {
        return "export." + bench.scene().get().key();
    }

    private void end(String news) {
        running.set(false);
        outcome.set(news);
        bench.notices().say(news);
    }

    /** Returns what cancels it. The consumers are called on the window's thread. */
    private <T> Runnable submit(
            Job<T> job, DoubleConsumer onProgress, Consumer<T> then, Consumer<String> refused, Runnable onCancelled) {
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
                Platform.runLater(() -> refused.accept(String.valueOf(e.getMessage())));
            } catch (RuntimeException | OutOfMemoryError fault) {
                String problem = ErrorLog.record(bench.home(), fault);
                Platform.runLater(() -> refused.accept(problem));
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
