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
        return centre.plus(world.minus(position).turnedBy(Vec.heading(-roll)));
    }
}
