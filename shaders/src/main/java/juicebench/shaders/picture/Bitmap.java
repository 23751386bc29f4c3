package juicebench.shaders.picture;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An unchanging picture. Pixels are 0xAARRGGBB with straight alpha, in rows from the top. */
public final class Bitmap {
    /** Stands in where there is no picture. */
    public static final Bitmap EMPTY = solid(0);

    /** A picture of more pixels is worth some trouble not to hold it twice. */
    static final int LARGE = 4096 * 4096;

    /** Makes so many whole rows of a picture. It may be asked for the same ones again. */
    @FunctionalInterface
    public interface Bands {
        Bitmap from(int top, int rows);
    }

    private final int width;
    private final int height;
    private final PixelStore store;
    // Where in that its first pixel is. A part has the pixels of a larger picture.
    private final int first;
    private final float @Nullable [] unbounded;

    /** Takes ownership of {@code pixels}. */
    public Bitmap(int width, int height, int[] pixels) {
        this(width, height, new PixelStore(width, pixels), 0, null);
    }

    private Bitmap(int width, int height, PixelStore store, int first, float @Nullable [] unbounded) {
        this.width = width;
        this.height = height;
        this.store = store;
        this.first = first;
        this.unbounded = unbounded;
    }

    /** Takes ownership of {@code rgba}, four numbers to a pixel. A shader reads them as they are, also beyond 0 and 1. */
    public static Bitmap unbounded(int width, int height, float[] rgba) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> packed(rgba[4 * i], rgba[4 * i + 1], rgba[4 * i + 2], rgba[4 * i + 3]));
        return new Bitmap(width, height, new PixelStore(width, pixels), 0, rgba);
    }

    /** The nearest 0xAARRGGBB. */
    public static int packed(float red, float green, float blue, float alpha) {
        return (level(alpha) << 24) | (level(red) << 16) | (level(green) << 8) | level(blue);
    }

    private static int level(float channel) {
        return Math.max(0, Math.min(255, Math.round(255 * channel)));
    }

    /** What {@link #unbounded} was given. */
    public Optional<FloatBuffer> exactChannels() {
        return Optional.ofNullable(unbounded).map(rgba -> FloatBuffer.wrap(rgba).asReadOnlyBuffer());
    }

    public boolean hasPixelsOf(Bitmap other) {
        return width == other.width
                && height == other.height
                && IntStream.range(0, height).allMatch(y -> Arrays.equals(row(y), other.row(y)));
    }

    /** A copy. */
    public int[] row(int y) {
        int[] row = new int[width];
        readRow(y, row, 0);
        return row;
    }

    public Bitmap recoloured(IntUnaryOperator change) {
        return inBands(width, height, (x, y) -> change.applyAsInt(pixel(x, y)));
    }

    /** The picture of this size that has this one's corner at the given place, and is clear elsewhere. */
    public Bitmap placedIn(int outerWidth, int outerHeight, int left, int top) {
        if (outerWidth == width && outerHeight == height && left == 0 && top == 0) {
            return this;
        }
        return of(
                outerWidth,
                outerHeight,
                (x, y) -> x < left || y < top || x - left >= width || y - top >= height ? 0 : pixel(x - left, y - top));
    }

    public static Bitmap of(int width, int height, IntBinaryOperator colourAt) {
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = colourAt.applyAsInt(x, y);
            }
        }
        return new Bitmap(width, height, pixels);
    }

    /** An outsize one is made a band at a time, and is {@linkplain #pack packed} from the start. Any other is one band. */
    public static Bitmap ofBands(int width, int height, Bands bands) {
        if (!isOutsize(width, height)) {
            return bands.from(0, height);
        }
        try {
            return new Bitmap(
                    width, height, new PixelStore(width, height, PackedPixels.of(width, height, bands)), 0, null);
        } catch (IOException noRoomOnDisk) {
            return bands.from(0, height);
        }
    }

    /** The same, by the pixel. */
    public static Bitmap inBands(int width, int height, IntBinaryOperator colourAt) {
        return ofBands(width, height, (top, rows) -> of(width, rows, (x, y) -> colourAt.applyAsInt(x, top + y)));
    }

    /** Of pixels that a decoder still holds, so that a large picture is not in memory twice. */
    static Bitmap decoded(int width, int height, IntBinaryOperator colourAt) {
        return width * height > LARGE ? inBands(width, height, colourAt) : of(width, height, colourAt);
    }

    /** One pixel. */
    public static Bitmap solid(int colour) {
        return new Bitmap(1, 1, new int[] {colour});
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int pixel(int x, int y) {
        return store.at(startOf(y) + Objects.checkIndex(x, width));
    }

    /** Puts a row into {@code row} from {@code start} on. */
    public void readRow(int y, int[] row, int start) {
        store.read(startOf(y), row, start, width);
    }

    private int startOf(int y) {
        return first + Objects.checkIndex(y, height) * store.width();
    }

    /** Its own rows and nothing else, which for a part or a packed picture takes a copy. */
    private int[] endToEnd() {
        int[] pixels = store.plain();
        if (pixels != null && pixels.length == width * height) {
            return pixels;
        }
        int[] own = new int[width * height];
        for (int y = 0; y < height; y++) {
            readRow(y, own, y * width);
        }
        return own;
    }

    public IntBuffer pixels() {
        return IntBuffer.wrap(endToEnd()).asReadOnlyBuffer();
    }

    /** For finishing a picture that no one else has yet, without a second copy of it. */
    int[] ownPixels() {
        return Objects.requireNonNull(store.plain());
    }

    public boolean isLarge() {
        return width * height > LARGE;
    }

    /** Whether a frame is larger than a 4K screen, and so is better not held whole. */
    public static boolean isOutsize(int width, int height) {
        return (long) width * height > 3840 * 2160;
    }

    public boolean isPacked() {
        return store.plain() == null;
    }

    /** Moves its pixels out of memory, so that they are slower to read. It heeds the thread's cancellation. */
    public void pack() {
        if (store.pack()) {
            // Java gives memory back only after a full collection.
            System.gc();
        }
    }

    /** The part from this corner on. */
    public Bitmap cropped(int left, int top, int partWidth, int partHeight) {
        return partWidth == width && partHeight == height
                ? this
                : of(partWidth, partHeight, (x, y) -> pixel(left + x, top + y));
    }

    /** The same without a copy, so that it takes no memory but keeps all of this picture's. */
    public Bitmap part(int left, int top, int partWidth, int partHeight) {
        Objects.checkFromIndexSize(left, partWidth, width);
        Objects.checkFromIndexSize(top, partHeight, height);
        return partWidth == width && partHeight == height
                ? this
                : new Bitmap(partWidth, partHeight, store, startOf(top) + left, null);
    }

    /** The next mipmap, as Godot makes it: the mean of each four pixels, with an odd last row or column left out. */
    public Bitmap halved() {
        int right = Math.min(1, width - 1);
        int below = height > 1 ? store.width() : 0;
        return inBands(Math.max(1, width / 2), Math.max(1, height / 2), (x, y) -> {
            int at = startOf(2 * y) + 2 * x;
            return mean(store.at(at), store.at(at + right), store.at(at + below), store.at(at + below + right));
        });
    }

    private static int mean(int a, int b, int c, int d) {
        int mean = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int sum = ((a >> shift) & 0xff) + ((b >> shift) & 0xff) + ((c >> shift) & 0xff) + ((d >> shift) & 0xff);
            mean |= ((sum + 2) / 4) << shift;
        }
        return mean;
    }

    /** Each pixel as a square of {@code factor} pixels. */
    public Bitmap enlarged(int factor) {
        return factor == 1 ? this : inBands(width * factor, height * factor, (x, y) -> pixel(x / factor, y / factor));
    }

    /** The pictures in rows of {@code columns}, edge to edge. What a smaller one leaves of its row is transparent. */
    public static Bitmap tiled(List<Bitmap> pictures, int columns) {
        if (pictures.size() == 1) {
            return pictures.get(0);
        }
        int[] lefts = new int[pictures.size()];
        int[] tops = new int[pictures.size()];
        int right = 0;
        int bottom = 0;
        for (int i = 0; i < pictures.size(); i++) {
            boolean startsRow = i % columns == 0;
            lefts[i] = startsRow ? 0 : lefts[i - 1] + pictures.get(i - 1).width;
            tops[i] = startsRow ? bottom : tops[i - 1];
            right = Math.max(right, lefts[i] + pictures.get(i).width);
            bottom = Math.max(bottom, tops[i] + pictures.get(i).height);
        }
        int width = right;
        return ofBands(width, bottom, (top, rows) -> {
            int[] band = new int[width * rows];
            for (int i = 0; i < pictures.size(); i++) {
                Bitmap tile = pictures.get(i);
                for (int y = Math.max(top, tops[i]); y < Math.min(top + rows, tops[i] + tile.height); y++) {
                    tile.readRow(y - tops[i], band, (y - top) * width + lefts[i]);
                }
            }
            return new Bitmap(width, rows, band);
        });
    }

    /** Resampled smoothly, without the dark fringe that transparent pixels would otherwise leave. */
    public Bitmap resized(int newWidth, int newHeight) {
        return newWidth == width && newHeight == height ? this : Resampler.resized(this, newWidth, newHeight);
    }

    /** The colour times its alpha. */
    public static int premultiplied(int colour) {
        int alpha = colour >>> 24;
        int scaled = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            scaled |= ((((colour >> shift) & 0xff) * alpha + 127) / 255) << shift;
        }
        return scaled;
    }
}
