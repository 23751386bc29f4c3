package juicebench.effects.particles;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Takes an emitter's slots through the steps that wait for them. No slot depends on another, so cores can share it. */
@FunctionalInterface
interface SlotWork {
    /** So many steps may wait, which bounds their memory. */
    int MOST_WAITING = 4096;

    /** {@code to} is left out. */
    void catchUp(int from, int to);

    /** Only a seek or a preprocess is shared out, since that allocates. */
    default void doAll(int slots, int steps) {
        int batch = 32;
        if (steps < 16 || (long) slots * steps < 10_000) {
            catchUp(0, slots);
        } else {
            // Old particles have far more to do than young ones, so each core takes a few at a time.
            AtomicInteger next = new AtomicInteger();
            IntStream.range(0, Runtime.getRuntime().availableProcessors())
                    .parallel()
                    .forEach(core -> {
                        for (int from = next.getAndAdd(batch); from < slots; from = next.getAndAdd(batch)) {
                            catchUp(from, Math.min(slots, from + batch));
                        }
                    });
        }
    }
}
