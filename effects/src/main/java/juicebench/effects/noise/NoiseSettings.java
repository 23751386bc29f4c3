package juicebench.effects.noise;

/**
 * Layers of simplex noise, each finer and fainter than the last.
 *
 * @param period the size of the largest features, in the units the noise is read in
 * @param octaves the number of layers
 * @param persistence each layer's share of the one before
 * @param lacunarity how many times finer each layer is than the one before
 */
public record NoiseSettings(double period, int octaves, double persistence, double lacunarity) {
    public NoiseSettings {
        if (!(period > 0) || !(lacunarity > 0) || !(persistence >= 0) || octaves < 1) {
            throw new IllegalArgumentException(
                    "Noise needs a period and a lacunarity above 0, a persistence of 0 or more, and at least 1 octave");
        }
    }

    /** With Godot's default persistence, 0.5, and lacunarity, 2. */
    public NoiseSettings(double period, int octaves) {
        this(period, octaves, 0.5, 2);
    }
}
