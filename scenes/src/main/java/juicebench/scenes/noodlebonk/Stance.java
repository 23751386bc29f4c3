package juicebench.scenes.noodlebonk;

import java.util.function.Function;
import juicebench.effects.creature.Skeleton;
import juicebench.scenes.param.Vec;

/**
 * Where a creature is drawn.
 *
 * @param facing 1 for right, or -1 for mirrored
 * @param squash the way that it is flattened in the world; its length is the share by which
 */
record Stance(Vec centre, double angle, int facing, double scale, Vec squash) {
    /** Still and enlarged, for a diagram. */
    static Stance posed(Vec centre, double scale) {
        return new Stance(centre, 0, 1, scale, Vec.ZERO);
    }

    /** In a target whose pixels are {@code pixel} times as large. On a whole one, so that a slow body does not shimmer. */
    Stance inTarget(int pixel) {
        return new Stance(centre.times(1.0 / pixel).rounded(), angle, facing, scale / pixel, squash);
    }

    /** From the rig's coordinates to the world's. */
    Function<Skeleton.Point, Vec> placing() {
        Vec way = Vec.heading(angle);
        double share = squash.length();
        Vec normal = share == 0 ? Vec.ZERO : squash.times(1 / share);
        return point -> {
            Vec turned = new Vec(point.x() * facing, point.y()).turnedBy(way).times(scale);
            // It bulges sideways by half of what it loses.
            return centre.plus(turned.times(1 + share / 2)).minus(normal.times(1.5 * share * turned.dot(normal)));
        };
    }

    /** The world's angle for one on the body. */
    double turned(double local) {
        return angle + facing * local;
    }
}
