package juicebench.effects.chain;

import java.util.Arrays;
import juicebench.effects.chain.ChainSettings.MomentumFrom;

/**
 * A worm, a tentacle or a stalk. Joint 0 is the head. From there down, each joint moves by its momentum, and is then
 * pulled to within a joint length of the one before. Links never push. A step allocates nothing.
 */
public final class Chain {
    // Momentum that dwindled without end would reach the subnormal numbers, on which arithmetic is very slow.
    private static final double NEGLIGIBLE = 1e-9;

    private enum Tail {
        FREE,
        PINNED
    }

    private double[] x = {0};
    private double[] y = {0};
    // In pixels per 1/60 s. During a step, they gather the movement that will be stored.
    private double[] momentumX = {0};
    private double[] momentumY = {0};

    /** A head and {@code segments} joints behind it, all at rest on one spot. */
    public Chain(int segments, double startX, double startY) {
        place(0, startX, startY);
        resize(segments);
    }

    /** Moves the head and lets the rest follow, over {@code delta} seconds, which must be above 0. */
    public void step(ChainSettings settings, double headX, double headY, double delta) {
        double ticks = ticksIn(delta);
        place(0, headX, headY);
        followHead(settings, ticks, Tail.FREE);
    }

    /** Like {@link #step}, with the last joint pinned. The head stops short of a target that is out of reach. */
    public void stepTethered(
            ChainSettings settings, double targetX, double targetY, double pinX, double pinY, double delta) {
        double ticks = ticksIn(delta);
        place(0, targetX, targetY);
        followHead(settings, ticks, Tail.PINNED);
        place(segments(), pinX, pinY);
        for (int joint = segments() - 1; joint >= 0; joint--) {
            pull(joint, joint + 1, settings.jointLength());
        }
        storeMomentum(settings, ticks);
    }

    // One pass, in locals: Java's quick compiler takes up to twice as long over calls that share the arrays.
    private void followHead(ChainSettings settings, double ticks, Tail tail) {
        double remembered = settings.momentumFrom() == MomentumFrom.MOVE ? ticks : 0;
        double kept = keptShare(settings, ticks);
        double jointLength = settings.jointLength();
        double leaderX = x[0];
        double leaderY = y[0];
        for (int joint = 1; joint < x.length; joint++) {
            double coastedX = x[joint] + momentumX[joint] * ticks;
            double coastedY = y[joint] + momentumY[joint] * ticks;
            double toLeaderX = leaderX - coastedX;
            double toLeaderY = leaderY - coastedY;
            double pulled = pulledShare(length(toLeaderX, toLeaderY), jointLength);
            double movedX = momentumX[joint] * remembered + toLeaderX * pulled;
            double movedY = momentumY[joint] * remembered + toLeaderY * pulled;
            // A pin has yet to add its own pull to the movement.
            double stored = tail == Tail.PINNED ? 1 : storedShare(length(movedX, movedY), kept, jointLength);
            leaderX = coastedX + toLeaderX * pulled;
            leaderY = coastedY + toLeaderY * pulled;
            x[joint] = leaderX;
            y[joint] = leaderY;
            momentumX[joint] = movedX * stored;
            momentumY[joint] = movedY * stored;
        }
    }

    private void pull(int joint, int leader, double jointLength) {
        double toLeaderX = x[leader] - x[joint];
        double toLeaderY = y[leader] - y[joint];
        double share = pulledShare(length(toLeaderX, toLeaderY), jointLength);
        x[joint] += toLeaderX * share;
        y[joint] += toLeaderY * share;
        momentumX[joint] += toLeaderX * share;
        momentumY[joint] += toLeaderY * share;
    }

    private static double pulledShare(double distance, double jointLength) {
        return distance > jointLength ? 1 - jointLength / distance : 0;
    }

    /** Equal to the momentum at 60 Hz. At any other step, a joint coasts as far as it does there. */
    private static double keptShare(ChainSettings settings, double ticks) {
        return settings.momentum() / (settings.momentum() + ticks * (1 - settings.momentum())) / ticks;
    }

    private void storeMomentum(ChainSettings settings, double ticks) {
        double kept = keptShare(settings, ticks);
        for (int joint = 1; joint < x.length; joint++) {
            double share = storedShare(length(momentumX[joint], momentumY[joint]), kept, settings.jointLength());
            momentumX[joint] *= share;
            momentumY[joint] *= share;
        }
    }

    private static double storedShare(double moved, double kept, double jointLength) {
        // Without the cap, a whip would grow along a long chain without bound.
        double cap = jointLength / moved;
        return moved < NEGLIGIBLE ? 0 : kept < cap ? kept : cap;
    }

    /** Puts a joint at rest on a spot. */
    public void place(int joint, double atX, double atY) {
        x[joint] = atX;
        y[joint] = atY;
        momentumX[joint] = 0;
        momentumY[joint] = 0;
    }

    /** Moves a joint this share of the way to a spot, and leaves its momentum alone. It gives a chain a pose to go back to. */
    public void attract(int joint, double towardsX, double towardsY, double share) {
        x[joint] += (towardsX - x[joint]) * share;
        y[joint] += (towardsY - y[joint]) * share;
    }

    /** Drops joints from the tail, or adds some where the tail is. */
    public void resize(int segments) {
        if (segments < 0) {
            throw new IllegalArgumentException("A chain needs 0 segments or more, not " + segments);
        }
        int tail = segments();
        if (segments == tail) {
            return;
        }
        x = Arrays.copyOf(x, segments + 1);
        y = Arrays.copyOf(y, segments + 1);
        momentumX = Arrays.copyOf(momentumX, segments + 1);
        momentumY = Arrays.copyOf(momentumY, segments + 1);
        for (int joint = tail + 1; joint <= segments; joint++) {
            place(joint, x[tail], y[tail]);
        }
    }

    /** How many joints follow the head, which is also the number of the tail's joint. */
    public int segments() {
        return x.length - 1;
    }

    public double x(int joint) {
        return x[joint];
    }

    public double y(int joint) {
        return y[joint];
    }

    /** Pixels to the right in each 1/60 s. */
    public double momentumX(int joint) {
        return momentumX[joint];
    }

    /** Pixels down in each 1/60 s. */
    public double momentumY(int joint) {
        return momentumY[joint];
    }

    public double longestLink() {
        double longest = 0;
        for (int joint = 1; joint < x.length; joint++) {
            longest = Math.max(longest, length(x[joint] - x[joint - 1], y[joint] - y[joint - 1]));
        }
        return longest;
    }

    private static double ticksIn(double delta) {
        if (!(delta > 0)) {
            throw new IllegalArgumentException("delta must be above 0, not " + delta + "; skip the step while paused");
        }
        return 60 * delta;
    }

    private static double length(double across, double down) {
        return Math.sqrt(across * across + down * down);
    }
}
