package juicebench.app.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import juicebench.app.engine.Threads;
import juicebench.app.shader.UnsavedCode;
import juicebench.app.shader.WorkingCopy;
import juicebench.app.store.FileStamp;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Values;
import juicebench.scenes.usershader.ShaderScene;
import juicebench.shaders.godot.ShaderException;

/** The code of each scene that has been in front, with the user's edits. It watches the files of the open one. */
final class CodeDesk implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 100;

    private final Workbench bench;
    private final UnsavedCode unsaved;
    private final Map<Scene, List<LiveCode>> byScene = new HashMap<>();
    // Shaders that share an include share its edits.
    private final Map<Path, WorkingCopy> copies = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(Threads.named("shader-files"));
    private Future<?> looking = CompletableFuture.completedFuture(null);
    private List<WorkingCopy> watched = List.of();

    CodeDesk(Workbench bench) {
        this.bench = bench;
        unsaved = new UnsavedCode(bench.home(), bench.notices()::warn);
    }

    /** Calls {@code listener} now, and whenever the open scene's code, or anything else about it, changes. */
    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    List<LiveCode> open() {
        return byScene.computeIfAbsent(
                bench.scene().get(),
                scene -> scene.shaders().stream()
                        .map(original -> scene instanceof ShaderScene own
                                ? new FileCode(bench, own, this)
                                : new CopiedCode(bench, scene, original, this))
                        .toList());
    }

    /** The open scene's shaders, and then the rest of its source. */
    List<LiveCode.Page> pages() {
        return bench.scene().get().code().stream()
                .flatMap(listing -> open().stream()
                        .filter(code -> code.original().slot().equals(listing.fileName()))
                        .findFirst()
                        .map(LiveCode::pages)
                        .orElse(List.of(new LiveCode.Page(
                                listing.fileName(), listing.fileName(), listing.text(), Optional.empty(), false)))
                        .stream())
                .toList();
    }

    /** In what is typed, or else in what a preset has brought. */
    Optional<ShaderException> fault() {
        Values values = bench.tuning().current().values();
        return open().stream()
                .flatMap(code ->
                        code
                                .fault()
                                .or(() -> bench.guard().faultIn(bench.scene().get(), code.original(), values))
                                .stream())
                .findFirst();
    }

    /** Catches up with the disk and with the typing, which are otherwise followed a moment later. */
    void settle() {
        for (WorkingCopy copy : files()) {
            Optional<String> problem = copy.problem();
            if (copy.reload() || !problem.equals(copy.problem())) {
                changed();
            }
        }
        open().forEach(LiveCode::settle);
    }

    /** The open scene's shader file and its includes. A built-in scene has none. */
    List<WorkingCopy> files() {
        return open().stream()
                .flatMap(code -> code instanceof FileCode own ? own.files().stream() : Stream.empty())
                .toList();
    }

    boolean hasUnsavedFile() {
        return files().stream().anyMatch(WorkingCopy::isEdited);
    }

    WorkingCopy copyOf(Path file) {
        return copies.computeIfAbsent(file, unused -> new WorkingCopy(file, unsaved));
    }

    void forget(ShaderScene moved) {
        byScene.remove(moved);
        copies.remove(moved.file());
    }

    UnsavedCode unsaved() {
        return unsaved;
    }

    void changed() {
        open().forEach(LiveCode::follow);
        watch(files());
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private void watch(List<WorkingCopy> files) {
        if (files.equals(watched) || watcher.isShutdown()) {
            return;
        }
        watched = files;
        looking.cancel(false);
        Map<WorkingCopy, FileStamp> stamps = new HashMap<>();
        Runnable look = () -> files.forEach(copy -> {
            FileStamp now = FileStamp.of(copy.file());
            if (!now.equals(stamps.put(copy, now))) {
                Platform.runLater(() -> reload(copy));
            }
        });
        if (!files.isEmpty()) {
            looking = watcher.scheduleWithFixedDelay(look, 0, LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void reload(WorkingCopy copy) {
        if (copy.reload()) {
            bench.notices().say("Reloaded " + copy.file().getFileName());
        } else if (copy.problem().isPresent()) {
            bench.searchForMovedShaders();
        }
        changed();
    }

    @Override
    public void close() {
        watcher.shutdownNow();
        unsaved.close();
    }
}
