package juicebench.shaders.gl.context;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Lets a thread give up work that is no longer wanted. Whatever can take long asks now and then, and ends with a
 * {@link CancellationException}. Work that is not given up comes out exactly as if no one had asked.
 */
public final class Cancellation {
    /** The work was given up between two of its parts, and has left nothing half changed. */
    public static final class BetweenParts extends CancellationException {
        private static final long serialVersionUID = 1;
    }

    private static final ThreadLocal<BooleanSupplier> QUESTION = ThreadLocal.withInitial(() -> () -> false);

    private Cancellation() {}

    /** {@code cancelled} is asked from any thread that helps. Once true, it must stay so until the work has ended. */
    public static void during(BooleanSupplier cancelled, Runnable work) {
        supplyDuring(cancelled, () -> {
            work.run();
            return true;
        });
    }

    /** The same, for work that has a result. */
    public static <T> T supplyDuring(BooleanSupplier cancelled, Supplier<T> work) {
        BooleanSupplier outer = QUESTION.get();
        QUESTION.set(cancelled);
        try {
            return work.get();
        } finally {
            QUESTION.set(outer);
        }
    }

    /** For handing to the threads that share this one's work. */
    public static BooleanSupplier ofThisThread() {
        return QUESTION.get();
    }

    /** Throws {@link BetweenParts} if this thread's work is no longer wanted. */
    public static void check() {
        if (QUESTION.get().getAsBoolean()) {
            throw new BetweenParts();
        }
    }
}
