package juicebench.shaders.gl.context;

import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Has contexts take turns to draw. Mesa 22.3's software renderer can crash when two threads draw at once, each in a
 * context of its own.
 */
public final class DrawLock {
    // Fair, so that an export cannot starve the window.
    private static final ReentrantLock TURN = new ReentrantLock(true);

    private DrawLock() {}

    public static void take(Runnable drawing) {
        TURN.lock();
        try {
            drawing.run();
        } finally {
            TURN.unlock();
        }
    }

    /** Lets others draw during slow work that makes no GL call. */
    public static void without(Runnable work) {
        supplyWithout(() -> {
            work.run();
            return true;
        });
    }

    /** The same, for work that has a result. */
    public static <T> T supplyWithout(Supplier<T> work) {
        int held = TURN.getHoldCount();
        IntStream.range(0, held).forEach(unused -> TURN.unlock());
        try {
            return work.get();
        } finally {
            IntStream.range(0, held).forEach(unused -> TURN.lock());
        }
    }
}
