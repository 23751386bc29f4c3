package juicebench.effects.noise;

import de.articdive.jnoise.generators.noisegen.opensimplex.FastSimplexNoiseGenerator;

/**
 * A square of noise that tiles without a seam, like Godot 3's seamless NoiseTexture. Each axis is bent into a circle
 * through four-dimensional noise, so each edge meets its opposite.
 */
public final class NoiseTexture implements NoiseField {
    // Fitted so that 512 texels, period 64 and 6 octaves give Godot's deviation of 0.074 and half-width of 27 texels.
    private static final double FREQUENCY = 0.58;
    private static final double GAIN = 0.93;
    private static final double SAMPLES_PER_PERIOD = 2;
    private static final FastSimplexNoiseGenerator SIMPLEX =
            FastSimplexNoiseGenerator.newBuilder().build();

    private final int size;
    private final float[] levels;

    /** Generates {@code size} by {@code size} texels. The period in {@code settings} is in texels. */
    public NoiseTexture(long seed, NoiseSettings settings, int size) {
        if (size < 1) {
            throw new IllegalArgumentException("A noise texture needs a size of 1 or more, not " + size);
        }
        this.size = size;
        levels = new float[size * size];
        double weights = 0;
        double weight = 1;
        double period = settings.period();
        for (int octave = 0; octave < settings.octaves(); octave++) {
            float[] layer = layer(WhiteNoise.branch(seed, octave), period);
            for (int i = 0; i < levels.length; i++) {
                levels[i] += (float) (weight * layer[i]);
            }
            weights += weight;
            weight *= settings.persistence();
            period /= settings.lacunarity();
        }
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (float) Math.max(0, Math.min(1, 0.5 + 0.5 * GAIN * levels[i] / weights));
        }
    }

    public int size() {
        return size;
    }

    /** One texel's level, within 0..1. Coordinates wrap. */
    public double texel(int x, int y) {
        return levels[Math.floorMod(y, size) * size + Math.floorMod(x, size)];
    }

    @Override
    public double at(double u, double v) {
        return texel((int) Math.floor(u % 1 * size), (int) Math.floor(v % 1 * size));
    }

    // A coarse layer changes little from texel to texel, so sampling it sparsely saves most of the work.
    private float[] layer(long seed, double period) {
        int samples = (int) Math.min(size, Math.max(16, Math.ceil(SAMPLES_PER_PERIOD * size / period)));
        double radius = FREQUENCY * size / period / (2 * Math.PI);
        double[] cos = new double[samples];
        double[] sin = new double[samples];
        // Off the origin, about which the lattice is symmetrical.
        double cosCentre = 64 * WhiteNoise.unit(seed, 0);
        double sinCentre = 64 * WhiteNoise.unit(seed, 1);
        double shift = 64 * WhiteNoise.unit(seed, 2);
        for (int i = 0; i < samples; i++) {
            cos[i] = cosCentre + radius * StrictMath.cos(2 * Math.PI * i / samples);
            sin[i] = sinCentre + radius * StrictMath.sin(2 * Math.PI * i / samples);
        }
        float[] grid = new float[samples * samples];
        for (int y = 0; y < samples; y++) {
            for (int x = 0; x < samples; x++) {
                grid[y * samples + x] =
                        (float) SIMPLEX.evaluateNoise(cos[x], sin[x], cos[y] + shift, sin[y] - shift, seed);
            }
        }
        return samples == size ? grid : stretchAndTranspose(stretchAndTranspose(grid, samples), samples);
    }

    /** Stretches each row to the full size along a Catmull-Rom spline. Done twice, it covers both axes. */
    private float[] stretchAndTranspose(float[] grid, int rowLength) {
        int rows = grid.length / rowLength;
        float[] stretched = new float[size * rows];
        for (int x = 0; x < size; x++) {
            int cell = (int) ((long) x * rowLength / size);
            float t = (float) x * rowLength / size - cell;
            int before = (cell + rowLength - 1) % rowLength;
            int next = (cell + 1) % rowLength;
            int after = (cell + 2) % rowLength;
            for (int row = 0; row < rows; row++) {
                float a = grid[row * rowLength + before];
                float b = grid[row * rowLength + cell];
                float c = grid[row * rowLength + next];
                float d = grid[row * rowLength + after];
                stretched[x * rows + row] =
                        b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
            }
        }
        return stretched;
    }
}
