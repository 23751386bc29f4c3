package juicebench.scenes.document;

import java.util.List;
import java.util.Optional;

/**
 * What a user played.
 *
 * @param leadIn the built-in take that ran until they took the controls
 * @param from the tick at which they did
 * @param inputs one for each tick from there on
 */
public record Recording(Take leadIn, int from, List<Input> inputs) implements Take.Pilot {
    /** In ticks: five minutes. Play goes on past it, unrecorded. */
    public static final int LIMIT = 5 * 60 * Simulation.TICKS_PER_SECOND;

    public static final String TAKE_NAME = "recorded";

    public Recording {
        inputs = List.copyOf(inputs);
    }

    public static Optional<Recording> in(Take take) {
        return take.pilot() instanceof Recording recording ? Optional.of(recording) : Optional.empty();
    }

    /** The take itself, or the one that leads into it if it is recorded. */
    public static Take builtInOf(Take take) {
        return in(take).map(Recording::leadIn).orElse(take);
    }

    /** It has no setup: the values that it was played with are the preset's. */
    public Take take() {
        return new Take(TAKE_NAME, Take.NO_SETUP, end(), true, this);
    }

    public int end() {
        return from + inputs.size();
    }

    /** The tick after the last in which a key or a button was used, or the pointer moved over the scene. */
    public int lastActive() {
        int count = inputs.size();
        while (count > 1 && isStill(inputs.get(count - 2), inputs.get(count - 1))) {
            count--;
        }
        return from + count;
    }

    @Override
    public Input steer(int tick, Simulation simulation) {
        return tick < from ? leadIn.inputAt(tick, simulation) : inputs.get(tick - from);
    }

    private static boolean isStill(Input before, Input now) {
        return now.isIdle() && (!now.isDown(Input.Key.HOVER) || now.pointer().equals(before.pointer()));
    }
}
