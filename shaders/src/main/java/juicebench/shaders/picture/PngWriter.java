package juicebench.shaders.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Writes a PNG a row at a time, so that the picture need never be whole in memory. Neither stb nor ImageIO can be fed so. */
public final class PngWriter implements AutoCloseable {
    private static final byte BITS = 8;
    private static final byte RGBA = 6;

    private final DataOutputStream out;
    private final PngRows rows;

    /** It leaves {@code stream} open. */
    public PngWriter(OutputStream stream, int width, int height) throws IOException {
        out = new DataOutputStream(stream);
        writeStart(out, width, height);
        rows = new PngRows(width, data -> writeChunk(out, "IDAT", data));
    }

    public static void writeStart(DataOutputStream out, int width, int height) throws IOException {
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
        rows.add(row);
    }

    /** After the last row. */
    public void finish() throws IOException {
        finishRows();
        writeChunk(out, "IEND", new byte[0]);
    }

    /** In place of {@link #finish}, for a caller that has chunks to add and then ends the file itself. */
    public void finishRows() throws IOException {
        rows.finish();
    }

    @Override
    public void close() {
        rows.close();
    }
}
