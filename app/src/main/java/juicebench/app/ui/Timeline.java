package juicebench.app.ui;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import juicebench.app.engine.LiveFrame;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.playback.LoopRange;

/** Where the playhead is, how much time there is to show, and what the user can do with it. All in ticks. */
final class Timeline {
    static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    private static final int SECOND = Simulation.TICKS_PER_SECOND;
    private static final int SPAN_OF_ENDLESS_TAKE = 20 * SECOND;
    private static final int GROWTH = 10 * SECOND;
    private static final int RUN_UP = SECOND / 4;
    // Long enough to see a gesture's effect die away.
    private static final int AFTERMATH = 2 * SECOND;

    final IntegerProperty position = new SimpleIntegerProperty();
    final IntegerProperty span = new SimpleIntegerProperty(SPAN_OF_ENDLESS_TAKE);
    final ObjectProperty<Optional<LoopRange>> loop = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Recording>> recording = new SimpleObjectProperty<>(Optional.empty());
    final DoubleProperty speed = new SimpleDoubleProperty(1);

    private final Workbench bench;
    private OptionalInt awaited = OptionalInt.empty();
    private int cue = -1;
    private int takeovers;

    Timeline(Workbench bench, Viewport viewport) {
        this.bench = bench;
        loop.addListener((property, before, now) -> bench.engine().setLoop(now));
        speed.addListener((property, before, now) -> bench.engine().setSpeed(now.doubleValue()));
        bench.playing.addListener((property, before, now) -> awaited = OptionalInt.empty());
        viewport.onFrame(this::follow);
    }

    void togglePlay() {
        bench.playing.set(!bench.playing.get());
    }

    /** Pauses there. */
    void scrubTo(int tick) {
        int target = Math.max(0, Math.min(tick, span.get()));
        bench.playing.set(false);
        awaited = OptionalInt.of(target);
        position.set(target);
        bench.engine().seek(target);
    }

    void restart() {
        awaited = OptionalInt.empty();
        bench.engine().restart();
    }

    void stepOn() {
        bench.playing.set(false);
        awaited = OptionalInt.empty();
        bench.engine().stepOn();
    }

    void stepBack() {
        bench.playing.set(false);
        awaited = OptionalInt.empty();
        bench.engine().stepBack();
    }

    void changeSpeed(int notches) {
        speed.set(SPEEDS.get(Math.max(0, Math.min(SPEEDS.indexOf(speed.get()) + notches, SPEEDS.size() - 1))));
    }

    /** A new loop holds the user's gesture, or else the seconds round the playhead. */
    void setLooping(boolean on) {
        if (!on) {
            loop.set(Optional.empty());
        } else if (loop.get().isEmpty()) {
            int from = Math.min(position.get() - SECOND, span.get() - SECOND - AFTERMATH);
            Optional<Recording> played = recording.get();
            if (played.isPresent()) {
                extendTo(played.get().lastActive() + AFTERMATH);
                loopBetween(played.get().from() - RUN_UP, played.get().lastActive() + AFTERMATH);
            } else {
                loopBetween(from, Math.max(0, from) + SECOND + AFTERMATH);
            }
        }
    }

    void loopFromHere() {
        loopBetween(
                position.get(),
                loop.get().map(LoopRange::to).filter(to -> to > position.get()).orElse(span.get()));
    }

    void loopToHere() {
        loopBetween(
                loop.get()
                        .map(LoopRange::from)
                        .filter(from -> from < position.get())
                        .orElse(0),
                position.get());
    }

    /** The two ends, in either order. */
    void loopBetween(int one, int other) {
        int from = Math.max(0, Math.min(Math.min(one, other), span.get() - 1));
        loop.set(Optional.of(new LoopRange(from, Math.max(from + 1, Math.min(Math.max(one, other), span.get())))));
    }

    private void follow(LiveFrame frame) {
        Take take = frame.shot().take();
        if (frame.cast().cue() != cue) {
            cue = frame.cast().cue();
            takeovers = 0;
            awaited = OptionalInt.empty();
            loop.set(Optional.empty());
            span.set(take.loops() ? take.length() : Math.max(take.length(), SPAN_OF_ENDLESS_TAKE));
        }
        if (frame.takeovers() != takeovers) {
            takeovers = frame.takeovers();
            loop.set(Optional.empty());
            span.set(roundedUp(frame.tick()));
        }
        recording.set(Recording.in(take));
        extendTo(frame.tick());
        // Frames from earlier in a drag must not pull the playhead back from under the pointer.
        if (awaited.orElse(frame.tick()) == frame.tick()) {
            awaited = OptionalInt.empty();
            position.set(frame.tick());
        }
    }

    private void extendTo(int tick) {
        if (tick > span.get()) {
            span.set(roundedUp(tick));
        }
    }

    private static int roundedUp(int tick) {
        return Math.min(Recording.LIMIT, (tick / GROWTH + 1) * GROWTH);
    }
}
