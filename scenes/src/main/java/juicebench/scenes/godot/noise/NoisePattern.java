package juicebench.scenes.godot.noise;

import juicebench.scenes.param.ValueLookup;

/** One octave of noise, of any of the six types. It is for one thread. */
final class NoisePattern {
    private final String type;
    private final boolean solid;
    private final int distance;
    private final int returns;
    private final float jitter;
    private final SimplexCorners.Sum slopes;
    private final float[] corners = new float[64];
    private float sum;

    NoisePattern(ValueLookup values, boolean solid) {
        this.solid = solid;
        type = values.get(NoiseParams.TYPE);
        distance = NoiseParams.DISTANCE.numberIn(values);
        returns = NoiseParams.RETURNS.numberIn(values);
        jitter = (solid ? 0.39614353f : 0.43701595f)
                * values.get(NoiseParams.JITTER).floatValue();
        slopes = (weight, hash, x, y, z) -> sum += weight * Lattice.stirredSlope(hash, solid, x, y, z);
    }

    boolean isSimplex() {
        return type.startsWith("simplex");
    }

    /** Each type has a factor that stretches it to about -1 to 1. */
    float at(int seed, float[] point) {
        sum = 0;
        return switch (type) {
            case "simplex" -> simplex(seed, point) * (solid ? 32.694283f : 99.83685f);
            case "simplex_smooth" -> smoothSimplex(seed, point) * (float) (solid ? 9.046026385 : 18.241961945);
            case "perlin" -> square(seed, point, true) * (float) (solid ? 0.964921415 : 1.424769110);
            case "value" -> square(seed, point, false);
            case "value_cubic" -> cubic(seed, point) / (solid ? 3.375f : 2.25f);
            default -> cellular(seed, point);
        };
    }

    private float simplex(int seed, float[] point) {
        if (solid) {
            SimplexCorners.ofCubes(seed, ~seed, point, slopes);
        } else {
            SimplexCorners.ofTriangle(seed, point[0], point[1], slopes);
        }
        return sum;
    }

    private float smoothSimplex(int seed, float[] point) {
        if (solid) {
            SimplexCorners.roundCubes(seed, point, slopes);
        } else {
            SimplexCorners.roundTriangle(seed, point[0], point[1], slopes);
        }
        return sum;
    }

    /** Eases between the corners of the square or the cube round the point. */
    private float square(int seed, float[] point, boolean sloped) {
        int count = solid ? 8 : 4;
        for (int corner = 0; corner < count; corner++) {
            int i = Lattice.floor(point[0]) + (corner & 1);
            int j = Lattice.floor(point[1]) + ((corner >> 1) & 1);
            int k = Lattice.floor(point[2]) + (corner >> 2);
            int hash = Lattice.hash(seed, i, j, k);
            corners[corner] = sloped
                    ? Lattice.stirredSlope(hash, solid, point[0] - i, point[1] - j, point[2] - k)
                    : Lattice.value(hash);
        }
        return eased(corners, point, count, sloped);
    }

    /** Along x first, and then along y and z. It uses up {@code corners}. */
    static float eased(float[] corners, float[] point, int count, boolean quintic) {
        int axis = 0;
        for (int left = count / 2; left > 0; left /= 2) {
            float t = point[axis] - Lattice.floor(point[axis]);
            float share = quintic ? t * t * t * (t * (t * 6 - 15) + 10) : t * t * (3 - 2 * t);
            for (int i = 0; i < left; i++) {
                corners[i] = Lattice.lerp(corners[2 * i], corners[2 * i + 1], share);
            }
            axis++;
        }
        return corners[0];
    }

    private float cubic(int seed, float[] point) {
        int count = solid ? 64 : 16;
        for (int corner = 0; corner < count; corner++) {
            corners[corner] = Lattice.value(Lattice.hash(
                    seed,
                    Lattice.floor(point[0]) + (corner & 3) - 1,
                    Lattice.floor(point[1]) + ((corner >> 2) & 3) - 1,
                    solid ? Lattice.floor(point[2]) + (corner >> 4) - 1 : 0));
        }
        int axis = 0;
        for (int left = count / 4; left > 0; left /= 4) {
            float t = point[axis] - Lattice.floor(point[axis]);
            for (int i = 0; i < left; i++) {
                float lead = corners[4 * i] - corners[4 * i + 1];
                float bend = corners[4 * i + 3] - corners[4 * i + 2] - lead;
                corners[i] = ((bend * t + (lead - bend)) * t + (corners[4 * i + 2] - corners[4 * i])) * t
                        + corners[4 * i + 1];
            }
            axis++;
        }
        return corners[0];
    }

    private float cellular(int seed, float[] point) {
        float nearest = Float.MAX_VALUE;
        float next = Float.MAX_VALUE;
        int owner = 0;
        int layers = solid ? 3 : 1;
        for (int cell = 0; cell < 9 * layers; cell++) {
            int i = Lattice.round(point[0]) + cell / (3 * layers) - 1;
            int j = Lattice.round(point[1]) + cell / layers % 3 - 1;
            int k = Lattice.round(point[2]) + cell % layers - layers / 2;
            int hash = Lattice.hash(seed, i, j, k);
            float[] stray = Lattice.direction(hash, solid);
            float far = distanceOf(
                    i - point[0] + stray[0] * jitter,
                    j - point[1] + stray[1] * jitter,
                    k - point[2] + stray[2] * jitter);
            next = Math.max(Math.min(next, far), nearest);
            owner = far < nearest ? hash : owner;
            nearest = Math.min(nearest, far);
        }
        float first = distance == 0 ? (float) Math.sqrt(nearest) : nearest;
        float second = distance == 0 ? (float) Math.sqrt(next) : next;
        return switch (returns) {
            case 0 -> Lattice.signed(owner);
            case 1 -> first - 1;
            case 2 -> second - 1;
            case 3 -> (second + first) * 0.5f - 1;
            case 4 -> second - first - 1;
            case 5 -> second * first * 0.5f - 1;
            default -> first / second - 1;
        };
    }

    /** Squared, by the axes, or for the hybrid the sum of both. */
    private float distanceOf(float x, float y, float z) {
        return (distance >= 2 ? Math.abs(x) + Math.abs(y) + Math.abs(z) : 0)
                + (distance == 2 ? 0 : x * x + y * y + z * z);
    }
}
