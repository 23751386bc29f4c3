package juicebench.effects.particles;

import java.util.Arrays;

/**
 * The curl of three gradient noises in 4D, with time as the fourth axis. A curl has no sinks, so particles swirl and
 * never gather. The gradients come from the rounding of large products, so all is in floats, in the shader's order.
 */
final class CurlField {
    // Counted in parts this small, the fraction of a number is its low bits, whatever its sign.
    private static final long PARTS = 1L << 40;
    private static final float MAGNIFY = 2365.9521f;
    // How far apart in time the three noises lie.
    private static final float APART = 1.7320508f * 2048.3333f;
    private static final int AXES = 4;
    private static final int CORNERS = 16;
    private static final int CELL_BITS = 12;

    private final float[] point = new float[AXES];

    // Neighbouring samples and particles share cells, and a cell's gradients cost far more than its blend.
    private final int[] keptCells = new int[AXES << CELL_BITS];
    private final float[] keptGradients = new float[CORNERS * keptCells.length];
    private double scale = Double.NaN;
    private float frequency;
    private float reach;

    CurlField() {
        Arrays.fill(keptCells, Integer.MIN_VALUE);
    }

    /** Its direction there and then, of length 1. {@code entry} is where the cache may have it. */
    Triple direction(Turbulence turbulence, Triple at, float time, CurlCache cache, long entry, Triple into) {
        if (scale != turbulence.scale()) {
            scale = turbulence.scale();
            frequency = (float) StrictMath.pow(scale, 0.25) * (4 / (float) StrictMath.pow(10, 0.25)) - 4;
        }
        reach = 0.001f + Math.max((float) turbulence.strength() - 1, 0) * 70;
        point[0] = (float) at.x * frequency + time * (float) turbulence.drift().x();
        point[1] = (float) at.y * frequency + time * (float) turbulence.drift().y();
        point[2] = (float) at.z * frequency + time * (float) turbulence.drift().z();
        point[3] = time * (float) turbulence.churn();
        long question = CurlCache.hash(0, reach);
        for (float coordinate : point) {
            question = CurlCache.hash(question, coordinate);
        }
        if (!cache.recall(entry, question, into)) {
            into.set(rise(-APART, 1) - rise(APART, 2), rise(0, 2) - rise(-APART, 0), rise(APART, 0) - rise(0, 1));
            cache.keep(entry, question, into);
        }
        return into.resize(1);
    }

    /** Of one of the three noises, along an axis. */
    private float rise(float later, int axis) {
        return noise(later, axis, reach) - noise(later, axis, -reach);
    }

    private float noise(float later, int axis, float aside) {
        float x = axis == 0 ? point[0] + aside : point[0];
        float y = axis == 1 ? point[1] + aside : point[1];
        float z = axis == 2 ? point[2] + aside : point[2];
        float w = point[3] + later;
        // The lattice lies askew, so that its rows do not show.
        float skew = dot(x * -0.1666667f, y * -0.1666667f, z * -0.1666667f, w * -0.5f);
        return onLattice(x + skew, y + skew, z + skew, dot(x * 0.5f, y * 0.5f, z * 0.5f, w * 0.5f));
    }

    /** Each corner of the cell slopes by its gradient, and counts the more the nearer it is. */
    private float onLattice(float x, float y, float z, float w) {
        int cellX = floor(x);
        int cellY = floor(y);
        int cellZ = floor(z);
        int cellW = floor(w);
        int at = gradientsOf(cellX, cellY, cellZ, cellW);
        float[] slopes = keptGradients;
        float inX = x - cellX;
        float inY = y - cellY;
        float inZ = z - cellZ;
        float inW = w - cellW;
        float fadeX = fade(inX);
        float fadeY = fade(inY);
        float fadeZ = fade(inZ);
        float fadeW = fade(inW);
        float sum = 0;
        for (int far = 0; far < 4; far++, at += 4 * AXES) {
            float fromZ = inZ - (far & 1);
            float fromW = inW - (far >> 1);
            float first = inX * slopes[at] + inY * slopes[at + 1] + fromZ * slopes[at + 2] + fromW * slopes[at + 3];
            float second =
                    (inX - 1) * slopes[at + 4] + inY * slopes[at + 5] + fromZ * slopes[at + 6] + fromW * slopes[at + 7];
            float third = inX * slopes[at + 8]
                    + (inY - 1) * slopes[at + 9]
                    + fromZ * slopes[at + 10]
                    + fromW * slopes[at + 11];
            float fourth = (inX - 1) * slopes[at + 12]
                    + (inY - 1) * slopes[at + 13]
                    + fromZ * slopes[at + 14]
                    + fromW * slopes[at + 15];
            float above = first + (second - first) * fadeX;
            float below = third + (fourth - third) * fadeX;
            sum += (above + (below - above) * fadeY)
                    * ((far & 1) == 0 ? 1 - fadeZ : fadeZ)
                    * (far < 2 ? 1 - fadeW : fadeW);
        }
        return sum;
    }

    /** Returns where they start among those that are kept. */
    private int gradientsOf(int x, int y, int z, int w) {
        int at = AXES * (((((x * 1021 + y) * 1021 + z) * 1021 + w) * 0x9e3779b1) >>> (Integer.SIZE - CELL_BITS));
        if (keptCells[at] != x || keptCells[at + 1] != y || keptCells[at + 2] != z || keptCells[at + 3] != w) {
            keptCells[at] = x;
            keptCells[at + 1] = y;
            keptCells[at + 2] = z;
            keptCells[at + 3] = w;
            for (int corner = 0; corner < CORNERS; corner++) {
                makeGradient(
                        x + (corner & 1),
                        y + (corner >> 1 & 1),
                        z + (corner >> 2 & 1),
                        w + (corner >> 3),
                        CORNERS * at + AXES * corner);
            }
        }
        return CORNERS * at;
    }

    /** Four dot products scramble the corner. Their terms are in the order of {@link #dot}. */
    private void makeGradient(float x, float y, float z, float w, int at) {
        float first = fraction((w * 0.262771f + z * 0.280166f + y * 0.001724f + x * 0.143081f) * PARTS);
        float second = fraction((w * 0.595016f + z * -0.146698f + y * -0.047791f + x * 0.645401f) * PARTS);
        float third = fraction((w * -0.207367f + z * 0.425674f + y * -0.095734f + x * -0.499665f) * PARTS);
        float fourth = fraction((w * 0.17044f + z * 0.423736f + y * -0.848588f + x * -0.013596f) * PARTS);
        keptGradients[at] = slope(first * second);
        keptGradients[at + 1] = slope(second * third);
        keptGradients[at + 2] = slope(third * fourth);
        keptGradients[at + 3] = slope(fourth * first);
    }

    private static float slope(float product) {
        return fraction(product * (MAGNIFY / PARTS)) * (2f / PARTS) - 1;
    }

    /** In the order in which Mesa adds a dot product's terms. */
    private static float dot(float first, float second, float third, float fourth) {
        return fourth + third + second + first;
    }

    private static float fraction(float parts) {
        return (long) parts & (PARTS - 1);
    }

    private static int floor(float number) {
        int whole = (int) number;
        return number < whole ? whole - 1 : whole;
    }

    private static float fade(float t) {
        return t * t * t * (10 + t * (-15 + t * 6));
    }
}
