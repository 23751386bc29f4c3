package juicebench.app.export.clip;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import juicebench.shaders.gl.context.Cancellation;

/** Hears how far an export is, and can call it off. */
public interface Progress {
    /** From 0 to 1. It throws {@link CancellationException} to end the work. */
    void reached(double share);

    /** Heeds the thread's {@link Cancellation}, and passes on only a new whole percent, since a bar shows no more. */
    static Progress inPercents(IntConsumer onPercent) {
        AtomicInteger last = new AtomicInteger(-1);
        return share -> {
            Cancellation.check();
            int percent = (int) (100 * share);
            if (last.getAndSet(percent) != percent) {
                onPercent.accept(percent);
            }
        };
    }

    /** For one stage of the work, which lies between these shares of the whole. */
    default Progress between(double from, double to) {
        return share -> reached(from + share * (to - from));
    }
}
