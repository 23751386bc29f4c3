package juicebench.scenes.demo.rigidplayer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.demo.rigidplayer.model.Machines;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A plank on a hinge, and the elevator that its angle works: the left end lowers it, and the right end raises it. */
public final class Seesaw {
    private static final double MASS = 120;
    // Enough to keep it where it was left.
    private static final double HINGE_FRICTION = 20;
    private static final double IDLE_DEGREES = 2;
    private static final double FULL_DEGREES = 14;
    private static final double ELEVATOR_START = 1.5;
    private static final Range ELEVATOR_TRAVEL = new Range(Layout.ELEVATOR_BOTTOM, Layout.ROOF);

    public final Body plank;
    public final Body elevator;
    private double elevatorY = ELEVATOR_START;

    Seesaw(World world) {
        plank = world.addBox(Model.PLANK, Layout.HINGE, MASS).setDamping(0, 0.5);
        world.hinge(plank, HINGE_FRICTION);
        elevator = world.addBox(Model.LIFT_DECK, elevatorMiddle(), 0);
    }

    void step(Values values) {
        double throttle = Math.signum(degrees())
                * Range.UNIT.clamp((Math.abs(degrees()) - IDLE_DEGREES) / (FULL_DEGREES - IDLE_DEGREES));
        elevatorY = ELEVATOR_TRAVEL.clamp(elevatorY + throttle * values.get(YardParams.ELEVATOR_SPEED) * TICK);
        elevator.glide(elevatorMiddle());
    }

    void level() {
        plank.restAt(Layout.HINGE);
    }

    /** From level. It is positive with the right end down. */
    double degrees() {
        Vector3 up = plank.up();
        return new Vec(up.y(), up.x()).degrees();
    }

    /** The height of the elevator's deck. */
    public double elevatorY() {
        return elevatorY;
    }

    private Vector3 elevatorMiddle() {
        return Layout.ELEVATOR.withY(elevatorY - Machines.LIFT_COLUMN / 2);
    }
}
