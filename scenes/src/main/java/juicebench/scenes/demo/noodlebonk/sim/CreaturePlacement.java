package juicebench.scenes.demo.noodlebonk.sim;

import java.util.function.Function;
import juicebench.effects.creature.Skeleton;
import juicebench.effects.squash.Squash;
import juicebench.scenes.param.Vec;

/**
 * Where a creature is drawn.
 *
 * @param facing 1 for right, or -1 for mirrored
 * @param squashAxis the way that it is flattened in the world, of length 1
 */
public record CreaturePlacement(Vec centre, double angle, int facing, double scale, Squash squash, Vec squashAxis) {
    /** Still and enlarged, for a diagram. */
    public static CreaturePlacement posed(Vec centre, double scale) {
        return new CreaturePlacement(centre, 0, 1, scale, Squash.NONE, Vec.ZERO);
    }

    /** In a target whose pixels are {@code pixel} times as large. On a whole one, so that a slow body does not shimmer. */
    public CreaturePlacement inTarget(double pixel) {
        return new CreaturePlacement(
                centre.times(1.0 / pixel).rounded(), angle, facing, scale / pixel, squash, squashAxis);
    }

    /** From the rig's coordinates to the world's. */
    public Function<Skeleton.Point, Vec> placing() {
        Vec way = Vec.heading(angle);

        return point -> {
            Vec turned = new Vec(point.x() * facing, point.y()).turnedBy(way).times(scale);
            return centre.plus(turned.times(squash.across()))
                    .plus(squashAxis.times((squash.along() - squash.across()) * turned.dot(squashAxis)));
        };
    }

    /** The world's angle for one on the body. */
    public double turned(double local) {
        return angle + facing * local;
    }
}
