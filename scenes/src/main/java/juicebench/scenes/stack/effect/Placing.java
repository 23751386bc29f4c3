package juicebench.scenes.stack.effect;

import java.util.OptionalDouble;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.picture.Bitmap;

/**
 * Where the subject is after a step. Both transforms lead from its own pixels to the stage's.
 *
 * @param rest where the game has it
 * @param posed with the effects
 * @param seconds what a shader reads as TIME
 * @param step the seconds of the game that the whole step took. Before the first there are none.
 */
public record Placing(
        Subject subject, Transform rest, Transform posed, Pose.Shown shown, double seconds, OptionalDouble step) {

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
