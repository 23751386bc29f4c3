package juicebench.scenes.particles.play;

import juicebench.effects.particles.CurlCache;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterParams;

/** Turbulence is nearly all of a step's cost, so it is kept for replays. One cache for all emitters bounds the memory. */
public final class TurbulenceCache {
    // 25 MB, for 20 s of 2,000 particles at Godot's usual 30 steps a second.
    private static final int STEPS = 1_250_000;

    /** Apart, so that it is made only when turbulence first plays. */
    private static final class Shared {
        static final CurlCache CURLS = new CurlCache(STEPS);
    }

    private TurbulenceCache() {}

    /** Whether it has turbulence, of which the cache can hold so many seconds. */
    public static boolean holds(Emitter emitter, double seconds) {
        int fixedRate = emitter.get(emitter.kind().fixedFps());
        double rate = fixedRate > 0 ? fixedRate * emitter.get(EmitterParams.SPEED_SCALE) : Simulation.TICKS_PER_SECOND;
        return emitter.hasTurbulence() && emitter.get(EmitterParams.AMOUNT) * rate * seconds <= STEPS;
    }

    /** As {@link CurlCache#misses}. */
    public static long misses() {
        return Shared.CURLS.misses();
    }

    static CurlCache of(Emitter emitter) {
        return emitter.hasTurbulence() ? Shared.CURLS : CurlCache.NONE;
    }
}
