package juicebench.effects.particles;

/** One step of a CPUParticles2D. It is filled again and again, to spare allocation. */
final class CpuStep {
    ParticleSettings settings;
    ParticleEmitter.Place place = ParticleEmitter.Place.ORIGIN;
    double delta;

    CpuStep(ParticleSettings settings) {
        this.settings = settings;
    }
}
