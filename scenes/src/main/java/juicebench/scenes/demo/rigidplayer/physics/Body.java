package juicebench.scenes.demo.rigidplayer.physics;

import static juicebench.scenes.document.Simulation.TICK;

import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import juicebench.effects.player.Vector3;
import org.joml.Matrix4f;
import org.joml.Quaternionf;

/** A rigid body. Places are those of its middle. */
public final class Body {
    public enum Kind {
        STATIC,
        /** Moved by us. To the engine it is infinitely heavy. */
        KINEMATIC,
        DYNAMIC
    }

    final PhysicsRigidBody rigid;
    private final Kind kind;
    private final Vector3 size;
    // Bullet works this out only during its step, too late for whoever rides on it.
    private Vector3 kinematicVelocity = Vector3.ZERO;

    Body(PhysicsRigidBody rigid, Kind kind, Vector3 size) {
        this.rigid = rigid;
        this.kind = kind;
        this.size = size;
        rigid.setUserObject(this);
    }

    public Kind kind() {
        return kind;
    }

    /** Of its collider. */
    public Vector3 size() {
        return size;
    }

    public Vector3 at() {
        return ours(rigid.getPhysicsLocation(null));
    }

    public Quaternionf rotation() {
        Quaternion turn = rigid.getPhysicsRotation(null);
        return new Quaternionf(turn.getX(), turn.getY(), turn.getZ(), turn.getW());
    }

    public Matrix4f pose() {
        Vector3f at = rigid.getPhysicsLocation(null);
        return new Matrix4f().translation(at.x, at.y, at.z).rotate(rotation());
    }

    /** Where its own y axis points. */
    public Vector3 up() {
        Matrix4f pose = pose();
        return new Vector3(pose.m10(), pose.m11(), pose.m12());
    }

    public Vector3 velocity() {
        return kind == Kind.DYNAMIC ? ours(rigid.getLinearVelocity(null)) : kinematicVelocity;
    }

    public Vector3 velocityAt(Vector3 point) {
        return kind == Kind.DYNAMIC
                ? velocity().plus(ours(rigid.getAngularVelocity(null).cross(bullets(point.minus(at())))))
                : velocity();
    }

    public Body place(Vector3 at) {
        rigid.setPhysicsLocation(bullets(at));
        return this;
    }

    public Body rotate(Quaternionf to) {
        rigid.setPhysicsRotation(new Quaternion(to.x, to.y, to.z, to.w));
        return this;
    }

    /** Puts a dynamic body there, unturned and still. */
    public void restAt(Vector3 at) {
        place(at).rotate(new Quaternionf()).setVelocity(Vector3.ZERO).setSpin(Vector3.ZERO);
    }

    /** Takes a kinematic body there in the coming step. */
    public void glide(Vector3 to) {
        kinematicVelocity = to.minus(at()).times(1 / TICK);
        place(to);
    }

    public Body setVelocity(Vector3 velocity) {
        rigid.setLinearVelocity(bullets(velocity));
        return this;
    }

    /** In radians a second. */
    public Body setSpin(Vector3 spin) {
        rigid.setAngularVelocity(bullets(spin));
        return this;
    }

    /** A force, for the coming step, that alone would give this acceleration. */
    public void push(Vector3 acceleration) {
        rigid.applyCentralForce(bullets(acceleration.times(rigid.getMass())));
    }

    public void setGravity(Vector3 acceleration) {
        rigid.setGravity(bullets(acceleration));
    }

    public void lockRotation(boolean locked) {
        rigid.setAngularFactor(locked ? 0 : 1);
    }

    /** Bullet multiplies each by that of the other body. */
    public Body setSurface(double friction, double bounce) {
        rigid.setFriction((float) friction);
        rigid.setRestitution((float) bounce);
        return this;
    }

    /** The shares of its speed and of its spin that it loses in a second. */
    public Body setDamping(double linear, double angular) {
        rigid.setDamping((float) linear, (float) angular);
        return this;
    }

    /** A body that is not solid pushes nothing, and probes miss it. */
    public Body setSolid(boolean solid) {
        rigid.setContactResponse(solid);
        return this;
    }

    static Vector3 ours(Vector3f vector) {
        return new Vector3(vector.x, vector.y, vector.z);
    }

    static Vector3f bullets(Vector3 vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }
}
