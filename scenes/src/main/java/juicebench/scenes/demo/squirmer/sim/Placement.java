package juicebench.scenes.demo.squirmer.sim;

import juicebench.scenes.param.Vec;

/** Where a part that faces right is, how it is turned, and how large. */
public record Placement(Vec at, double degrees, double scale) {
    /** A point of the part, in the scene. A {@code side} of -1 mirrors it across the part's length. */
    public Vec place(Vec local, int side) {
        return at.plus(new Vec(local.x(), side * local.y()).times(scale).turnedBy(Vec.heading(degrees)));
    }

    public Placement scaled(double factor) {
        return new Placement(at, degrees, scale * factor);
    }
}
