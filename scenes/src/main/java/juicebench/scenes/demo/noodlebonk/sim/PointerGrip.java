package juicebench.scenes.demo.noodlebonk.sim;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Vec;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.joint.PinJoint;
import org.jspecify.annotations.Nullable;

/** The pointer's grip: a spring to the spot that was grabbed. A creature keeps its speed when let go, so it can be thrown. */
public final class PointerGrip {
    // A moving creature is hard to hit, so a near miss counts.
    private static final double REACH = 12;
    private static final int TICKS_SHOWN_OPEN = 12;
    // Enough to hurl a creature, but not to force it into a toy. In m/s².
    private static final double STRONGEST_PULL = 260;
    private static final double DAMPING_WHILE_HELD = 4;

    private record Grip(Creature creature, PinJoint<Body> joint, double ownDamping) {}

    private final ToyBox box;
    private @Nullable Grip grip;
    private Vec grabbedAt = Vec.ZERO;
    private Vec position = Vec.ZERO;
    private int openFor = TICKS_SHOWN_OPEN;

    PointerGrip(ToyBox box) {
        this.box = box;
    }

    private static Optional<Creature> under(Vec pointer, List<Creature> creatures) {
        return creatures.stream()
                .filter(creature -> creature.distanceTo(pointer) <= REACH)
                .min(Comparator.comparingDouble(creature -> creature.distanceTo(pointer)));
    }

    void step(Input input, List<Creature> creatures) {
        boolean down = input.held().contains(Input.Key.POINTER);
        boolean pressed = input.pressed().contains(Input.Key.POINTER);
        if (grip != null && (pressed || !down || !creatures.contains(grip.creature()))) {
            box.world.removeJoint(grip.joint());
            grip.creature().body.setAngularDamping(grip.ownDamping());
            grip = null;
        }
        if (pressed && down) {
            under(input.pointer(), creatures).ifPresent(creature -> grab(creature, input.pointer()));
        }
        if (grip != null) {
            grip.joint().setTarget(ToyBox.metres(ToyBox.within(input.pointer(), 0)));
            openFor = 0;
        } else {
            openFor++;
        }
    }

    /** Call it after the physics step. */
    void follow() {
        position = grip == null ? position : ToyBox.pixels(grip.joint().getAnchor());
    }

    private void grab(Creature creature, Vec pointer) {
        PinJoint<Body> joint = new PinJoint<>(creature.body, ToyBox.metres(pointer));
        joint.setSpringFrequency(7);
        joint.setSpringDampingRatio(0.8);
        joint.setMaximumSpringForceEnabled(true);
        joint.setMaximumSpringForce(STRONGEST_PULL * creature.body.getMass().getMass());
        box.world.addJoint(joint);
        grip = new Grip(creature, joint, creature.body.getAngularDamping());
        creature.body.setAngularDamping(DAMPING_WHILE_HELD);
        grabbedAt = pointer;
    }

    boolean holds(Creature creature) {
        return grip != null && grip.creature() == creature;
    }

    public boolean isClosed() {
        return grip != null;
    }

    public Vec grabbedAt() {
        return grabbedAt;
    }

    /** Where the glove is, while it shows. */
    public Optional<Vec> shownAt() {
        return openFor < TICKS_SHOWN_OPEN ? Optional.of(position) : Optional.empty();
    }
}
