package juicebench.effects.particles;

import java.util.concurrent.atomic.LongAdder;

/**
 * Keeps the turbulence that particles have met, so that a replay need not work it out again. An entry carries a 64-bit
 * hash of its question and its answer. So a stale or half-written one is a miss, and any emitters on any threads may
 * share a cache.
 */
public final class CurlCache {
    /** It keeps nothing. */
    public static final CurlCache NONE = new CurlCache(0);

    // So many steps of a particle lie together, since a seek reads them in a row.
    private static final int RUN = 16;

    private final long[] hashes;
    private final float[] curls;
    private final LongAdder misses = new LongAdder();

    /** It takes 20 bytes for each step of one particle. Later steps take the places of earlier ones. */
    public CurlCache(int steps) {
        hashes = new long[steps];
        curls = new float[3 * steps];
    }

    /** How many answers it has been given, for want of having them. */
    public long misses() {
        return misses.sum();
    }

    /** An emitter's entries fill one stretch from its start on, so none displaces another until the cache is full. */
    static long placeOf(int start, int amount, int slot, long step) {
        return Integer.toUnsignedLong(start) + (step / RUN * amount + slot) * RUN + step % RUN;
    }

    /** The hash of what was hashed so far, and of one more number. */
    static long hash(long soFar, float number) {
        return (soFar + Float.floatToRawIntBits(number)) * 0x9e3779b97f4a7c15L;
    }

    /** Returns whether {@code into} now holds the answer. */
    boolean recall(long place, long question, Triple into) {
        if (hashes.length == 0) {
            return false;
        }
        int at = (int) (place % hashes.length);
        return hashes[at] == hash(question, into.set(curls[3 * at], curls[3 * at + 1], curls[3 * at + 2]));
    }

    void keep(long place, long question, Triple curl) {
        if (hashes.length > 0) {
            int at = (int) (place % hashes.length);
            curls[3 * at] = (float) curl.x;
            curls[3 * at + 1] = (float) curl.y;
            curls[3 * at + 2] = (float) curl.z;
            hashes[at] = hash(question, curl);
            misses.increment();
        }
    }

    private static long hash(long question, Triple answer) {
        return hash(hash(hash(question, (float) answer.x), (float) answer.y), (float) answer.z);
    }
}
