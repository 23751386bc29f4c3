package juicebench.scenes.stack.effect;

import java.util.OptionalDouble;
import java.util.function.Supplier;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.param.Values;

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

    /** In the stage's pixels. It is called before the subject is drawn, and after. */
    default void draw(Canvas canvas, Firing firing, Placing placing, boolean inFront) {}
}
