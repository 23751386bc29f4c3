package juicebench.scenes.demo.rigidplayer.physics;

import static juicebench.scenes.document.Simulation.TICK;

import com.jme3.bullet.CollisionConfiguration;
import com.jme3.bullet.CollisionSpace;
import com.jme3.bullet.NativePhysicsObject;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.RotationOrder;
import com.jme3.bullet.SolverType;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.joints.HingeJoint;
import com.jme3.bullet.joints.New6Dof;
import com.jme3.bullet.joints.PhysicsJoint;
import com.jme3.bullet.joints.Point2PointJoint;
import com.jme3.bullet.joints.motors.MotorParam;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Matrix3f;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Block;
import juicebench.scenes.demo.rigidplayer.model.Model;
import org.joml.Matrix4f;
import org.joml.Quaternionf;

/** The bodies and their joints. Use it on the thread that made it, and use none of them once it is closed. */
public final class World implements AutoCloseable {
    public static final double GRAVITY = 9.8;

    // A four-link rope sags 9 cm with Bullet's default of 10.
    private static final int SOLVER_ITERATIONS = 50;
    // The default pool takes 5 MB. This one grows if it must.
    private static final int POOLED_CONTACTS = 64;
    private static final int EPA_PENETRATION_SOLVER = 1;
    // With less, whatever rides on a kinematic body jitters.
    private static final double KINEMATIC_MASS = 1e6;

    private final PhysicsSpace space;
    private final PhysicsGhostObject probe;
    private final List<Body> bodies = new ArrayList<>();
    private final List<NativePhysicsObject> owned = new ArrayList<>();

    public World() {
        Bullet.load();
        space = new PhysicsSpace(
                new Vector3f(-1000, -1000, -1000),
                new Vector3f(1000, 1000, 1000),
                PhysicsSpace.BroadphaseType.DBVT,
                SolverType.SI,
                new CollisionConfiguration(POOLED_CONTACTS, EPA_PENETRATION_SOLVER));
        // The thread would otherwise keep its last world alive.
        CollisionSpace.setLocalThreadPhysicsSpace(null);
        space.setGravity(Body.bullets(Vector3.UP.times(-GRAVITY)));
        space.getSolverInfo().setNumIterations(SOLVER_ITERATIONS);
        space.useDeterministicDispatch(true);
        probe = new PhysicsGhostObject(new CapsuleCollisionShape(1, 1));
        owned.addAll(List.of(space, space.getConfiguration(), probe, probe.getCollisionShape()));
    }

    /** A box that never moves. */
    public Body addStatic(Block block) {
        Vector3 middle =
                new Vector3(block.pose().m30(), block.pose().m31(), block.pose().m32());
        PhysicsRigidBody rigid = new PhysicsRigidBody(box(block.size()), 0);
        return add(new Body(rigid, Body.Kind.STATIC, block.size())
                .place(middle)
                .rotate(block.pose().getNormalizedRotation(new Quaternionf())));
    }

    /** The model's one collider. With a mass of 0 it is kinematic. */
    public Body addBox(Model model, Vector3 at, double mass) {
        Vector3 size = model.blocks().get(0).size();
        return addMoving(box(size), size, at, mass);
    }

    /** An upright capsule. With a mass of 0 it is kinematic. */
    public Body addCapsule(double radius, double height, Vector3 at, double mass) {
        CollisionShape shape = new CapsuleCollisionShape((float) radius, (float) (height - 2 * radius));
        return addMoving(shape, new Vector3(2 * radius, height, 2 * radius), at, mass);
    }

    private Body addMoving(CollisionShape shape, Vector3 size, Vector3 at, double mass) {
        PhysicsRigidBody rigid = new PhysicsRigidBody(shape, (float) (mass == 0 ? KINEMATIC_MASS : mass));
        rigid.setEnableSleep(false);
        Body body = new Body(rigid, mass == 0 ? Body.Kind.KINEMATIC : Body.Kind.DYNAMIC, size).place(at);
        rigid.setKinematic(mass == 0);
        return add(body);
    }

    private Body add(Body body) {
        space.addCollisionObject(body.setSurface(1, 0).rigid);
        bodies.add(body);
        owned.addAll(List.of(body.rigid, body.rigid.getCollisionShape(), body.rigid.getMotionState()));
        return body;
    }

