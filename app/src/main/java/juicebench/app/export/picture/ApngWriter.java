package juicebench.app.export.picture;

import static juicebench.shaders.picture.PngWriter.writeChunk;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.app.export.clip.Clip;
import juicebench.app.export.clip.Extent;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PngRows;
import juicebench.shaders.picture.PngWriter;

/** Writes an animated PNG. Each frame after the first is the rectangle that has changed. */
public final class ApngWriter implements FrameWriter {
    private static final int MILLIS = 1000;

    private final DataOutputStream out;
    private final Clip clip;
    private Bitmap last = Bitmap.EMPTY;
    private int sequence;

    public ApngWriter(Path file, Clip clip) throws IOException {
        this.clip = clip;
        out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    @Override
    public void add(int index, Bitmap frame) throws IOException {
        Extent part = index == 0 ? Extent.ofAll(frame) : Extent.ofChange(last, frame);
        if (index == 0) {
            PngWriter.writeStart(out, frame.width(), frame.height());
            // It repeats for ever.
            writeChunk(
                    out,
                    "acTL",
                    ByteBuffer.allocate(8).putInt(clip.frames()).putInt(0).array());
        }
        boolean even = Math.abs(clip.seconds() * clip.fps() - clip.frames()) < 1e-6;
        // Its last two bytes stay zero: a frame replaces its rectangle, and stays there.
        writeChunk(
                out,
                "fcTL",
                ByteBuffer.allocate(26)
                        .putInt(sequence++)
                        .putInt(part.width())
                        .putInt(part.height())
                        .putInt(part.left())
                        .putInt(part.top())
                        .putShort((short) (even ? 1 : clip.durationOf(index, MILLIS)))
                        .putShort((short) (even ? clip.fps() : MILLIS))
                        .array());
        PngRows.write(part.of(frame), index == 0 ? data -> writeChunk(out, "IDAT", data) : this::writeFrameData);
        last = frame;
    }

    private void writeFrameData(byte[] data) throws IOException {
        writeChunk(
                out,
                "fdAT",
                ByteBuffer.allocate(4 + data.length)
                        .putInt(sequence++)
                        .put(data)
                        .array());
    }

    @Override
    public void finish() throws IOException {
        writeChunk(out, "IEND", new byte[0]);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
