package juicebench.scenes.noodlebonk;

import java.util.function.IntToDoubleFunction;
import juicebench.effects.creature.Eyes;
import juicebench.effects.creature.Skeleton;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/**
 * Everything that decides how one creature is drawn.
 *
 * @param number decides its coat
 * @param hornAngle each mount's angle from its base, in the world
 * @param gaze the way that the pupils point, up to 1 long
 */
record Likeness(int number, Stance stance, Skeleton skeleton, IntToDoubleFunction hornAngle, Eyes.Look look, Vec gaze) {
    // At this speed, in px/s, they look all the way to where they are going.
    private static final double FULL_GAZE = 200;

    static Likeness of(int number, Creature creature, Rig rig, Values values) {
        Vec gaze = creature.velocity().times(1 / FULL_GAZE).plus(new Vec(0.6 * creature.facing(), 0));
        return new Likeness(
                number,
                creature.stance(values),
                creature.figure.skeleton(rig, values),
                creature.figure::hornAngle,
                creature.figure.eyes.look(),
                gaze.atMost(1));
    }

    Likeness in(Stance other) {
        return new Likeness(number, other, skeleton, hornAngle, look, gaze);
    }

    /** Where a point of the rig is drawn. */
    Vec place(Vec point) {
        return stance.placing().apply(skeleton.skin(point.x(), point.y(), skeleton.weights(point.x())));
    }

    /** The angle of the eyes in the world. */
    double eyeAngle() {
        return stance.turned(Eyes.upright(stance.angle(), stance.facing() < 0));
    }
}
