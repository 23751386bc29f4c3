package juicebench.app.workspace.watch;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Runs the last of several tasks, once none has followed it for a while. It keeps no thread or animation busy. */
public final class Debounce {
    private final Executor later;
    private int newest;

    public Debounce(Executor windowThread, long millis) {
        later = CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, windowThread);
    }

    public void schedule(Runnable task) {
        int mine = ++newest;
        later.execute(() -> {
            if (mine == newest) {
                task.run();
            }
        });
    }

    public void cancel() {
        newest++;
    }
}
