package juicebench.scenes.godot.noise;

import juicebench.scenes.param.ValueLookup;

/** Pushes a point about before the noise is read there. It is for one thread. */
final class DomainWarp {
    private final boolean solid;
    private final int seed;
    private final boolean onGrid;
    private final boolean progressive;
    private final int octaves;
    private final float amplitude;
    private final float frequency;
    private final float lacunarity;
    private final float gain;
    private final float stretch;
    private final SimplexCorners.Sum pushes;
    private final float[] from = new float[3];
    private final float[] scaled = new float[3];
    private final float[] push = new float[3];
    private final float[] corners = new float[8];

    DomainWarp(ValueLookup values, boolean solid) {
        this.solid = solid;
        boolean reduced = NoiseParams.WARP_TYPE.is("simplex_reduced").test(values);
        seed = values.get(NoiseParams.SEED);
        onGrid = NoiseParams.WARP_TYPE.is("basic_grid").test(values);
        progressive = NoiseParams.WARP_FRACTAL.is("progressive").test(values);
        octaves = NoiseParams.WARP_FRACTAL.is("none").test(values) ? 1 : values.get(NoiseParams.WARP_OCTAVES);
        gain = values.get(NoiseParams.WARP_GAIN).floatValue();
        amplitude = values.get(NoiseParams.WARP_AMPLITUDE).floatValue()
                * firstShare(values.get(NoiseParams.WARP_OCTAVES), gain);
        frequency = values.get(NoiseParams.WARP_FREQUENCY).floatValue();
        lacunarity = values.get(NoiseParams.WARP_LACUNARITY).floatValue();
        stretch = onGrid ? 1 : reduced ? (solid ? 7.716049f : 16) : (solid ? 32.694283f : 38.283688f);
        pushes = (weight, hash, x, y, z) -> {
            float[] direction = Lattice.direction(reduced ? hash : hash >> (solid ? 6 : 7), solid);
            float length = reduced ? 1 : Lattice.slope(hash, solid, x, y, z);
            for (int axis = 0; axis < 3; axis++) {
                push[axis] += weight * (length * direction[axis]);
            }
        };
    }

    /** The first octave's strength, such that all of them add up to 1. */
    static float firstShare(int octaves, float gain) {
        float total = 1;
        float strength = 1;
        for (int octave = 1; octave < octaves; octave++) {
            strength *= Math.abs(gain);
            total += strength;
        }
        return 1 / total;
    }

    void move(float[] point) {
        float reach = amplitude;
        float fineness = frequency;
        for (int octave = 0; octave < octaves; octave++) {
            if (octave == 0 || progressive) {
                System.arraycopy(point, 0, from, 0, 3);
                if (!onGrid) {
                    SimplexCorners.skew(from, solid);
                }
            }
            findPush(seed + octave, fineness);
            for (int axis = 0; axis < 3; axis++) {
                point[axis] += push[axis] * (reach * stretch);
            }
            reach *= gain;
            fineness *= lacunarity;
        }
    }

    private void findPush(int own, float fineness) {
        for (int axis = 0; axis < 3; axis++) {
            scaled[axis] = from[axis] * fineness;
            push[axis] = 0;
        }
        if (onGrid) {
            int count = solid ? 8 : 4;
            for (int axis = 0; axis < (solid ? 3 : 2); axis++) {
                for (int corner = 0; corner < count; corner++) {
                    corners[corner] = Lattice.direction(
                            Lattice.hash(
                                    own,
                                    Lattice.floor(scaled[0]) + (corner & 1),
                                    Lattice.floor(scaled[1]) + ((corner >> 1) & 1),
                                    Lattice.floor(scaled[2]) + (corner >> 2)),
                            solid)[axis];
                }
                push[axis] = NoisePattern.eased(corners, scaled, count, false);
            }
        } else if (solid) {
            SimplexCorners.ofCubes(own, own + SimplexCorners.SECOND_GRID, scaled, pushes);
        } else {
            SimplexCorners.ofTriangle(own, scaled[0], scaled[1], pushes);
        }
    }
}
