package juicebench.shaders.picture;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * Walks a PNG's chunks or a JPEG's segments. The decoder cannot do this for us: it checks no checksum, fills the missing
 * half of a JPEG with grey, and does not say how large a picture is that it finds too large.
 */
final class PictureStructure {
    static final double SCREEN_GAMMA = 1 / 2.2;

    static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int PNG_HEADER = 0x49484452;
    private static final int PNG_GAMMA = 0x67414d41;
    private static final int PNG_SRGB = 0x73524742;
    private static final int PNG_CLEAR_COLOUR = 0x74524e53;
    private static final int PNG_END = 0x49454e44;
    private static final int PNG_RGB = 2;
    private static final int PNG_PALETTE = 3;
    private static final int PNG_RGBA = 6;
    private static final int JPEG_START = 0xffd8;
    private static final int JPEG_END = 0xd9;

    private final DataInputStream in;
    private final CRC32 checksum = new CRC32();

    private double gamma = SCREEN_GAMMA;
    private boolean isSrgb;
    private long pixels;
    private int pngKind;
    private boolean hasClearColour;

    private PictureStructure(InputStream stream) {
        in = new DataInputStream(new CheckedInputStream(new BufferedInputStream(stream), checksum));
    }

    /** Checks the format, the size, and that all of the file is there. It reads no further than the first fault. */
    static PictureStructure checkWhole(InputStream stream) throws IOException {
        PictureStructure structure = new PictureStructure(stream);
        structure.walk();
        return structure;
    }

    /** That it was stored with. */
    double gamma() {
        return isSrgb ? SCREEN_GAMMA : gamma;
    }

    /** Whether each pixel is stored as three or four channels, which say all about it. */
    boolean isPlainPng() {
        return hasAlpha() || (pngKind == PNG_RGB && !hasClearColour);
    }

    boolean hasPalette() {
        return pngKind == PNG_PALETTE;
    }

    /** Of a plain PNG. */
    boolean hasAlpha() {
        return pngKind == PNG_RGBA;
    }

    /** Of a PNG. */
    long pixels() {
        return pixels;
    }

    static PictureException cutShort() {
        return new PictureException("is cut short; if it is not still being written, save it again");
    }

    private void walk() throws IOException {
        try {
            int start = in.readUnsignedShort();
            if (start == JPEG_START) {
                walkJpeg();
            } else if (start == PNG_SIGNATURE >>> 48
                    && in.readInt() == (int) (PNG_SIGNATURE >>> 16)
                    && in.readShort() == (short) PNG_SIGNATURE) {
                walkPng();
            } else {
                throw new PictureException("is not a PNG or JPEG picture; export it as one of those");
            }
        } catch (EOFException e) {
            throw cutShort();
        }
    }

    private void walkPng() throws IOException {
        int type;
        do {
            long length = Integer.toUnsignedLong(in.readInt());
            checksum.reset();
            type = in.readInt();
            if (type == PNG_HEADER) {
                long width = Integer.toUnsignedLong(in.readInt());
                long height = Integer.toUnsignedLong(in.readInt());
                checkSize(width, height);
                pixels = width * height;
                // After the bits to a channel.
                pngKind = in.readUnsignedShort() & 0xff;
                length -= 10;
            } else if (type == PNG_GAMMA && length == 4) {
                int stored = in.readInt();
                gamma = stored > 0 ? stored / 1e5 : gamma;
                length = 0;
            }
            isSrgb |= type == PNG_SRGB;
            hasClearColour |= type == PNG_CLEAR_COLOUR;
            in.skipNBytes(length);
            int expected = (int) checksum.getValue();
            boolean critical = Character.isUpperCase(type >>> 24);
            if (in.readInt() != expected && critical) {
                throw new PictureException("is damaged (a checksum is wrong); save it again");
            }
        } while (type != PNG_END);
    }

    private void walkJpeg() throws IOException {
        for (int marker = nextMarker(); marker != JPEG_END; marker = nextMarker()) {
            int length = in.readUnsignedShort() - 2;
            boolean frameHeader =
                    marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
            if (frameHeader) {
                in.skipNBytes(1);
                int height = in.readUnsignedShort();
                checkSize(in.readUnsignedShort(), height);
                length -= 5;
            }
            in.skipNBytes(length);
        }
    }

    /** Steps over scan data, in which 0xff is followed only by 0, by itself, or by a restart marker. */
    private int nextMarker() throws IOException {
        int before = 0;
        while (true) {
            int next = in.readUnsignedByte();
            if (before == 0xff && next != 0 && next != 0xff && (next < 0xd0 || next > 0xd7)) {
                return next;
            }
            before = next;
        }
    }

    static void checkSize(long width, long height) throws PictureException {
        int limit = PictureFiles.LARGEST_SIDE;
        if (width > limit || height > limit) {
            throw new PictureException(
                    "is " + width + " x " + height + " pixels; the limit for a picture is " + limit + " x " + limit);
        }
    }
}
