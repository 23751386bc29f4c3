package juicebench.shaders.picture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import juicebench.shaders.gl.context.Cancellation;
import org.jspecify.annotations.Nullable;

/** A picture's pixels in a temporary file, as compressed tiles. The tiles last read stay unpacked. Any thread may read. */
final class PackedPixels {
    private static final int SIDE = 128;
    private static final int TILE_BYTES = SIDE * SIDE * Integer.BYTES;
    // A prime, and more than two rows of tiles, so that neither a row nor a column pushes itself out.
    private static final int KEPT_TILES = 131;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Tile(int number, int[] pixels) {}

    private final int width;
    private final int height;
    private final int columns;
    private final SwapFile file;
    // Where each tile starts in it, and where the last one ends.
    private final int[] starts;
    private final AtomicReferenceArray<@Nullable Tile> kept = new AtomicReferenceArray<>(KEPT_TILES);

    private PackedPixels(int width, int height, SwapFile file) {
        this.file = file;
        this.width = width;
        this.height = height;
        columns = (width + SIDE - 1) / SIDE;
        starts = new int[columns * ((height + SIDE - 1) / SIDE) + 1];
    }

    static PackedPixels of(int width, int height, Bitmap.Bands bands) throws IOException {
        SwapFile file = new SwapFile();
        try {
            PackedPixels packed = new PackedPixels(width, height, file);
            packed.write(bands);
            return packed;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    private void write(Bitmap.Bands bands) throws IOException {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            ByteBuffer room = ByteBuffer.allocate(2 * TILE_BYTES);
            Bitmap band = Bitmap.EMPTY;
            for (int number = 0; number < starts.length - 1; number++) {
                Cancellation.check();
                if (number % columns == 0) {
                    int top = number / columns * SIDE;
                    band = bands.from(top, Math.min(SIDE, height - top));
                }
                deflater.reset();
                // A photograph's tiles would take long and hardly shrink.
                boolean pays = starts[number] <= (number + columns) * (TILE_BYTES / 4);
                deflater.setLevel(pays ? Deflater.BEST_SPEED : Deflater.NO_COMPRESSION);
                deflater.setInput(cut(band, number % columns * SIDE));
                deflater.finish();
                room.clear();
                while (!deflater.finished()) {
                    deflater.deflate(room);
                }
                starts[number + 1] = starts[number] + room.position();
                file.write(room.flip(), starts[number]);
            }
        } finally {
            deflater.end();
        }
    }

    private ByteBuffer cut(Bitmap band, int left) {
        Bitmap part = band.part(left, 0, Math.min(SIDE, width - left), band.height());
        ByteBuffer tile = emptyTile();
        int[] row = new int[SIDE];
        for (int y = 0; y < part.height(); y++) {
            part.readRow(y, row, 0);
            tile.asIntBuffer().put(y * SIDE, row);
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
        // Most who read rows go through once, from the top.
        if (index + count == width * height) {
            IntStream.range(0, KEPT_TILES).forEach(slot -> kept.set(slot, null));
        }
    }

    private int[] tileAt(int x, int y) {
        int number = y / SIDE * columns + x / SIDE;
        Tile tile = kept.get(number % KEPT_TILES);
        if (tile == null || tile.number() != number) {
            tile = new Tile(number, unpack(file.read(starts[number], starts[number + 1] - starts[number])));
            kept.set(number % KEPT_TILES, tile);
        }
        return tile.pixels();
    }

    private static int[] unpack(ByteBuffer packed) {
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
