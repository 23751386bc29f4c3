package juicebench.app.subject;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;

/** Writes Aseprite files for the tests, by the published format. */
public final class AsepriteBuilder {
    public static final int VISIBLE = 1;
    public static final int BACKGROUND = 8;
    public static final int REFERENCE = 64;

    private final int width;
    private final int height;
    private final int bits;
    private final List<Integer> millis = new ArrayList<>();
    private final List<List<byte[]>> chunks = new ArrayList<>();
    private int flags = 1;

    public AsepriteBuilder(int width, int height, int bits) {
        this.width = width;
        this.height = height;
        this.bits = bits;
    }

    public AsepriteBuilder groupsBlend() {
        flags |= 2;
        return this;
    }

    /** What follows goes into it. */
    public AsepriteBuilder frame(int duration) {
        millis.add(duration);
        chunks.add(new ArrayList<>());
        return this;
    }

    public AsepriteBuilder layer(String name) {
        return layer(name, VISIBLE, 0, 0, 0, 255);
    }

    /** {@code kind} is 0 for pixels, 1 for a group and 2 for tiles. */
    public AsepriteBuilder layer(String name, int own, int kind, int level, int mode, int opacity) {
        return chunk(
                0x2004,
                words(own, kind, level, 0, 0, mode),
                new byte[] {(byte) opacity, 0, 0, 0},
                text(name),
                new byte[kind == 2 ? 4 : 0]);
    }

    /** Pixels are 0xAARRGGBB, or for grey 0xAAVV, or an index. */
    public AsepriteBuilder cel(int layer, int x, int y, int across, int... pixels) {
        return cel(layer, x, y, 0, across, true, pixels);
    }

    public AsepriteBuilder cel(int layer, int x, int y, int order, int across, boolean finished, int... pixels) {
        return chunk(
                0x2005,
                celHead(layer, x, y, 2, order),
                words(across, pixels.length / across),
                packed(stored(pixels), finished));
    }

    /** It claims a size, and has no pixels. */
    public AsepriteBuilder hollowCel(int layer, int side) {
        return chunk(0x2005, celHead(layer, 0, 0, 2, 0), words(side, side));
    }

    public AsepriteBuilder linked(int layer, int x, int y, int frame) {
        return chunk(0x2005, celHead(layer, x, y, 1, 0), words(frame));
    }

    /** Its first tile is the empty one. */
    public AsepriteBuilder tileset(int side, int... pixels) {
        byte[] data = packed(stored(pixels), true);
        return chunk(
                0x2023,
                numbers(0, 6, pixels.length / side / side),
                words(side, side, 1),
                new byte[14],
                text("Tiles"),
                numbers(data.length),
                data);
    }

    /** From the top, the bits of a tile flip x, flip y and swap the axes. */
    public AsepriteBuilder tiles(int layer, int across, int... tiles) {
        return chunk(
                0x2005,
                celHead(layer, 0, 0, 3, 0),
                words(across, tiles.length / across, 32),
                numbers(0x1fffffff, 1 << 31, 1 << 30, 1 << 29),
                new byte[10],
                packed(numbers(tiles), true));
    }

    public AsepriteBuilder palette(int... colours) {
        return chunk(
                0x2019,
                numbers(colours.length, 0, colours.length - 1, 0, 0),
                joined(IntStream.of(colours)
                        .mapToObj(colour -> joined(words(0), rgba(colour)))
                        .toArray(byte[][]::new)));
    }

    /** {@code direction} is forward, reverse, ping-pong or ping-pong in reverse. */
    public AsepriteBuilder tag(String name, int from, int to, int direction, int repeats) {
        return chunk(
                0x2018,
                words(1),
                new byte[8],
                words(from, to),
                new byte[] {(byte) direction},
                words(repeats),
                new byte[10],
                text(name));
    }

    public byte[] bytes() {
        byte[] frames = joined(IntStream.range(0, millis.size())
                .mapToObj(frame -> {
                    byte[] body = joined(chunks.get(frame).toArray(byte[][]::new));
                    return joined(
                            numbers(16 + body.length),
                            words(0xf1fa, 0xffff, millis.get(frame), 0),
                            numbers(chunks.get(frame).size()),
                            body);
                })
                .map(frame -> frame.length > 16
                        ? frame
                        : joined(Arrays.copyOf(frame, 6), words(0), Arrays.copyOfRange(frame, 8, 16)))
                .toArray(byte[][]::new));
        return joined(
                Arrays.copyOf(
                        joined(
                                numbers(128 + frames.length),
                                words(0xa5e0, millis.size(), width, height, bits),
                                numbers(flags),
                                words(100)),
                        128),
                frames);
    }

    public Path write(Path file) throws IOException {
        return Files.write(file, bytes());
    }

    private AsepriteBuilder chunk(int type, byte[]... parts) {
        byte[] body = joined(parts);
        chunks.get(chunks.size() - 1).add(joined(numbers(6 + body.length), words(type), body));
        return this;
    }

    private static byte[] celHead(int layer, int x, int y, int kind, int order) {
        return joined(words(layer, x, y), new byte[] {(byte) 255}, words(kind, order), new byte[5]);
    }

    private byte[] stored(int... pixels) {
        return joined(IntStream.of(pixels)
                .mapToObj(pixel -> bits == 32 ? rgba(pixel) : Arrays.copyOf(words(pixel), bits / 8))
                .toArray(byte[][]::new));
    }

    private static byte[] packed(byte[] raw, boolean finished) {
        Deflater deflater = new Deflater();
        deflater.setInput(raw);
        if (finished) {
            deflater.finish();
        }
        byte[] out = new byte[raw.length + 1024];
        int length = deflater.deflate(out, 0, out.length, Deflater.SYNC_FLUSH);
        deflater.end();
        return Arrays.copyOf(out, length);
    }

    private static byte[] rgba(int colour) {
        return numbers(Integer.reverseBytes(Integer.rotateLeft(colour, 8)));
    }

    private static byte[] text(String text) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        return joined(words(utf8.length), utf8);
    }

    private static byte[] words(int... words) {
        ByteBuffer out = ByteBuffer.allocate(2 * words.length).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(words).forEach(word -> out.putShort((short) word));
        return out.array();
    }

    private static byte[] numbers(int... numbers) {
        ByteBuffer out = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(numbers).forEach(out::putInt);
        return out.array();
    }

    private static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Stream.of(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}
