package juicebench.shaders.gl.item;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.DrawLock;
import juicebench.shaders.picture.Bitmap;

/** Fills small turned sprites on the processor, by OpenGL's rule: a pixel takes the texel under its middle. */
final class CpuRasteriser implements AutoCloseable {
    // Fine enough that a corner is off by less than the 1/256 of a pixel to which OpenGL rounds it.
    private static final int TURNS = 16_384;
    private static final float[] SINES = sines();
    // Each band looks at every sprite.
    private static final int MOST_BANDS = 8;
    private static final int SPRITES_AT_A_TIME = 8192;

    private final int width;
    private final int height;
    private final int[] pixels;
    private final Texture texture;

    CpuRasteriser(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        texture = new Texture(width, height);
    }

    boolean fits(Target target) {
        return target.width() == width && target.height() == height;
    }

    /** Fills some of the rows, which are clear, with the sprites from {@code first} up to {@code end}. */
    @FunctionalInterface
    interface Filler {
        void fill(int first, int end, int[] pixels, int width, int firstRow, int endRow);
    }

    /** Gives each band to {@code filler}, on a core of its own. The texture is premultiplied. */
    Texture paint(int sprites, Filler filler) {
        int bands = Math.min(MOST_BANDS, Runtime.getRuntime().availableProcessors());
        BooleanSupplier cancelled = Cancellation.ofThisThread();
        DrawLock.without(() -> IntStream.range(0, bands).parallel().forEach(band -> {
            int firstRow = height * band / bands;
            int endRow = height * (band + 1) / bands;
            Arrays.fill(pixels, firstRow * width, endRow * width, 0);
            for (int first = 0; first < sprites && !cancelled.getAsBoolean(); first += SPRITES_AT_A_TIME) {
                filler.fill(first, Math.min(sprites, first + SPRITES_AT_A_TIME), pixels, width, firstRow, endRow);
            }
        }));
        Cancellation.check();
        texture.replace(pixels);
        return texture;
    }

    /** Some of the rows. */
    final class Band {
        private final int firstRow;
        private final int endRow;
        private final int columns;
        private final int rows;
        private final int[] texels;

        Band(Bitmap picture, int[] premultiplied, int firstRow, int endRow) {
            this.firstRow = firstRow;
            this.endRow = endRow;
            columns = picture.width();
            rows = picture.height();
            texels = premultiplied;
        }

        void fill(float x, float y, float degrees, float scale, int tint) {
            int turn = (int) ((degrees + 360) * (TURNS / 360f) + 0.5f);
            float sin = SINES[turn & (TURNS - 1)];
            float cos = SINES[(turn + TURNS / 4) & (TURNS - 1)];
            // The sines of the first half turn are those of any turn, without their sign.
            float upright = SINES[(turn + TURNS / 4) & (TURNS / 2 - 1)] * scale / 2;
            float sideways = SINES[turn & (TURNS / 2 - 1)] * scale / 2;
            float reachY = columns * sideways + rows * upright;
            int top = Math.max(firstRow, (int) (y - reachY + 0.5f));
            int bottom = Math.min(endRow, (int) (y + reachY + 0.5f));
            if (top >= bottom) {
                return;
            }
            float reachX = columns * upright + rows * sideways;
            int left = Math.max(0, (int) (x - reachX + 0.5f));
            int right = Math.min(width, (int) (x + reachX + 0.5f));
            float along = cos / scale;
            float across = sin / scale;
            int ink = tint >>> 24 == 0xff ? tint : Bitmap.premultiplied(tint);
            for (int row = top; row < bottom; row++) {
                float u = columns / 2f + (left + 0.5f - x) * along + (row + 0.5f - y) * across;
                float v = rows / 2f - (left + 0.5f - x) * across + (row + 0.5f - y) * along;
                for (int column = left; column < right; column++, u += along, v -= across) {
                    int texel = u >= 0 && v >= 0 && u < columns && v < rows ? texels[((int) v) * columns + (int) u] : 0;
                    if (texel != 0) {
                        int colour = texel == 0xffffffff ? ink : times(texel, ink);
                        int at = row * width + column;
                        pixels[at] = colour >>> 24 == 0xff
                                ? colour
                                : colour + times(pixels[at], (~colour >>> 24) * 0x01010101);
                    }
                }
            }
        }
    }

    private static int times(int one, int other) {
        int product = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            // Divides by 255, rounding to the nearest.
            int wide = ((one >>> shift) & 0xff) * ((other >>> shift) & 0xff) + 128;
            product |= ((wide + (wide >> 8)) >> 8) << shift;
        }
        return product;
    }

    private static float[] sines() {
        float[] sines = new float[TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            sines[turn] = (float) StrictMath.sin(2 * Math.PI * turn / TURNS);
        }
        return sines;
    }

    @Override
    public void close() {
        texture.close();
    }
}
