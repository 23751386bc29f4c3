package juicebench.app.ui;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Wording;

/** What the window has to tell the user. Any thread may add to it. */
final class Notices {
    /** The last thing that went well, for the status bar. */
    final StringProperty status = new SimpleStringProperty("");

    /** What went wrong. Each stays until it is dismissed. */
    final ObservableList<String> problems = FXCollections.observableArrayList();

    // Not an animation, which would keep a paused window busy.
    private final Executor onExpiry = CompletableFuture.delayedExecutor(10, TimeUnit.SECONDS, Platform::runLater);
    private int said;

    void say(String news) {
        status.set(news);
        int number = ++said;
        onExpiry.execute(() -> {
            if (number == said) {
                status.set("");
            }
        });
    }

    void warn(String problem) {
        if (!Platform.isFxApplicationThread()) {
            Platform.runLater(() -> warn(problem));
        } else if (!problems.contains(problem)) {
            problems.add(problem);
        }
    }

    /** Runs a user's action, and reports why it failed if it does. */
    void attempt(Action action) {
        try {
            action.run();
        } catch (FileSystemException e) {
            warn("That did not work for " + e.getFile() + ": " + Wording.reason(e));
        } catch (BadInputException | IOException | InvalidPathException e) {
            warn(String.valueOf(e.getMessage()));
        }
    }

    /** Hands the result of background work to {@code then}, on the window's thread. A fault in it is logged as any other. */
    <T> void whenDone(CompletableFuture<T> work, Consumer<T> then) {
        var unused = work.whenComplete((result, fault) -> Platform.runLater(() -> then.accept(work.join())));
    }

    @FunctionalInterface
    interface Action {
        void run() throws BadInputException, IOException;
    }
}
