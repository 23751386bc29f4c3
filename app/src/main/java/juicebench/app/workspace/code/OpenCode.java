package juicebench.app.workspace.code;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import juicebench.app.engine.Threads;
import juicebench.app.preset.EditHistory;
import juicebench.app.shader.CrashGuard;
import juicebench.app.shader.UnsavedCode;
import juicebench.app.shader.WorkingCopy;
import juicebench.app.store.FileStamp;
import juicebench.app.workspace.document.OpenDocuments;
import juicebench.app.workspace.user.Notices;
import juicebench.app.workspace.watch.Signal;
import juicebench.app.workspace.watch.Trigger;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.HasShaders;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.ShaderCheck;
import juicebench.shaders.godot.ShaderException;
import org.apache.commons.io.FilenameUtils;

/** The code of each scene that has been in front, with the user's edits. It watches the files of the open one. */
public final class OpenCode implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 100;

    private final OpenDocuments documents;
    private final Notices notices;
    private final CrashGuard guard;
    private final UnsavedCode unsaved;
    private final Map<Scene, List<LiveCode>> byScene = new HashMap<>();
    // Shaders that share an include share its edits.
    private final Map<Path, WorkingCopy> copies = new HashMap<>();
    private final Trigger changes = new Trigger();
    private final Trigger switchedOn = new Trigger();
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(Threads.named("shader-files"));
    private Future<?> looking = CompletableFuture.completedFuture(null);
    private List<WorkingCopy> watched = List.of();

    public OpenCode(OpenDocuments documents, UnsavedCode unsaved, CrashGuard guard, Notices notices) {
        this.documents = documents;
        this.unsaved = unsaved;
        this.guard = guard;
        this.notices = notices;
        documents.scene().listen(guard::stopped);
        documents.onMoved(moved -> {
            byScene.remove(moved);
            copies.remove(moved.file());
        });
        documents.watch(history -> codeOf(history.current())).follow(unused -> changed());
    }

    private static List<Object> codeOf(Document document) {
        return List.of(
                document.scene(),
                document.shaders().stream().map(document::code).toList(),
                document.askedGeneration(),
                document.contents().map(unused -> document.scene().code(document)));
    }

    /** Fires when the open scene's code, its files or its faults may have changed, and not for a value. */
    public Signal changes() {
        return changes;
    }

    List<LiveCode> open() {
        return byScene.computeIfAbsent(
                documents.scene().get(),
                scene -> scene.as(HasShaders.class).stream()
                        .flatMap(own -> own.shaders().stream().map(original -> editable(own, original)))
                        .toList());
    }

    private LiveCode editable(HasShaders scene, ShaderParams original) {
        Recompiler recompiler = new Recompiler(scene, documents, guard, notices);
        Supplier<EditHistory> history = () -> documents.history(scene);
        return scene.fileOf(original)
                .<LiveCode>map(file -> new FileCode(file, original, history, recompiler, this))
                .orElseGet(() -> new CopiedCode(original, history, recompiler, this));
    }

    /** The open scene's shaders, and then the rest of its source. */
    public List<LiveCode.Page> pages() {
        return documents.scene().get().code(documents.current()).stream()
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
    public Optional<ShaderException> fault() {
        return open().stream()
                .flatMap(code -> code.fault().or(() -> guard.faultIn(documents.current(), code.original())).stream())
                .findFirst()
                .or(() -> isSwitchedOff()
                        ? Optional.empty()
                        : documents.current().shadersOfContents().stream()
                                .flatMap(shader -> ShaderCheck.faultIn(shader).stream())
                                .findFirst());
    }

    /** With the file's name alone. */
    public static String wording(ShaderException fault) {
        return FilenameUtils.getName(fault.file())
                + String.valueOf(fault.getMessage()).substring(fault.file().length());
    }

    /** Whether there is code of the user's, and it is held back since it may have taken the app down. */
    public boolean isSwitchedOff() {
        return guard.holds(documents.scene().get())
                && (documents.current().holdsCode()
                        || !documents.current().shadersOfContents().isEmpty()
                        || !files().isEmpty());
    }

    public void switchOn() {
        guard.release(documents.scene().get());
        switchedOn.fire();
        changed();
    }

    public Signal switchedOn() {
        return switchedOn;
    }

    /** Returns whether {@code source} is a copy of a built-in shader, which is now back. */
    public boolean useBuiltIn(String source) {
        for (LiveCode code : open()) {
            if (code instanceof CopiedCode copied && code.original().slot().equals(source)) {
                copied.useBuiltIn();
                return true;
            }
        }
        return false;
    }

    /** Catches up with the disk and with the typing, which are otherwise followed a moment later. */
    public void settle() {
        for (WorkingCopy copy : files()) {
            Optional<String> problem = copy.problem();
            if (copy.reload() || !problem.equals(copy.problem())) {
                changed();
            }
        }
        open().forEach(LiveCode::settle);
    }

    /** The open scene's shader file and its includes. A built-in scene has none. */
    public List<WorkingCopy> files() {
        return open().stream()
                .flatMap(code -> code instanceof FileCode own ? own.files().stream() : Stream.empty())
                .toList();
    }

    public boolean hasUnsavedFile() {
        return files().stream().anyMatch(WorkingCopy::isEdited);
    }

    public WorkingCopy copyOf(Path file) {
        return copies.computeIfAbsent(file, unused -> new WorkingCopy(file, unsaved));
    }

    UnsavedCode unsaved() {
        return unsaved;
    }

    public void changed() {
        open().forEach(LiveCode::follow);
        watch(files());
        changes.fire();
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
                notices.windowThread().execute(() -> reload(copy));
            }
        });
        if (!files.isEmpty()) {
            looking = watcher.scheduleWithFixedDelay(look, 0, LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void reload(WorkingCopy copy) {
        if (copy.reload()) {
            notices.sayReloaded(String.valueOf(copy.file().getFileName()));
        } else if (copy.problem().isPresent()) {
            documents.searchForMovedFiles();
        }
        changed();
    }

    @Override
    public void close() {
        watcher.shutdownNow();
    }
}
