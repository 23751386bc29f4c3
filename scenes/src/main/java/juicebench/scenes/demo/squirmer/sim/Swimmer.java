package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;

/** A head that always goes forwards, and steers towards a goal no faster than it can turn. */
public final class Swimmer {
    private static final double STEERING = 0.14;
    private static final double TURN_EASING = 0.3;
    private static final double SPEED_EASING = 0.09;

    private Vec at;
    private double heading;
    private double speed;
    private double turn;

    Swimmer(Vec at, double heading, double speed) {
        this.at = at;
        this.heading = heading;
        this.speed = speed;
    }

    /** Aims {@code veer} degrees beside the goal. Speed is in pixels a second, and the turn rate in degrees. */
    void swim(Vec goal, double veer, double wantedSpeed, double turnRate) {
        double error = Math.IEEEremainder(goal.minus(at).degrees() - heading, 360) + veer;
        turn += TURN_EASING * (new Range(-turnRate * TICK, turnRate * TICK).clamp(STEERING * error) - turn);
        heading += turn;
        speed += SPEED_EASING * (wantedSpeed - speed);
        at = at.plus(velocity().times(TICK));
    }

    public Vec at() {
        return at;
    }

    public double heading() {
        return heading;
    }

    /** How far it turned in the last tick. */
    double turn() {
        return turn;
    }

    public Vec velocity() {
        return Vec.heading(heading).times(speed);
    }
}