    private void add(PhysicsJoint joint) {
        space.addJoint(joint);
        owned.add(joint);
    }

    private static CollisionShape box(Vector3 size) {
        return new BoxCollisionShape(Body.bullets(size.times(0.5)));
    }

    public void remove(Body body) {
        space.removeCollisionObject(body.rigid);
        bodies.remove(body);
    }

    /** Something to fix a joint to. Bullet's own is shared between all worlds, and so between threads. */
    private Body addAnchor(Vector3 at) {
        Matrix4f pose = new Matrix4f().translation((float) at.x(), (float) at.y(), (float) at.z());
        return addStatic(new Block(pose, new Vector3(0.1, 0.1, 0.1))).setSolid(false);
    }

    /** Lets {@code body} turn about the z axis through its middle, against a friction in N·m. */
    public void hinge(Body body, double friction) {
        Vector3f axis = new Vector3f(0, 0, 1);
        HingeJoint hinge =
                new HingeJoint(addAnchor(body.at()).rigid, body.rigid, new Vector3f(), new Vector3f(), axis, axis);
        hinge.enableMotor(true, 0, (float) (friction * TICK));
        add(hinge);
    }

    /** A ball joint between two bodies that have not yet turned. It gives way under more than {@code strength} newtons. */
    public void pin(Body one, Body other, Vector3 at, double strength) {
        Point2PointJoint pin = new Point2PointJoint(
                one.rigid, other.rigid, Body.bullets(at.minus(one.at())), Body.bullets(at.minus(other.at())));
        pin.setImpulseClamp((float) (strength * TICK));
        add(pin);
    }

    /**
     * Hangs {@code body} from a point above it, by a ball joint on a vertical spring. Under {@code load} newtons it stays
     * where it is. The stiffness is in N/m, and the damping in N·s/m.
     */
    public void suspend(Body body, Vector3 from, double load, double stiffness, double damping) {
        New6Dof joint = new New6Dof(
                addAnchor(from).rigid,
                body.rigid,
                new Vector3f(),
                Body.bullets(from.minus(body.at())),
                new Matrix3f(),
                new Matrix3f(),
                RotationOrder.XZY);
        int vertical = PhysicsSpace.AXIS_Y;
        // A lower limit above the upper one frees an axis.
        joint.set(MotorParam.LowerLimit, vertical, 1);
        joint.enableSpring(vertical, true);
        joint.setStiffness(vertical, (float) stiffness, false);
        joint.setDamping(vertical, (float) damping, false);
        joint.setEquilibriumPoint(vertical, (float) (load / stiffness));
        add(joint);
    }

    /** What {@code body} would overlap if it were at {@code at}. */
    public List<BodyContact> touches(Body body, Vector3 at) {
        probe.setCollisionShape(body.rigid.getCollisionShape());
        probe.setPhysicsLocation(Body.bullets(at));
        probe.setPhysicsRotation(body.rigid.getPhysicsRotation(null));
        List<BodyContact> touches = new ArrayList<>();
        space.contactTest(probe, contact -> {
            boolean probeFirst = contact.getObjectA().equals(probe);
            Body other = (Body) (probeFirst ? contact.getObjectB() : contact.getObjectA()).getUserObject();
            if (!other.equals(body) && other.rigid.isContactResponse() && contact.getDistance1() < 0) {
                touches.add(new BodyContact(
                        other,
                        Body.ours(probeFirst ? contact.getPositionWorldOnB(null) : contact.getPositionWorldOnA(null)),
                        Body.ours(contact.getNormalWorldOnB(null)).times(probeFirst ? 1 : -1),
                        -contact.getDistance1()));
            }
        });
        return touches;
    }

    /** The share of the way from one point to another that is clear of static bodies. */
    public double clearance(Vector3 from, Vector3 to) {
        return space.rayTest(Body.bullets(from), Body.bullets(to)).stream()
                .filter(hit -> hit.getCollisionObject().isStatic()
                        && hit.getCollisionObject().isContactResponse())
                .mapToDouble(hit -> hit.getHitFraction())
                .min()
                .orElse(1);
    }

    public List<Body> bodies() {
        return Collections.unmodifiableList(bodies);
    }

    /** Advances by one tick, in one step. */
    public void step() {
        space.update((float) TICK, 0);
    }

    @Override
    public void close() {
        space.destroy();
        Bullet.free(owned);
        owned.clear();
    }
}
