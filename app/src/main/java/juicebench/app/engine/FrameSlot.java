package juicebench.app.engine;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands the newest frame from the engine to the window. Neither waits for the other, and buffers go round. */
public final class FrameSlot {
    // One being drawn, one waiting and one being shown.
    private static final int FRAMES_AT_ONCE = 3;

    private final AtomicReference<@Nullable LiveFrame> newest = new AtomicReference<>();
    private final Queue<IntBuffer> spare = new ConcurrentLinkedQueue<>();

    IntBuffer buffer(int pixels) {
        IntBuffer reused = spare.poll();
        boolean fits = reused != null && reused.capacity() >= pixels;
        // With room to grow, or resizing the window would allocate on every frame.
        return (fits
                        ? requireNonNull(reused)
                        : ByteBuffer.allocateDirect(5 * pixels)
                                .order(ByteOrder.nativeOrder())
                                .asIntBuffer())
                .clear()
                .limit(pixels);
    }

    void offer(LiveFrame frame) {
        LiveFrame unseen = newest.getAndSet(frame);
        if (unseen != null) {
            recycle(unseen);
        }
    }

    /** Lends the newest frame to {@code viewer}, if there is one it has not seen. Its pixels are good for the call only. */
    public void take(Consumer<LiveFrame> viewer) {
        LiveFrame frame = newest.getAndSet(null);
        if (frame != null) {
            viewer.accept(frame);
            recycle(frame);
        }
    }

    private void recycle(LiveFrame frame) {
        frame.pictures().forEach(picture -> spare.add(picture.pixels()));
        // Or each of a grid's small buffers would in turn be replaced by one for the whole view.
        while (spare.size() > FRAMES_AT_ONCE * frame.pictures().size()) {
            spare.poll();
        }
    }
}
