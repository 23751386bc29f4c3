package juicebench.scenes.demo.squirmer.sim;

import juicebench.scenes.param.Vec;

/**
 * What the worm is trying to do in one tick.
 *
 * @param goal where it swims to
 */
public record SwimOrder(Vec goal, Gait gait) {
    public enum Gait {
        CRUISE(2.0 / 3, 1, false),
        /** Nearly still, with its mouth wide: the warning before an attack. */
        REAR(0.2, 0, true),
        /** Still, so that a beam burns where its warning was. */
        AIM(0, 0, true),
        CHARGE(1, 0.25, true);

        /** Its share of the top speed. */
        final double effort;

        final double weave;
        final boolean gapes;

        Gait(double effort, double weave, boolean gapes) {
            this.effort = effort;
            this.weave = weave;
            this.gapes = gapes;
        }
    }
}
