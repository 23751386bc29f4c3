package juicebench.shaders.picture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.Deflater;

/** Filters and compresses the rows of a PNG, or of one frame of an animated one. */
public final class PngRows implements AutoCloseable {
    private static final int CHUNK_BYTES = 1 << 16;
    // A row's filter says from which neighbour's colour its bytes count.
    private static final byte FROM_NOTHING = 0;
    private static final byte FROM_LEFT = 1;
    private static final byte FROM_ABOVE = 2;
    private static final int TOP_BITS = 0x80808080;

    /** Takes the data of each chunk. */
    @FunctionalInterface
    public interface Sink {
        void take(byte[] data) throws IOException;
    }

    private final Sink sink;
    private final int[] above;
    private final ByteBuffer line;
    private final ByteBuffer packed = ByteBuffer.allocate(CHUNK_BYTES);
    private final Deflater deflater = new Deflater();

    public PngRows(int width, Sink sink) {
        this.sink = sink;
        above = new int[width];
        line = ByteBuffer.allocate(1 + 4 * width);
    }

    public static void write(Bitmap picture, Sink sink) throws IOException {
        try (PngRows rows = new PngRows(picture.width(), sink)) {
            for (int y = 0; y < picture.height(); y++) {
                rows.add(picture.row(y));
            }
            rows.finish();
        }
    }

    /** The next row down, as 0xAARRGGBB. */
    public void add(int[] row) throws IOException {
        byte filter = filterFor(row);
        line.clear().put(filter);
        for (int x = 0; x < above.length; x++) {
            int from = filter == FROM_ABOVE ? above[x] : filter == FROM_LEFT && x > 0 ? row[x - 1] : 0;
            line.putInt(Integer.rotateLeft(minus(row[x], from), 8));
        }
        System.arraycopy(row, 0, above, 0, above.length);
        deflater.setInput(line.flip());
        while (!deflater.needsInput()) {
            deflate();
        }
    }

    /** After the last row. */
    public void finish() throws IOException {
        deflater.finish();
        while (!deflater.finished()) {
            deflate();
        }
        writePacked();
    }

    /** Flat art, whose pixels mostly repeat a neighbour, packs best as it is. Smooth art packs best as differences. */
    private byte filterFor(int[] row) {
        int likeLeft = 0;
        int likeAbove = 0;
        for (int x = 1; x < above.length; x++) {
            likeLeft += row[x] == row[x - 1] ? 1 : 0;
            likeAbove += row[x] == above[x] ? 1 : 0;
        }
        if (likeAbove == above.length - 1) {
            return FROM_ABOVE;
        }
        return 2 * likeLeft > above.length ? FROM_NOTHING : likeAbove > likeLeft ? FROM_ABOVE : FROM_LEFT;
    }

    /** Byte by byte, with none borrowing from the next. */
    private static int minus(int colour, int other) {
        return ((colour | TOP_BITS) - (other & ~TOP_BITS)) ^ ((colour ^ ~other) & TOP_BITS);
    }

    private void deflate() throws IOException {
        if (!packed.hasRemaining()) {
            writePacked();
        }
        deflater.deflate(packed);
    }

    private void writePacked() throws IOException {
        sink.take(Arrays.copyOf(packed.array(), packed.position()));
        packed.clear();
    }

    @Override
    public void close() {
        deflater.end();
    }
}
