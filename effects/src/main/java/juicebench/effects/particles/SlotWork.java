package juicebench.effects.particles;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Takes an emitter's slots through the steps that wait for them. No slot depends on another, so cores can share it. */
@FunctionalInterface
interface SlotWork {
    /** So many steps may wait, which bounds their memory. */
    int MOST_WAITING = 4096;

    int SLOTS_BETWEEN_CHECKS = 512;

    /** {@code to} is left out. */
    void catchUp(int from, int to);

    /** Only a seek or a preprocess is shared out, since that allocates. */
    default void doAll(int slots, int steps, BooleanSupplier cancelled) {
        if (steps < 16 || (long) slots * steps < 10_000) {
            for (int from = 0; from < slots; from += SLOTS_BETWEEN_CHECKS) {
                check(cancelled);
                catchUp(from, Math.min(slots, from + SLOTS_BETWEEN_CHECKS));
            }
            return;
        }
        // Old particles have far more to do than young ones, so each core takes a few at a time.
        int batch = steps < 1000 ? 32 : 4;
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(core -> {
                    while (!cancelled.getAsBoolean()) {
                        int from = next.getAndAdd(batch);
                        if (from >= slots) {
                            return;
                        }
                        catchUp(from, Math.min(slots, from + batch));
                    }
                });
        if (next.get() < slots) {
            throw new CancellationException();
        }
    }

    static void check(BooleanSupplier cancelled) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
