package juicebench.scenes.document;

import java.util.function.UnaryOperator;

/**
 * A performance of a scene. When it ends, play goes on with no input.
 *
 * @param setup sets the values that it needs, which win over the preset's
 * @param length in ticks
 * @param loops whether the window starts it again at its end, until the user takes the controls
 */
public record Take(String name, UnaryOperator<Document> setup, int length, boolean loops, Pilot pilot) {
    public static final UnaryOperator<Document> NO_SETUP = UnaryOperator.identity();

    /** Plays the user's part, from a script or by watching the simulation. */
    @FunctionalInterface
    public interface Pilot {
        /** The input for the step that follows {@code tick}. */
        Input steer(int tick, Simulation simulation);

        /** Whether it has nothing more to show, so that a looping take may start again early. */
        default boolean hasFinished(Simulation simulation) {
            return false;
        }
    }

    /** The input for the step that follows {@code tick}. */
    public Input inputAt(int tick, Simulation simulation) {
        return tick < length ? pilot.steer(tick, simulation) : Input.NONE;
    }

    /** For a scene that moves by itself. */
    public static Take watch() {
        return new Take("watch", NO_SETUP, 0, false, (tick, simulation) -> Input.NONE);
    }
}
