package juicebench.shaders.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Writes a PNG a row at a time, so that the picture need never be whole in memory. Neither stb nor ImageIO can be fed so. */
public final class PngWriter implements AutoCloseable {
    private static final int CHUNK_BYTES = 1 << 16;
    private static final byte BITS = 8;
    private static final byte RGBA = 6;
    // A row's filter says from which neighbour's colour its bytes count.
    private static final byte FROM_NOTHING = 0;
    private static final byte FROM_LEFT = 1;
    private static final byte FROM_ABOVE = 2;
    private static final int TOP_BITS = 0x80808080;

    private final DataOutputStream out;
    private final int[] above;
    private final ByteBuffer line;
    private final ByteBuffer packed = ByteBuffer.allocate(CHUNK_BYTES);
    private final Deflater deflater;

    /** It leaves {@code stream} open. */
    public PngWriter(OutputStream stream, int width, int height) throws IOException {
        out = new DataOutputStream(stream);
        above = new int[width];
        line = ByteBuffer.allocate(1 + 4 * width);
        out.writeLong(PictureStructure.PNG_SIGNATURE);
        writeChunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(BITS)
                        .put(RGBA)
                        .array());
        deflater = new Deflater();
    }

    public static void writeChunk(DataOutputStream out, String type, byte[] data) throws IOException {
        CRC32 check = new CRC32();
        check.update(type.getBytes(US_ASCII));
        check.update(data);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) check.getValue());
    }

    /** The next row down, as 0xAARRGGBB. */
    public void addRow(int[] row) throws IOException {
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
        finishRows();
        writeChunk(out, "IEND", new byte[0]);
    }

    /** In place of {@link #finish}, for a caller that has chunks to add and then ends the file itself. */
    public void finishRows() throws IOException {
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
        writeChunk(out, "IDAT", Arrays.copyOf(packed.array(), packed.position()));
        packed.clear();
    }

    @Override
    public void close() {
        deflater.end();
    }
}
