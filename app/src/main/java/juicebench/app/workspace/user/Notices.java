package juicebench.app.workspace.user;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.List;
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
    private final Thread owner = Thread.currentThread();
    private final Executor windowThread;
    private final Debounce expiry;

    public Notices(Executor windowThread) {
        this.windowThread = windowThread;
        expiry = new Debounce(windowThread, NEWS_MILLIS);
    }

    /** The last thing that went well, for the status bar. */
    public Watched<String> news() {
        return news;
    }

    /** What went wrong. Each stays until it is dismissed. */
    public Watched<List<String>> problems() {
        return problems;
    }

    public void say(String text) {
        news.set(text);
        expiry.schedule(() -> news.set(""));
    }

    /** Any thread may call it. */
    public void warn(String problem) {
        if (!Thread.currentThread().equals(owner)) {
            windowThread.execute(() -> warn(problem));
        } else {
            problems.set(Stream.concat(problems.get().stream(), Stream.of(problem))
                    .distinct()
                    .toList());
        }
    }

    public void dismiss(String problem) {
        problems.set(
                problems.get().stream().filter(other -> !other.equals(problem)).toList());
    }

    public void dismissAll() {
        problems.set(List.of());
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
