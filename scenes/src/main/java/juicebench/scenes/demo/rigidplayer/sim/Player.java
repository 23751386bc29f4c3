package juicebench.scenes.demo.rigidplayer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import juicebench.effects.noise.WhiteNoise;
import juicebench.effects.player.Jump;
import juicebench.effects.player.JumpSettings;
import juicebench.effects.player.PlayerSettings;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Courier;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.demo.rigidplayer.physics.BodyContact;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The courier's body, whichever controller has it: what it stands on, when it jumps, and its return after a fall. */
public final class Player {
    /** How far below the feet a floor still counts. */
    static final double REACH = 0.08;
    /** A surface is a floor if its normal points up by more than this. */
    static final double FLOOR_NORMAL = 0.6;

    private static final Vector3 HALF_HEIGHT = Vector3.UP.times(Courier.HEIGHT / 2);
    private static final double LEAVING_SPEED = 1.5;
    private static final List<Vector3> RETURNS = List.of(new Vector3(0.8, 2, 2.7), new Vector3(12, 2, 2.7));

    private final World world;
    private final Vector3 wobble;
    private final Jump jump = new Jump();
    private Controller controller;
    private List<Object> build;
    private Optional<BodyContact> floor = Optional.empty();
    private Optional<Body> lastFloor = Optional.empty();
    private Vector3 walk = Vector3.ZERO;
    private int falls;

    Player(World world, long seed, Vector3 feet, Values values) {
        this.world = world;
        // No body is perfectly balanced, but a simulated one would stand for ever.
        Vec lean = Vec.heading(360 * WhiteNoise.unit(seed, 0)).times(0.15);
        wobble = new Vector3(lean.x(), 0, lean.y());
        build = build(values);
        controller = embody(feet.plus(HALF_HEIGHT), Vector3.ZERO, 0, values);
        feel(values);
    }

    boolean needsAnotherBody(Values values) {
        return !build.equals(build(values));
    }

    /** {@code moved} is given the feet, and says where the new body's are. */
    void changeBody(UnaryOperator<Vector3> moved, Values values) {
        // A body that lies down needs room to stand up in.
        Vector3 lift = HALF_HEIGHT.times((1 - Math.abs(body().up().y())) / 2);
        rebuild(moved.apply(feet().plus(lift)).plus(HALF_HEIGHT), velocity(), values);
    }

    /** Runs just before the engine's step. */
    void act(Vector3 input, boolean jumpPressed, Values values) {
        JumpSettings jumping = PlayerParams.jump(values);
        PlayerSettings settings = PlayerParams.player(values);
        double rise = floor.filter(touch -> touch.body().kind() == Body.Kind.KINEMATIC)
                .map(touch -> Math.max(0, touch.body().velocity().y()))
                .orElse(0.0);
        OptionalDouble takeOff = jump.step(jumping, isGrounded(), jumpPressed, TICK)
                ? OptionalDouble.of(rise + Jump.speed(jumping, settings.gravity(), TICK))
                : OptionalDouble.empty();
        walk = input.times(settings.walkSpeed());
        controller.step(new Controller.Intent(input, takeOff, floor), values);
    }

    /** Runs just after it. */
    void settle(Values values) {
        if (body().at().y() < Machinery.ABYSS) {
            falls++;
            Vector3 from = body().at();
            dropAt(
                    Collections.min(
                            RETURNS,
                            Comparator.comparingDouble(
                                    place -> place.minus(from).length())),
                    values);
        }
        feel(values);
    }

    void dropAt(Vector3 feet, Values values) {
        rebuild(feet.plus(HALF_HEIGHT), Vector3.ZERO, values);
        floor = Optional.empty();
    }

    private void feel(Values values) {
        floor = world.touches(body(), body().at().minus(Vector3.UP.times(REACH))).stream()
                .filter(touch -> touch.normal().y() > FLOOR_NORMAL && controller.isStoppedBy(touch.body(), values))
                .filter(touch -> velocity().y() < LEAVING_SPEED
                        || velocity()
                                        .minus(touch.body().velocityAt(touch.point()))
                                        .dot(touch.normal())
                                < LEAVING_SPEED)
                .max(Comparator.comparingDouble(touch -> touch.normal().y()));
        lastFloor = floor.map(BodyContact::body).or(() -> lastFloor);
    }

    /** The values that need a new body when they change. */
    private static List<Object> build(Values values) {
        return List.of(
                values.get(PlayerParams.CONTROLLER),
                values.get(PlayerParams.WORKAROUND),
                values.get(PlayerParams.MASS),
                values.get(PlayerParams.LOCK_ROTATION));
    }

    private void rebuild(Vector3 middle, Vector3 velocity, Values values) {
        double yaw = Controller.yawOf(body());
        world.remove(body());
        build = build(values);
        controller = embody(middle, velocity, yaw, values);
    }

    private Controller embody(Vector3 middle, Vector3 velocity, double yaw, Values values) {
        boolean dynamic = PlayerParams.DYNAMIC.test(values);
        Body body = world.addCapsule(
                        Courier.RADIUS, Courier.HEIGHT, middle, dynamic ? values.get(PlayerParams.MASS) : 0)
                .rotate(Controller.facing(yaw));
        return dynamic
                ? new DynamicController(
                        body.setVelocity(velocity).setSpin(wobble).setDamping(0, 0.4))
                : new KinematicController(world, body, velocity);
    }

    public Body body() {
        return controller.body();
    }

    /** Where they are when the body is upright. */
    public Vector3 feet() {
        return body().at().minus(HALF_HEIGHT);
    }

    public Vector3 velocity() {
        return controller.velocity();
    }

    /** The velocity that the input asks for. */
    Vector3 walk() {
        return walk;
    }

    Optional<BodyContact> floor() {
        return floor;
    }

    boolean isGrounded() {
        return floor.isPresent();
    }

    /** It stays true through a jump or a fall. */
    public boolean lastStoodOn(Body other) {
        return lastFloor.equals(Optional.of(other));
    }

    /** Degrees from upright. */
    double tilt() {
        Vector3 up = body().up();
        return new Vec(up.y(), up.withY(0).length()).degrees();
    }

    Jump jump() {
        return jump;
    }

    int falls() {
        return falls;
    }
}
