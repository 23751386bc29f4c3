package juicebench.effects.particles;

import juicebench.effects.player.Vector3;

/**
 * All that decides an emitter's particles, in Godot's units: pixels, seconds and degrees. What is marked GPU is heeded
 * only by {@link GpuParticles}.
 */
public record ParticleSettings(
        Births births, EmissionShape shape, Launch launch, Forces forces, Steering steering, Look look) {
    /** Each particle draws its own number between the two ends. The curve multiplies that over its life. */
    public record Varying(double min, double max, LifeTable curve) {

        /** For a draw from 0 to 1. */
        public double of(double draw) {
            return min + (max - min) * draw;
        }

        /** {@code age} is a share of the particle's life. */
        public double at(double draw, double age) {
            return of(draw) * curve.at(age);
        }

        boolean isZero() {
            return min == 0 && max == 0;
        }
    }

    public enum Order {
        INDEX,
        OLDEST_FIRST,
        /** GPU. */
        NEWEST_FIRST
    }

    /**
     * When particles are born, and how time is cut into steps.
     *
     * @param explosiveness at 0 the births are spread over the cycle, and at 1 they are all at its start
     * @param randomness how far a birth may slip towards the next slot's
     * @param lifetimeRandomness the share of a life that chance may take away
     * @param fixedFps its steps in a second, or 0 for one in each frame
     * @param fractionalDelta whether a particle's first step lasts only from its birth
     * @param interpolates GPU: whether particles glide on between fixed steps
     * @param local whether particles move with the emitter
     * @param amountRatio GPU: the share of births that take place
     * @param towardsEnd GPU: the share of its remaining life that each step also takes
     */
    public record Births(
            int amount,
            double lifetime,
            boolean oneShot,
            double preprocess,
            double speed,
            float explosiveness,
            float randomness,
            double lifetimeRandomness,
            int fixedFps,
            boolean fractionalDelta,
            boolean interpolates,
            boolean local,
            double amountRatio,
            float towardsEnd) {
        private static final int PREPROCESS_FPS = 30;

        public Births {
            if (amount < 1 || !(lifetime > 0)) {
                throw new IllegalArgumentException("An emitter needs an amount and a lifetime above 0");
            }
        }

        /** The seconds of a fixed step, and of each step of the preprocess. */
        public double stepLength() {
            return 1.0 / (fixedFps > 0 ? fixedFps : PREPROCESS_FPS);
        }
    }

    /**
     * How a particle sets out.
     *
     * @param spread the most that a heading differs from the direction
     * @param flat GPU: whether all stays in the plane. Otherwise it moves in 3D, and is seen along z.
     * @param flatness GPU: how much a spread in 3D is pressed towards the plane of x and z
     * @param inherited GPU: the share of the emitter's own velocity that it is given
     */
    public record Launch(
            Vector3 direction, double spread, Varying speed, boolean flat, double flatness, double inherited) {}

    /**
     * What changes a particle's velocity, in px/s².
     *
     * @param linear along its way
     * @param radial away from the emitter
     * @param tangential clockwise round the emitter
     * @param damping against its way, until it stands still
     * @param asFriction GPU: whether the damping grows with the square of the speed
     */
    public record Forces(
            Vector3 gravity, Varying linear, Varying radial, Varying tangential, Varying damping, boolean asFriction) {}

    /**
     * What moves a particle besides its velocity. All but the orbit are GPU.
     *
     * @param orbit anticlockwise turns round the emitter in a second
     * @param radial px/s away from the pivot
     * @param directional px/s along x, y and z, by its curve's three channels. With no curve there is none.
     * @param limit the highest speed over a life
     */
    public record Steering(
            Varying orbit,
            Varying radial,
            Vector3 pivot,
            Varying directional,
            LifeTable limit,
            Turbulence turbulence) {}

    /**
     * How a particle is drawn.
     *
     * @param angle anticlockwise
     * @param spin anticlockwise, in a second
     * @param alignsY whether its picture's y axis follows its velocity
     * @param turnsAboutY GPU, in 3D: whether its angle turns it about y
     * @param scale its curve's first two channels are for x and y
     * @param scaleBySpeed GPU: its curve is read at the speed, as a share of the span between its ends
     * @param hue in whole turns. {@link CpuParticles} heeds it only with a curve.
     * @param frameOffset where in its flipbook it starts, as a share
     * @param frameSpeed how often it plays its flipbook in a life
     */
    public record Look(
            Varying angle,
            Varying spin,
            boolean alignsY,
            boolean turnsAboutY,
            Varying scale,
            Varying scaleBySpeed,
            Colouring colouring,
            Varying hue,
            Varying frameOffset,
            Varying frameSpeed,
            Order order) {}

    /**
     * Factors of a particle's colour.
     *
     * @param colour the same all through
     * @param ramp over its life
     * @param initial read once, at a random place
     * @param alpha GPU: over its life
     * @param emission GPU: over its life, the light that is added to 1
     */
    public record Colouring(LifeTable colour, LifeTable ramp, LifeTable initial, LifeTable alpha, LifeTable emission) {}
}
