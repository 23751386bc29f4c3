package juicebench.shaders.picture;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import juicebench.shaders.gl.context.Cancellation;
import org.jspecify.annotations.Nullable;

/** The pixels that a picture and its parts share. They never change, but may be packed to spare memory. Any work that goes
 * through a large picture takes seconds, so reading one asks {@link Cancellation} now and then.
 */
final class PixelStore {
    private static final int PIXELS_BETWEEN_QUESTIONS = 1024;
    private static final long NANOS_BETWEEN_TRIES = 10_000_000;

    private final Lock packing = new ReentrantLock();
    private final int width;
    private final boolean large;
    // Null only once the packed ones are there.
    private volatile int @Nullable [] plain;
    private volatile @Nullable PackedPixels packed;
    private boolean diskIsFull;

    PixelStore(int width, int[] pixels) {
        this.width = width;
        large = pixels.length > Bitmap.LARGE;
        plain = pixels;
    }

    PixelStore(int width, int height, PackedPixels pixels) {
        this.width = width;
        large = width * height > Bitmap.LARGE;
        packed = pixels;
    }

    int width() {
        return width;
    }

    /** Null once they are packed. */
    int @Nullable [] plain() {
        return plain;
    }

    int at(int index) {
        if (large && (index & (PIXELS_BETWEEN_QUESTIONS - 1)) == 0) {
            Cancellation.check();
        }
        int[] all = plain;
        return all != null ? all[index] : requireNonNull(packed).at(index);
    }

    /** So many pixels of one row. */
    void read(int index, int[] into, int start, int count) {
        if (large) {
            Cancellation.check();
        }
        int[] all = plain;
        if (all != null) {
            System.arraycopy(all, index, into, start, count);
        } else {
            requireNonNull(packed).read(index, into, start, count);
        }
    }

    /** Returns whether this call has let go of the plain pixels. */
    boolean pack() {
        // Another thread may be at it, for seconds.
        while (!packing.tryLock()) {
            Cancellation.check();
            LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
        }
        try {
            int[] all = plain;
            if (all == null || diskIsFull) {
                return false;
            }
            Bitmap whole = new Bitmap(width, all.length / width, all);
            packed = PackedPixels.of(width, whole.height(), (top, rows) -> whole.part(0, top, width, rows));
            plain = null;
            return true;
        } catch (IOException noRoomOnDisk) {
            // They stay in memory.
            diskIsFull = true;
            return false;
        } finally {
            packing.unlock();
        }
    }
}
