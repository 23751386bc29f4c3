package juicebench.app.export.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static juicebench.shaders.picture.PngWriter.writeChunk;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import juicebench.app.export.clip.Clip;
import juicebench.app.export.clip.Extent;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;

/** Strings ordinary PNGs together. Each frame after the first is the rectangle that has changed. */
public final class ApngWriter implements FrameWriter {
    private static final int SIGNATURE_BYTES = 8;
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
        Extent part = index == 0 ? Extent.ofAll(frame) : Extent.ofChange(last::pixel, frame);
        byte[] png = PictureFiles.encodePng(part.of(frame));
        if (index == 0) {
            out.write(png, 0, SIGNATURE_BYTES);
            writeChunk(out, "IHDR", dataOf(png, "IHDR"));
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
        byte[] pixels = dataOf(png, "IDAT");
        writeChunk(
                out,
                index == 0 ? "IDAT" : "fdAT",
                index == 0
                        ? pixels
                        : ByteBuffer.allocate(4 + pixels.length)
                                .putInt(sequence++)
                                .put(pixels)
                                .array());
        last = frame;
    }

    /** Of all chunks of this type together. */
    private static byte[] dataOf(byte[] png, String type) {
        ByteBuffer lengths = ByteBuffer.wrap(png);
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        for (int at = SIGNATURE_BYTES; at < png.length; at += 12 + lengths.getInt(at)) {
            if (new String(png, at + 4, 4, UTF_8).equals(type)) {
                data.write(png, at + 8, lengths.getInt(at));
            }
        }
        return data.toByteArray();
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
