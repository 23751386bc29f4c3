package juicebench.app.workspace.user;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import juicebench.app.workspace.watch.Debounce;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;

/** What the window has to tell the user, and the way back to its thread for work that ends elsewhere. */
public final class Notices {
    private static final long NEWS_MILLIS = 10_000;

    @FunctionalInterface
    public interface Action {
        void run() throws BadInputException, IOException;
    }

    private final Settable<String> news = new Settable<>("");
    private final Settable<List<String>> problems = new Settable<>(List.of());
    private final Set<String> lasting = new HashSet<>();
    private final Map<String, String> lastOfKind = new HashMap<>();
    private final Thread owner = Thread.currentThread();
    private final Executor windowThread;
    private final Debounce expiry;
    private boolean takingFiles;
    private Optional<String> newsOfWriting = Optional.empty();

    public Notices(Executor windowThread) {
        this.windowThread = windowThread;
        expiry = new Debounce(windowThread, NEWS_MILLIS);
    }

    /** The last thing that went well, for the status bar. */
    public Watched<String> news() {
        return news;
    }

    /** What went wrong. Each stays until it is dismissed or, unless it is a lasting one, until the user moves on. */
    public Watched<List<String>> problems() {
        return problems;
    }

    public void say(String text) {
        news.set(text);
        expiry.schedule(() -> news.set(""));
    }

    /** Files have been written. What shows them will reload, which must not replace this. */
    public void sayWritten(String text) {
        newsOfWriting = Optional.of(text);
        say(text);
    }

    public void sayReloaded(String name) {
        if (!newsOfWriting.equals(Optional.of(news.get()))) {
            say("Reloaded " + name);
        }
    }

    /** About the scene in front, or a file that was just tried. Any thread may call it. */
    public void warn(String problem) {
        if (!Thread.currentThread().equals(owner)) {
            windowThread.execute(() -> warn(problem));
        } else {
            problems.set(Stream.concat(problems.get().stream(), Stream.of(problem))
                    .distinct()
                    .toList());
        }
    }

    /** About the library or the machine, and so true whichever file is open. Any thread may call it. */
    public void warnLastingly(String problem) {
        if (!Thread.currentThread().equals(owner)) {
            windowThread.execute(() -> warnLastingly(problem));
        } else {
            lasting.add(problem);
            warn(problem);
        }
    }

    /** A lasting one for what can happen over and over. It takes the place of the last one of its kind. */
    public void warnAgain(String kind, String problem) {
        Optional.ofNullable(lastOfKind.put(kind, problem)).ifPresent(this::dismiss);
        warnLastingly(problem);
    }

    public void dismiss(String problem) {
        lasting.remove(problem);
        problems.set(
                problems.get().stream().filter(other -> !other.equals(problem)).toList());
    }

    /** The user has moved on to another scene or file, so what was said of the last one goes. */
    public void dismissOutdated() {
        if (!takingFiles) {
            problems.set(problems.get().stream().filter(lasting::contains).toList());
        }
    }

    /** Moves on once for all of these files, so that one which opens does not hide why another did not. */
    public void takeTogether(Runnable taking) {
        boolean before = takingFiles;
        dismissOutdated();
        takingFiles = true;
        try {
            taking.run();
        } finally {
            takingFiles = before;
        }
    }

    /** Runs a user's action, and reports why it failed if it does. */
    public void attempt(Action action) {
        try {
            action.run();
        } catch (FileSystemException e) {
            warn("That did not work for " + e.getFile() + ": " + Wording.reason(e));
        } catch (BadInputException | IOException | InvalidPathException e) {
            warn(String.valueOf(e.getMessage()));
        }
    }

    public Executor windowThread() {
        return windowThread;
    }

    /** Hands the result of background work to {@code then}, on the window's thread. A fault in it is logged as any other. */
    public <T> void whenDone(CompletableFuture<T> work, Consumer<T> then) {
        var unused = work.whenComplete((result, fault) -> windowThread.execute(() -> then.accept(work.join())));
    }
}
