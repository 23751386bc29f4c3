package juicebench.app.measure;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.apache.commons.lang3.function.Failable;

/** Has JavaFX's thread do something, and waits for it on another. */
public final class WindowThread {
    // Enough for a machine that is busy with other work.
    private static final long PATIENCE_SECONDS = 180;

    private WindowThread() {}

    public static <T> T onFx(Supplier<T> read) {
        return CompletableFuture.supplyAsync(read, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    public static void onFx(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** Fails if the condition does not come to hold. */
    public static void await(String what, Supplier<Boolean> condition) {
        if (!holdsWithin(PATIENCE_SECONDS, condition)) {
            throw new IllegalStateException("The window is stuck before " + what);
        }
    }

    public static boolean holdsWithin(long seconds, Supplier<Boolean> condition) {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        while (!onFx(condition)) {
            if (System.nanoTime() > end) {
                return false;
            }
            pause(30);
        }
        return true;
    }

    public static void pause(long millis) {
        Failable.run(() -> Thread.sleep(millis));
    }
}
