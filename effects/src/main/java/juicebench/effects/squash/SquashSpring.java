package juicebench.effects.squash;

/** A squash on a damped spring. A landing kicks it, and it overshoots into a stretch before it settles. */
public final class SquashSpring {
    private final double stiffness;
    private final double damping;
    private double share;
    private double speed;

    /** In 1/s² and 1/s. It overshoots while the damping is below twice the root of the stiffness. */
    public SquashSpring(double stiffness, double damping) {
        this.stiffness = stiffness;
        this.damping = damping;
    }

    /** In shares of the length a second. */
    public void kick(double sharesPerSecond) {
        speed += sharesPerSecond;
    }

    /** Advances by {@code delta} seconds, towards the share {@code rest}. A body in flight rests at a stretch, below 0. */
    public void step(double rest, double delta) {
        // The speed goes first, which keeps the spring from gaining energy.
        speed += (stiffness * (rest - share) - damping * speed) * delta;
        share += speed * delta;
    }

    public Squash squash() {
        return new Squash(1 - share);
    }
}
