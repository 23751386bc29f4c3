package juicebench.scenes.godot.noise;

import java.util.List;
import java.util.stream.IntStream;
import juicebench.shaders.Resources;

/** What chance gives each point of the noise's grid. In the plane, z is 0. */
final class Lattice {
    private static final int FLAT_GRADIENTS = 128;
    private static final int SOLID_GRADIENTS = 64;
    private static final float[][] FLAT = new float[FLAT_GRADIENTS][];
    private static final float[][] SOLID = new float[SOLID_GRADIENTS][];
    private static final float[][] FLAT_DIRECTIONS = directions(0, 2);
    private static final float[][] SOLID_DIRECTIONS = directions(2, 5);

    static {
        // Five rounds of 24 even turns, and then 8 more.
        for (int i = 0; i < FLAT_GRADIENTS; i++) {
            double angle = Math.toRadians(i < 120 ? 7.5 + 15 * (i % 24) : 22.5 + 45 * (i - 120));
            FLAT[i] = new float[] {(float) StrictMath.sin(angle), (float) StrictMath.cos(angle), 0};
        }
        // Five rounds of a cube's 12 edges, and then 4 of them again.
        for (int i = 0; i < SOLID_GRADIENTS; i++) {
            int edge = i < 60 ? i % 12 : List.of(8, 1, 9, 3).get(i - 60);
            float first = edge % 2 == 0 ? 1 : -1;
            float second = edge % 4 < 2 ? 1 : -1;
            SOLID[i] = edge < 4
                    ? new float[] {0, first, second}
                    : edge < 8 ? new float[] {first, 0, second} : new float[] {first, second, 0};
        }
    }

    private Lattice() {}

    static int hash(int seed, int x, int y, int z) {
        return (seed ^ (x * 501125321) ^ (y * 1136930381) ^ (z * 1720413743)) * 0x27d4eb2d;
    }

    /** From -1 to 1. */
    static float value(int hash) {
        int square = hash * hash;
        return signed(square ^ (square << 19));
    }

    static float signed(int bits) {
        return (float) bits * 0x1p-31f;
    }

    /** How far the offset goes along the gradient that the hash picks. */
    static float slope(int hash, boolean solid, float x, float y, float z) {
        float[] gradient =
                solid ? SOLID[(hash >> 2) & (SOLID_GRADIENTS - 1)] : FLAT[(hash >> 1) & (FLAT_GRADIENTS - 1)];
        return x * gradient[0] + y * gradient[1] + z * gradient[2];
    }

    /** As {@link #slope}, with the hash stirred first, as noise has it and a warp does not. */
    static float stirredSlope(int hash, boolean solid, float x, float y, float z) {
        return slope(hash ^ (hash >> 15), solid, x, y, z);
    }

    static float[] direction(int hash, boolean solid) {
        return solid ? SOLID_DIRECTIONS[(hash >> 2) & 255] : FLAT_DIRECTIONS[(hash >> 1) & 255];
    }

    /** A negative whole number goes one further down. */
    static int floor(float number) {
        return number >= 0 ? (int) number : (int) number - 1;
    }

    static int round(float number) {
        return (int) (number >= 0 ? number + 0.5f : number - 0.5f);
    }

    static float lerp(float from, float to, float share) {
        return from + share * (to - from);
    }

    private static float[][] directions(int from, int to) {
        return Resources.text(Lattice.class, "directions.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> {
                    String[] numbers = line.split(" ", -1);
                    float[] direction = new float[3];
                    IntStream.range(from, to).forEach(i -> direction[i - from] = Float.parseFloat(numbers[i]));
                    return direction;
                })
                .toArray(float[][]::new);
    }
}
