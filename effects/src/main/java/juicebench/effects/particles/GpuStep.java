package juicebench.effects.particles;

/** One step of a GPUParticles2D, as its shader is told of it. It is filled again and again, to spare allocation. */
final class GpuStep {
    ParticleSettings settings;
    ParticleEmitter.Place place = ParticleEmitter.Place.ORIGIN;
    final Triple emitterVelocity = new Triple();
    float delta;
    float time;
    // Shares of the cycle.
    float before;
    float now;
    double firstDue;
    double lastDue;
    int cycle;
    // How many came before it since the emitter started.
    long number;
    final CurlCache cache;
    int cacheStart;
    boolean emitting;
    boolean anotherCycle;

    GpuStep(ParticleSettings settings, CurlCache cache) {
        this.cache = cache;
        this.settings = settings;
    }

    /** The share of a whole life that it takes. */
    double share() {
        return delta / settings.births().lifetime();
    }

    long cacheEntryOf(int slot) {
        return CurlCache.placeOf(cacheStart, settings.births().amount(), slot, number);
    }

    /** The seconds from a slot's birth to the end of this step, or {@link BirthTimes#NOT_BORN}. */
    double sinceBirthOf(int slot) {
        if (slot < firstDue || slot > lastDue || !emitting || delta <= 0) {
            return BirthTimes.NOT_BORN;
        }
        ParticleSettings.Births births = settings.births();
        float turn = (float) slot / births.amount();
        float moment = (turn + BirthTimes.slip(births, slot, cycle, turn >= now) / births.amount())
                * (1 - births.explosiveness());
        double since = BirthTimes.since(moment, before, now, 1, anotherCycle);
        return since < 0 ? since : births.fractionalDelta() ? (float) since * (float) births.lifetime() : delta;
    }
}
