package juicebench.shaders.picture;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** The pixels that a picture and its parts share. They never change, but may be packed to spare memory. */
final class PixelStore {
    private final int width;
    // Null only once the packed ones are there.
    private volatile int @Nullable [] plain;
    private volatile @Nullable PackedPixels packed;
    private boolean tried;

    PixelStore(int width, int[] pixels) {
        this.width = width;
        plain = pixels;
    }

    int width() {
        return width;
    }

    /** Null once they are packed. */
    int @Nullable [] plain() {
        return plain;
    }

    int at(int index) {
        int[] all = plain;
        return all != null ? all[index] : requireNonNull(packed).at(index);
    }

    /** So many pixels of one row. */
    void read(int index, int[] into, int start, int count) {
        int[] all = plain;
        if (all != null) {
            System.arraycopy(all, index, into, start, count);
        } else {
            requireNonNull(packed).read(index, into, start, count);
        }
    }

    /** So many pixels of one row, which must not be changed. */
    IntBuffer view(int index, int count) {
        int[] all = plain;
        if (all != null) {
            return IntBuffer.wrap(all, index, count).slice();
        }
        int[] copy = new int[count];
        read(index, copy, 0, count);
        return IntBuffer.wrap(copy);
    }

    /** Returns whether this call has let go of the plain pixels. */
    synchronized boolean pack(Runnable between) {
        if (tried) {
            return false;
        }
        try {
            packed = PackedPixels.of(requireNonNull(plain), width, between);
            plain = null;
        } catch (IOException noRoomOnDisk) {
            // They stay in memory.
        }
        tried = true;
        return plain == null;
    }
}
