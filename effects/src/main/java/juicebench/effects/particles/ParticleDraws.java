package juicebench.effects.particles;

/** Park and Miller's minimal standard generator, of which Godot's particles take the low 16 bits. */
final class ParticleDraws {
    private static final long MODULUS = Integer.MAX_VALUE;
    private static final long MULTIPLIER = 16_807;
    private static final int IN_PLACE_OF_ZERO = 305_420_679;

    int state;

    /** From 0 to 1. */
    float next() {
        state = after(state);
        return share(state);
    }

    /** From -1 to 1. */
    double nextSigned() {
        return 2.0 * next() - 1;
    }

    /** With a seed's first draws. */
    static void fill(float[] draws, int seed) {
        for (int i = 0, state = seed; i < draws.length; i++) {
            state = after(state);
            draws[i] = share(state);
        }
    }

    /** Thomas Mueller's hash, which gives neighbouring numbers unrelated seeds. */
    static int hash(int number) {
        int mixed = number;
        for (int round = 0; round < 2; round++) {
            mixed = (mixed ^ (mixed >>> 16)) * 0x45d9f3b;
        }
        return mixed ^ (mixed >>> 16);
    }

    private static int after(int state) {
        return (int) Math.floorMod((state == 0 ? IN_PLACE_OF_ZERO : state) * MULTIPLIER, MODULUS);
    }

    private static float share(int state) {
        return (state & 0xffff) / 65_535f;
    }
}
