package juicebench.shaders.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.function.BiFunction;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes PNGs byte by byte from the specification, so that the decoder is checked against no other codec. */
final class PngBuilder {
    private static final int[][] ADAM7 = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final int width;
    private final int height;
    private final int depth;
    private final boolean interlaced;

    PngBuilder(int width, int height, int colourType, int depth, boolean interlaced) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        this.interlaced = interlaced;
        file.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) depth)
                        .put((byte) colourType)
                        .put(12, (byte) (interlaced ? 1 : 0))
                        .array());
    }

    void chunk(String type, byte[] data) {
        byte[] body = ByteBuffer.allocate(4 + data.length)
                .put(type.getBytes(UTF_8))
                .put(data)
                .array();
        CRC32 checksum = new CRC32();
        checksum.update(body);
        file.writeBytes(ByteBuffer.allocate(body.length + 8)
                .putInt(data.length)
                .put(body)
                .putInt((int) checksum.getValue())
                .array());
    }

    byte[] soFar() {
        return file.toByteArray();
    }

    byte[] finish(BiFunction<Integer, Integer, int[]> samples) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream rows = new DeflaterOutputStream(packed)) {
            for (int[] pass : interlaced ? ADAM7 : new int[][] {{0, 0, 1, 1}}) {
                for (int y = pass[1]; y < height && pass[0] < width; y += pass[3]) {
                    StringBuilder bits = new StringBuilder("00000000");
                    for (int x = pass[0]; x < width; x += pass[2]) {
                        for (int sample : samples.apply(x, y)) {
                            bits.append(Integer.toBinaryString(sample | (1 << depth))
                                    .substring(1));
                        }
                    }
                    bits.append("0000000");
                    for (int bit = 0; bit + 8 <= bits.length(); bit += 8) {
                        rows.write(Integer.parseInt(bits.substring(bit, bit + 8), 2));
                    }
                }
            }
        }
        chunk("IDAT", packed.toByteArray());
        chunk("IEND", new byte[0]);
        return soFar();
    }
}
