package juicebench.scenes.godot.noise;

import java.util.List;
import java.util.Optional;
import juicebench.scenes.param.ValueLookup;

/** A FastNoiseLite with its fractal and its warp. It is for one thread. */
public final class FastNoise {
    private final boolean solid;
    private final NoisePattern pattern;
    private final Optional<DomainWarp> warp;
    private final List<Double> offset;
    private final String fractal;
    private final int seed;
    private final int octaves;
    private final float frequency;
    private final float lacunarity;
    private final float gain;
    private final float weighting;
    private final float pingPong;
    private final float[] point = new float[3];

    /** {@code values} are those of {@link NoiseParams}. A {@code solid} one is a slice through the noise in space. */
    public FastNoise(ValueLookup values, boolean solid) {
        this.solid = solid;
        pattern = new NoisePattern(values, solid);
        warp = values.get(NoiseParams.WARP) ? Optional.of(new DomainWarp(values, solid)) : Optional.empty();
        offset = values.get(NoiseParams.OFFSET);
        fractal = values.get(NoiseParams.FRACTAL);
        seed = values.get(NoiseParams.SEED);
        octaves = fractal.equals("none") ? 1 : values.get(NoiseParams.OCTAVES);
        frequency = values.get(NoiseParams.FREQUENCY).floatValue();
        lacunarity = values.get(NoiseParams.LACUNARITY).floatValue();
        gain = values.get(NoiseParams.GAIN).floatValue();
        weighting = values.get(NoiseParams.WEIGHT).floatValue();
        pingPong = values.get(NoiseParams.PING_PONG).floatValue();
    }

    /** About -1 to 1. Only a solid one heeds {@code z}. */
    public float at(float x, float y, float z) {
        point[0] = x + offset.get(0).floatValue();
        point[1] = y + offset.get(1).floatValue();
        point[2] = solid ? z + offset.get(2).floatValue() : 0;
        if (warp.isPresent()) {
            warp.get().move(point);
        }
        scale(frequency);
        if (pattern.isSimplex()) {
            SimplexCorners.skew(point, solid);
        }
        float sum = 0;
        float strength = DomainWarp.firstShare(octaves, gain);
        for (int octave = 0; octave < octaves; octave++) {
            float noise = pattern.at(seed + octave, point);
            // From 0 to 1. With weighting, the next octave is weaker where this is low.
            float height;
            if (fractal.equals("ridged")) {
                height = 1 - Math.abs(noise);
                noise = 2 * height - 1;
            } else if (fractal.equals("ping_pong")) {
                float swing = (noise + 1) * pingPong % 2;
                height = swing < 1 ? swing : 2 - swing;
                noise = 2 * height - 1;
            } else {
                height = (solid ? noise + 1 : Math.min(noise + 1, 2)) * 0.5f;
            }
            sum += noise * strength;
            strength = strength * Lattice.lerp(1, height, weighting) * gain;
            scale(lacunarity);
        }
        return sum;
    }

    private void scale(float factor) {
        for (int axis = 0; axis < 3; axis++) {
            point[axis] *= factor;
        }
    }
}
