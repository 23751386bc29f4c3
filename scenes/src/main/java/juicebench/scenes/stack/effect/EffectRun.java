package juicebench.scenes.stack.effect;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Guides;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Transform;

/** One effect at play. A new firing takes the place of the one before. */
@FunctionalInterface
public interface EffectRun {

    /**
     * Adds its share to the pose. It is called only from a start until the effect's length is over.
     *
     * @param delta the seconds of its clock since the last call, or since the start if it was at rest
     * @return how strongly it acts now, which is its probe
     */
    double step(Firing firing, double delta, Pose pose);

    /** At the event itself, since the game's speed must be known before a step. It starts in {@code wait} real seconds. */
    default void announce(double wait, double strength, Supplier<Values> values, GameClock clock) {}

    /** Before the first step of each firing. */
    default void start(Firing firing) {}

    /** After every effect's step, for one that follows the subject. It returns the probe in the step's place, if it has one. */
    default OptionalDouble follow(Firing firing, double delta, Placing placing) {
        return OptionalDouble.empty();
    }

    /** It is over, and forgets all. */
    default void end() {}

    /** Its points to drag. {@code view} leads from the stage to the frame, and {@code own} gives the stack's parameter for a name of its own. */
    default List<Guides.Handle> handles(
            Firing firing, Placing placing, Transform view, Vec frameSize, Function<String, Optional<Param<?>>> own) {
        return List.of();
    }

    /** In the stage's pixels. It is called before the subject is drawn, and after. */
    default void draw(Canvas canvas, Firing firing, Placing placing, boolean inFront) {}
}
