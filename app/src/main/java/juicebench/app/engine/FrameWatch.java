package juicebench.app.engine;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Watches the engine's work on a frame. It says when to give that up for a newer command, and reports a frame that is late. */
final class FrameWatch {
    // A frame that is quicker than this is always finished, so a drag shows frames all the way.
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long LATE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    // From another thread, since the engine's may be held in the driver.
    private static final Executor SOON = CompletableFuture.delayedExecutor(250, TimeUnit.MILLISECONDS, Runnable::run);

    private final Consumer<Boolean> onLate;
    private final AtomicInteger newerCommands = new AtomicInteger();
    private volatile boolean working;
    private volatile long workingSince;
    private boolean owed;
    private long owedSince;
    private boolean late;
    private boolean looking;

    FrameWatch(Consumer<Boolean> onLate) {
        this.onLate = onLate;
    }

    /** From now until the result has been run, work on a frame is out of date. */
    Runnable superseding(Runnable command) {
        newerCommands.incrementAndGet();
        return () -> {
            newerCommands.decrementAndGet();
            command.run();
        };
    }

    /** Any thread may ask. */
    boolean shouldGiveUp() {
        return newerCommands.get() > 0 && working && System.nanoTime() - workingSince > PATIENCE_NANOS;
    }

    /** Before each stage of the work. The frame is owed from the first on. */
    synchronized void startWork() {
        workingSince = System.nanoTime();
        working = true;
        owedSince = owed ? owedSince : workingSince;
        owed = true;
        if (!looking) {
            looking = true;
            SOON.execute(this::look);
        }
    }

    /** Commands are never given up. */
    void stopWork() {
        working = false;
    }

    /** The frame is done, or none is due any more. */
    synchronized void settle() {
        owed = false;
        report(false);
    }

    private synchronized void look() {
        report(owed && System.nanoTime() - owedSince > LATE_NANOS);
        looking = owed && !late;
        if (looking) {
            SOON.execute(this::look);
        }
    }

    private void report(boolean now) {
        if (now != late) {
            late = now;
            onLate.accept(now);
        }
    }
}
