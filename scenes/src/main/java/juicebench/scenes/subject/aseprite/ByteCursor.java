package juicebench.scenes.subject.aseprite;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import juicebench.shaders.picture.PictureException;

/** Reads a stretch of an Aseprite file, and knows where it is. */
final class ByteCursor {
    private final ByteBuffer bytes;
    private final String place;

    /** {@code place} is as in "frame 3". */
    ByteCursor(ByteBuffer bytes, String place) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        this.place = place;
    }

    int octet() throws PictureException {
        return take(1).get() & 0xff;
    }

    int word() throws PictureException {
        return signedWord() & 0xffff;
    }

    int signedWord() throws PictureException {
        return take(2).getShort();
    }

    long doubleWord() throws PictureException {
        return Integer.toUnsignedLong(take(4).getInt());
    }

    String text() throws PictureException {
        return StandardCharsets.UTF_8.decode(part(word(), place).bytes).toString();
    }

    void skip(long count) throws PictureException {
        take(count).position(bytes.position() + (int) count);
    }

    /** The next so many bytes, which this then passes. */
    ByteCursor part(long count, String name) throws PictureException {
        ByteBuffer part = take(count).duplicate().limit(bytes.position() + (int) count);
        skip(count);
        return new ByteCursor(part, name);
    }

    /** Like {@link #inflate}, it stays where it is. */
    void copy(long count, byte[] target) throws PictureException {
        take(count).duplicate().get(target, 0, (int) Math.min(count, target.length));
    }

    /**
     * A {@code target} that is too short is filled again and again, which only checks the stream. Some real files lack its
     * last block, so it is enough that all the pixels are there.
     */
    void inflate(long count, byte[] target) throws PictureException {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(bytes.duplicate());
            for (long left = count; left > 0; left -= target.length) {
                int wanted = (int) Math.min(left, target.length);
                if (inflater.inflate(target, 0, wanted) < wanted) {
                    throw damaged("its pixels end too soon");
                }
            }
        } catch (DataFormatException e) {
            throw damaged("its pixels cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    PictureException damaged(String how) {
        return new PictureException("is damaged in " + place + ", at byte " + bytes.position() + ": " + how
                + "; if it is not still being written, save it again");
    }

    private ByteBuffer take(long count) throws PictureException {
        if (count < 0 || count > bytes.remaining()) {
            throw damaged("it is cut short");
        }
        return bytes;
    }
}
