package juicebench.scenes.demo.tree;

import java.nio.IntBuffer;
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

    /** The user's picture, or generated noise if that is {@link Bitmap#EMPTY}. */
    record Source(Bitmap picture, long seed, NoiseSettings settings) implements Assets.Recipe<SwayNoise> {
        @Override
        public SwayNoise make() {
            if (picture != Bitmap.EMPTY) {
                return of(picture);
            }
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
