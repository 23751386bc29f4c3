package juicebench.scenes.playback;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import org.jspecify.annotations.Nullable;

/** The input that some playheads share: a take, and what the user plays in its place. */
final class SharedInput {
    private static final int NEVER = Integer.MAX_VALUE;

    private final Take leadIn;
    private final List<Input> inputs = new ArrayList<>();
    private int from = NEVER;
    private boolean recording;
    private int takeovers;
    // Past the limit only the newest input is kept, for the playheads that follow in step.
    private int unrecordedTick = NEVER;
    private Input unrecorded = Input.NONE;
    private @Nullable Take snapshot;

    SharedInput(Take take) {
        leadIn = Recording.builtInOf(take);
        snapshot = take;
        Recording.in(take).ifPresent(played -> {
            from = played.from();
            inputs.addAll(played.inputs());
        });
    }

    /** All that it holds now. */
    Take take() {
        if (snapshot == null) {
            snapshot = new Recording(leadIn, from, inputs).take();
        }
        return snapshot;
    }

    boolean isRecording() {
        return recording;
    }

    boolean holdsUserInput() {
        return from != NEVER;
    }

    int takeovers() {
        return takeovers;
    }

    Input inputAt(int tick, Simulation simulation) {
        if (tick == unrecordedTick) {
            return unrecorded;
        } else if (tick < from) {
            return leadIn.inputAt(tick, simulation);
        }
        return tick - from < inputs.size() ? inputs.get(tick - from) : Input.NONE;
    }

    /** Puts {@code live} at this tick, in place of all that followed. */
    void record(int tick, Input live) {
        takeovers += recording ? 0 : 1;
        recording = true;
        if (tick >= Recording.LIMIT) {
            unrecordedTick = tick;
            unrecorded = live;
            return;
        }
        from = Math.min(from, tick);
        inputs.subList(Math.min(inputs.size(), tick - from), inputs.size()).clear();
        inputs.addAll(Collections.nCopies(tick - from - inputs.size(), Input.NONE));
        inputs.add(live);
        snapshot = null;
    }

    void stop() {
        recording = false;
        unrecordedTick = NEVER;
    }
}
