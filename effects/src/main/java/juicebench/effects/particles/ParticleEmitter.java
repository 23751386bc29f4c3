package juicebench.effects.particles;

import java.util.function.BooleanSupplier;

/**
 * A fixed number of slots. In each cycle, which lasts one lifetime, each slot bears one particle at its own moment.
 * Once it is running, a step allocates nothing.
 */
public interface ParticleEmitter {
    /** Takes the emitter's own point {@code (u, v)} to {@code (xx u + xy v + x, yx u + yy v + y)} in the world. */
    record Place(double xx, double xy, double yx, double yy, double x, double y) {
        public static final Place ORIGIN = new Place(1, 0, 0, 1, 0, 0);
    }

    /** For the next steps. Particles in the air go on, unless the amount is another. */
    void use(ParticleSettings settings, Place place);

    /** Drops every particle, and emits from the start of the first cycle. */
    void restart(int seed);

    /** Particles in the air live on when it stops. */
    void setEmitting(boolean on);

    /** It stops by itself once so many cycles are whole. Unlike a one-shot, it bears their last particles too. */
    void stopAfter(int cycles);

    /** One of the game's frames, of so many seconds. With a fixed rate, that is any number of the emitter's own steps. */
    void step(double delta);

    /**
     * Work that may take long asks {@code cancelled} now and then, on any thread. Once that is true, the work ends with a
     * {@link java.util.concurrent.CancellationException}, and the emitter is of no more use until it is restarted.
     */
    default void cancelWhen(BooleanSupplier cancelled) {}

    /** Whether it has taken a step of its own since it started. */
    boolean hasBegun();

    /** Whether it has stopped, and its last particle is gone. */
    boolean isOver();

    /** How many particles are alive. */
    int count();

    /** Adds the living particles, back to front: in the world's pixels, or with local coordinates in its own. */
    void addTo(ParticleFrame frame);
}
