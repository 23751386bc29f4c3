package juicebench.app.store;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;

/** Writes in the background, a little later. What cannot be written waits, and is tried again with the next. */
public final class DelayedWrites {
    // A drag makes sixty drafts a second, of which only the last matters.
    private static final long DELAY_MILLIS = 250;

    private final Consumer<IOException> warn;
    private final Map<String, IORunnable> unwritten = new ConcurrentHashMap<>();
    private final Executor soon = CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS);
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private boolean failing;

    /** {@code warn} is called on any thread, once for each spell of failures. */
    public DelayedWrites(Consumer<IOException> warn) {
        this.warn = warn;
    }

    /** Takes the place of one with the same key that is still waiting. */
    public void add(String key, IORunnable write) {
        unwritten.put(key, write);
        if (!scheduled.getAndSet(true)) {
            soon.execute(() -> {
                if (scheduled.get()) {
                    flush();
                }
            });
        }
    }

    /** Returns whether all was written. */
    public synchronized boolean flush() {
        scheduled.set(false);
        boolean failed = false;
        for (Map.Entry<String, IORunnable> waiting : Map.copyOf(unwritten).entrySet()) {
            try {
                waiting.getValue().run();
                unwritten.remove(waiting.getKey(), waiting.getValue());
            } catch (IOException e) {
                if (!failing && !failed) {
                    warn.accept(e);
                }
                failed = true;
            }
        }
        failing = failed;
        return !failed;
    }
}
