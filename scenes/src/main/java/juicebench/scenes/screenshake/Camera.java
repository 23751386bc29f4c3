package juicebench.scenes.screenshake;

import juicebench.scenes.param.Vec;

/**
 * A view of the world, whose origin is the middle of the backdrop.
 *
 * @param position what it looks at, in the scene's pixels
 * @param roll degrees clockwise
 * @param centre where on the frame it shows that point
 */
record Camera(Vec position, double roll, Vec centre) {
    Vec toFrame(Vec world) {
        Vec seen = world.minus(position);
        double cos = StrictMath.cos(Math.toRadians(roll));
        double sin = StrictMath.sin(Math.toRadians(roll));
        return centre.plus(new Vec(seen.x() * cos + seen.y() * sin, seen.y() * cos - seen.x() * sin));
    }
}
