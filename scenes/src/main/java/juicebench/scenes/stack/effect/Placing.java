package juicebench.scenes.stack.effect;

import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.picture.Bitmap;

/**
 * Where the subject is after a step. Both transforms lead from its own pixels to the stage's.
 *
 * @param rest where the game has it
 * @param posed with the effects
 */
public record Placing(Subject subject, Transform rest, Transform posed, Pose.Shown shown) {

    public Bitmap picture() {
        return shown.animation().picture(shown.frame());
    }

    /** Where a point of the subject is on the stage. */
    public Vec at(Vec own) {
        return new Vec(posed.x(own.x(), own.y()), posed.y(own.x(), own.y()));
    }

    /** -1 while the game mirrors it. */
    public double facing() {
        return Math.signum(rest.xx());
    }
}
