package juicebench.effects.noise;

import de.articdive.jnoise.generators.noisegen.opensimplex.SuperSimplexNoiseGenerator;

/** Smooth noise over a plane, with the strength and feature size of Godot 3's OpenSimplexNoise. */
public final class SimplexNoise {
    // Fitted so that period 2 and 3 octaves give Godot's RMS of 0.241, and its correlation of 0.719 at distance 0.5.
    private static final double FREQUENCY = 0.57;
    private static final double GAIN = 0.885;
    private static final SuperSimplexNoiseGenerator SIMPLEX =
            SuperSimplexNoiseGenerator.newBuilder().build();

    private SimplexNoise() {}

    /** A value within -1..1. */
    public static double at(long seed, NoiseSettings settings, double x, double y) {
        double sum = 0;
        double weights = 0;
        double weight = 1;
        double frequency = FREQUENCY / settings.period();
        for (int octave = 0; octave < settings.octaves(); octave++) {
            sum += weight * SIMPLEX.evaluateNoise(x * frequency, y * frequency, WhiteNoise.branch(seed, octave));
            weights += weight;
            weight *= settings.persistence();
            frequency *= settings.lacunarity();
        }
        return GAIN * sum / weights;
    }
}
