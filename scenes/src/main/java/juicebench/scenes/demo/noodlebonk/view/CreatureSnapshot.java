package juicebench.scenes.demo.noodlebonk.view;

import java.util.function.IntToDoubleFunction;
import juicebench.effects.creature.Eyes;
import juicebench.effects.creature.Skeleton;
import juicebench.scenes.demo.noodlebonk.sim.Creature;
import juicebench.scenes.demo.noodlebonk.sim.CreaturePlacement;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/**
 * Everything that decides how one creature is drawn.
 *
 * @param number decides its coat
 * @param hornAngle each mount's angle from its base, in the world
 * @param gaze the way that the pupils point, up to 1 long
 */
public record CreatureSnapshot(
        int number,
        CreaturePlacement placement,
        Skeleton skeleton,
        IntToDoubleFunction hornAngle,
        Eyes.Look look,
        Vec gaze) {
    // At this speed, in px/s, they look all the way to where they are going.
    public static final double FULL_GAZE = 200;

    public static CreatureSnapshot of(int number, Creature creature, Rig rig, Values values) {
        Vec gaze = creature.velocity().times(1 / FULL_GAZE).plus(new Vec(0.6 * creature.facing(), 0));
        return new CreatureSnapshot(
                number,
                creature.placement(values),
                creature.animation.skeleton(rig, values),
                creature.animation::hornAngle,
                creature.animation.eyes.look(),
                gaze.atMost(1));
    }

    public CreatureSnapshot in(CreaturePlacement other) {
        return new CreatureSnapshot(number, other, skeleton, hornAngle, look, gaze);
    }

    /** Where a point of the rig is drawn. */
    Vec place(Vec point) {
        return placement.placing().apply(skeleton.skin(point.x(), point.y(), skeleton.weights(point.x())));
    }

    /** The angle of the eyes in the world. */
    public double eyeAngle() {
        return placement.turned(Eyes.upright(placement.angle(), placement.facing() < 0));
    }
}
