package juicebench.effects.creature;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A state machine that fades linearly from one pose to the next, as Godot's AnimationNodeStateMachine does. A request
 * during a fade waits for its end, and only the newest is kept. So at most two poses are ever mixed, and the mix never
 * jumps.
 *
 * @param <P> names the poses
 */
public final class CrossFade<P> {
    // Six steps of 1/60 s add up to a hair less than 0.1 s.
    private static final double ROUNDING = 1e-9;

    private record Request<P>(P pose, double seconds) {}

    private P from;
    private P to;
    private double duration;
    private double elapsed;
    private @Nullable Request<P> waiting;

    public CrossFade(P first) {
        from = first;
        to = first;
    }

    /** Asks for a fade of {@code seconds} to {@code pose}. It starts to move on the next step; 0 cuts at once. */
    public void request(P pose, double seconds) {
        waiting = pose.equals(to) ? null : new Request<>(pose, seconds);
        startIfFree();
    }

    /** Advances by {@code delta} seconds. */
    public void step(double delta) {
        elapsed += delta;
        startIfFree();
    }

    private void startIfFree() {
        if (waiting != null && progress() == 1) {
            from = to;
            to = waiting.pose();
            duration = waiting.seconds();
            elapsed = 0;
            waiting = null;
        }
    }

    private double progress() {
        return elapsed >= duration - ROUNDING ? 1 : elapsed / duration;
    }

    /** The pose's share of the mix. The shares of all poses add up to 1. */
    public double weight(P pose) {
        return (pose.equals(to) ? progress() : 0) + (pose.equals(from) ? 1 - progress() : 0);
    }

    /** The pose that is shown, or is being faded to. */
    public P target() {
        return to;
    }

    /** The pose that waits for the running fade to end. */
    public Optional<P> waiting() {
        return Optional.ofNullable(waiting).map(Request::pose);
    }
}
