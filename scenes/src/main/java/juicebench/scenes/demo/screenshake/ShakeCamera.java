package juicebench.scenes.demo.screenshake;

import juicebench.scenes.param.Vec;

/**
 * A view of the world, whose origin is the middle of the backdrop.
 *
 * @param position what it looks at, in the scene's pixels
 * @param roll degrees clockwise
 * @param centre where on the frame it shows that point
 * @param frame the frame's width and height
 */
record ShakeCamera(Vec position, double roll, Vec centre, Vec frame) {
    /** How much larger the frame is than the castle's, which the blasts and the diagrams are laid out for. */
    static double sizeOf(Vec frame) {
        return Math.min(frame.x() / ScreenShakeScene.WIDTH, frame.y() / ScreenShakeScene.HEIGHT);
    }

    /** How many of the frame's pixels one pixel of the built-in art covers. */
    int artZoom() {
        return (int) Math.max(1, Math.round(Scenery.ZOOM * sizeOf(frame)));
    }

    Vec toFrame(Vec world) {
        return centre.plus(world.minus(position).turnedBy(Vec.heading(-roll)));
    }
}
