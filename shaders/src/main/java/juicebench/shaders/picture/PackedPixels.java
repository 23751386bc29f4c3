package juicebench.shaders.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** A picture's pixels in compressed tiles. The tiles last read stay unpacked. Any thread may read. */
final class PackedPixels {
    private static final int SIDE = 64;
    private static final int TILE_BYTES = SIDE * SIDE * Integer.BYTES;
    // A prime, and more than two rows of tiles, so that neither a row nor a column pushes itself out.
    private static final int KEPT_TILES = 263;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Tile(int number, int[] pixels) {}

    private final int width;
    private final int columns;
    private final byte[][] tiles;
    private final AtomicReferenceArray<@Nullable Tile> kept = new AtomicReferenceArray<>(KEPT_TILES);

    private PackedPixels(int width, int height) {
        this.width = width;
        columns = (width + SIDE - 1) / SIDE;
        tiles = new byte[columns * ((height + SIDE - 1) / SIDE)][];
    }

    /** Empty if they would take more than a quarter of their room, as a photograph's do. {@code between} may throw. */
    static Optional<PackedPixels> of(int[] pixels, int width, Runnable between) {
        PackedPixels packed = new PackedPixels(width, pixels.length / width);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            byte[] room = new byte[2 * TILE_BYTES];
            long left = pixels.length * (long) Integer.BYTES / 4;
            for (int number = 0; number < packed.tiles.length && left >= 0; number++) {
                between.run();
                deflater.reset();
                deflater.setInput(packed.cut(pixels, number));
                deflater.finish();
                packed.tiles[number] = Arrays.copyOf(room, deflater.deflate(room));
                left -= packed.tiles[number].length;
            }
            return left >= 0 ? Optional.of(packed) : Optional.empty();
        } finally {
            deflater.end();
        }
    }

    private ByteBuffer cut(int[] pixels, int number) {
        int left = number % columns * SIDE;
        int top = number / columns * SIDE;
        ByteBuffer tile = emptyTile();
        for (int y = 0; y < Math.min(SIDE, pixels.length / width - top); y++) {
            tile.asIntBuffer().put(y * SIDE, pixels, (top + y) * width + left, Math.min(SIDE, width - left));
        }
        return tile;
    }

    /** {@code index} counts along the rows. */
    int at(int index) {
        int x = index % width;
        int y = index / width;
        return tileAt(x, y)[y % SIDE * SIDE + x % SIDE];
    }

    /** So many pixels of one row. */
    void read(int index, int[] into, int start, int count) {
        int y = index / width;
        for (int done = 0; done < count; ) {
            int x = index % width + done;
            int run = Math.min(count - done, SIDE - x % SIDE);
            System.arraycopy(tileAt(x, y), y % SIDE * SIDE + x % SIDE, into, start + done, run);
            done += run;
        }
    }

    private int[] tileAt(int x, int y) {
        int number = y / SIDE * columns + x / SIDE;
        Tile tile = kept.get(number % KEPT_TILES);
        if (tile == null || tile.number() != number) {
            tile = new Tile(number, unpack(tiles[number]));
            kept.set(number % KEPT_TILES, tile);
        }
        return tile.pixels();
    }

    private static int[] unpack(byte[] packed) {
        Inflater inflater = new Inflater(true);
        try {
            ByteBuffer tile = emptyTile();
            inflater.setInput(packed);
            inflater.inflate(tile);
            int[] pixels = new int[SIDE * SIDE];
            tile.rewind().asIntBuffer().get(pixels);
            return pixels;
        } catch (DataFormatException e) {
            throw new IllegalStateException(e);
        } finally {
            inflater.end();
        }
    }

    private static ByteBuffer emptyTile() {
        return ByteBuffer.allocate(TILE_BYTES).order(ByteOrder.nativeOrder());
    }
}
