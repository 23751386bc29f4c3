package juicebench.scenes.demo.tree;

import java.lang.ref.SoftReference;
import java.nio.IntBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import juicebench.effects.noise.NoiseField;
import juicebench.effects.noise.NoiseSettings;
import juicebench.effects.noise.NoiseTexture;
import juicebench.scenes.canvas.Assets;
import juicebench.shaders.picture.Bitmap;

/**
 * One of the two noises, as the shader reads it: the red channel of a picture.
 *
 * @param deviation the standard deviation of its levels
 */
public record SwayNoise(Bitmap bitmap, double deviation) implements NoiseField {
    /** Pushes by its average and no more. */
    static final SwayNoise FLAT = of(Bitmap.solid(0xff808080));

    private static final int SIZE = 512;
    private static final int MOST_SHARED = 8;
    // The window, its plots and its exports all ask for the same noise. The least recently used comes first.
    private static final Map<Source, SoftReference<SwayNoise>> SHARED = new LinkedHashMap<>(16, 0.75f, true);

    /** The user's picture, or generated noise if that is {@link Bitmap#EMPTY}. */
    record Source(Bitmap picture, long seed, NoiseSettings settings) implements Assets.Recipe<SwayNoise> {
        @Override
        public SwayNoise make() {
            if (picture != Bitmap.EMPTY) {
                return of(picture);
            }
            synchronized (SHARED) {
                Optional<SwayNoise> known =
                        Optional.ofNullable(SHARED.get(this)).map(SoftReference::get);
                if (known.isPresent()) {
                    return known.get();
                }
            }
            SwayNoise made = generate();
            synchronized (SHARED) {
                SHARED.put(this, new SoftReference<>(made));
                if (SHARED.size() > MOST_SHARED) {
                    SHARED.remove(SHARED.keySet().iterator().next());
                }
            }
            return made;
        }

        private SwayNoise generate() {
            NoiseTexture noise = new NoiseTexture(seed, settings, SIZE);
            return of(Bitmap.of(
                    SIZE, SIZE, (x, y) -> 0xff000000 | (0x010101 * (int) Math.round(255 * noise.texel(x, y)))));
        }
    }

    private static SwayNoise of(Bitmap bitmap) {
        IntBuffer pixels = bitmap.pixels();
        double sum = 0;
        double squares = 0;
        while (pixels.hasRemaining()) {
            double level = red(pixels.get());
            sum += level;
            squares += level * level;
        }
        double mean = sum / pixels.capacity();
        return new SwayNoise(bitmap, Math.sqrt(Math.max(0, squares / pixels.capacity() - mean * mean)));
    }

    @Override
    public double at(double u, double v) {
        return red(bitmap.pixel(wrap(u, bitmap.width()), wrap(v, bitmap.height())));
    }

    private static int wrap(double coordinate, int size) {
        return Math.floorMod((int) Math.floor(coordinate * size), size);
    }

    private static double red(int colour) {
        return ((colour >> 16) & 0xff) / 255.0;
    }
}
