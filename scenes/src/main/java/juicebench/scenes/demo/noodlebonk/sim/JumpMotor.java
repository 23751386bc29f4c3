package juicebench.scenes.demo.noodlebonk.sim;

import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import org.dyn4j.dynamics.Body;

/** How a creature moves its own body: the push of a jump, and the twist that rights it. The rest is physics. */
final class JumpMotor {
    // It keeps pushing for this long, which carries it over a toy that it stood against.
    private static final int PUSH_TICKS = 14;
    private static final double FASTEST_SPIN = Math.toRadians(900);
    // At full balance, in 1/s² and 1/s.
    private static final double STIFFNESS = 56;
    private static final double DAMPING = 11;

    private final Body body;
    private double sideways;
    private double spin;
    private int sinceLaunch = PUSH_TICKS;
    private int flightTicks;

    JumpMotor(Body body) {
        this.body = body;
    }

    /** Leaps, with the spin that would land it on its belly if nothing were in the way. */
    void launch(JumpPlanner.Leap leap, int facing, Values values) {
        double gravity = values.get(MotionParams.GRAVITY);
        double upwards = Math.sqrt(2 * gravity * values.get(MotionParams.HEIGHT) * leap.effort());
        double airTime = 2 * upwards / gravity;
        spin = new Range(-FASTEST_SPIN, FASTEST_SPIN)
                .clamp((facing * Math.toRadians(leap.tumble()) - tilt()) / airTime);
        sideways = ToyBox.metres(leap.sideways() * values.get(MotionParams.SPEED));
        body.setLinearVelocity(sideways, -ToyBox.metres(upwards));
        sinceLaunch = 0;
        flightTicks = (int) (airTime * Simulation.TICKS_PER_SECOND);
    }

    /** Call it before each physics step. A held creature goes limp. */
    void flex(boolean touching, boolean held, Values values) {
        if (held || (touching && sinceLaunch >= PUSH_TICKS)) {
            flightTicks = 0;
        }
        if (sinceLaunch < Math.min(PUSH_TICKS, flightTicks / 2)) {
            body.setLinearVelocity(sideways, body.getLinearVelocity().y);
            body.setAngularVelocity(spin);
        } else if (sinceLaunch >= flightTicks && !held) {
            double twist = -STIFFNESS * tilt() - DAMPING * body.getAngularVelocity();
            body.applyTorque(
                    values.get(MotionParams.BALANCE) * twist * body.getMass().getInertia());
        }
        sinceLaunch++;
    }

    /** From level, the short way round, in radians. */
    private double tilt() {
        return body.getTransform().getRotationAngle();
    }
}
