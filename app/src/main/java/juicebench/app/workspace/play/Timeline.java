package juicebench.app.workspace.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import juicebench.app.engine.Engine;
import juicebench.app.engine.LiveFrame;
import juicebench.app.workspace.watch.Settable;
import juicebench.app.workspace.watch.Watched;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.document.Take;
import juicebench.scenes.playback.LoopRange;

/** Where the playhead is, how much time there is to show, and what the user can do with it. All in ticks. */
public final class Timeline {
    public static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    private static final int SECOND = Simulation.TICKS_PER_SECOND;
    private static final int SPAN_OF_ENDLESS_TAKE = 20 * SECOND;
    private static final int GROWTH = 10 * SECOND;
    private static final int RUN_UP = SECOND / 4;
    // Long enough to see a gesture's effect die away.
    private static final int AFTERMATH = 2 * SECOND;

    public final Settable<Double> speed = new Settable<>(1.0);

    private final Settable<Integer> position = new Settable<>(0);
    private final Settable<Integer> span = new Settable<>(SPAN_OF_ENDLESS_TAKE);
    private final Settable<Optional<LoopRange>> loop = new Settable<>(Optional.empty());
    private final Settable<Optional<Recording>> recording = new Settable<>(Optional.empty());
    private final Settable<Boolean> playing;
    private final Engine engine;
    private OptionalInt awaited = OptionalInt.empty();
    private int start = -1;
    private int takeovers;
    private int takeLength;

    public Timeline(Playback playback) {
        playing = playback.playing;
        engine = playback.engine();
        loop.onChange(engine::setLoop);
        speed.onChange(engine::setSpeed);
        playing.listen(() -> awaited = OptionalInt.empty());
        playback.onFrame(this::follow);
    }

    public Watched<Integer> position() {
        return position;
    }

    public Watched<Integer> span() {
        return span;
    }

    public Watched<Optional<LoopRange>> loop() {
        return loop;
    }

    public Watched<Optional<Recording>> recording() {
        return recording;
    }

    public void togglePlay() {
        playing.set(!playing.get());
    }

    /** Pauses there. */
    public void scrubTo(int tick) {
        int target = Math.max(0, Math.min(tick, span.get()));
        playing.set(false);
        awaited = OptionalInt.of(target);
        position.set(target);
        engine.seek(target);
    }

    public void restart() {
        awaited = OptionalInt.empty();
        engine.restart();
    }

    public void stepOn() {
        playing.set(false);
        awaited = OptionalInt.empty();
        engine.stepOn();
    }

    public void stepBack() {
        playing.set(false);
        awaited = OptionalInt.empty();
        engine.stepBack();
    }

    public void changeSpeed(int notches) {
        speed.set(SPEEDS.get(Math.max(0, Math.min(SPEEDS.indexOf(speed.get()) + notches, SPEEDS.size() - 1))));
    }

    /** A new loop holds the user's gesture, or else the seconds round the playhead. */
    public void setLooping(boolean on) {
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

    public void loopFromHere() {
        loopBetween(
                position.get(),
                loop.get().map(LoopRange::to).filter(to -> to > position.get()).orElse(span.get()));
    }

    public void loopToHere() {
        loopBetween(
                loop.get()
                        .map(LoopRange::from)
                        .filter(from -> from < position.get())
                        .orElse(0),
                position.get());
    }

    /** The two ends, in either order. */
    public void loopBetween(int one, int other) {
        int from = Math.max(0, Math.min(Math.min(one, other), span.get() - 1));
        loop.set(Optional.of(new LoopRange(from, Math.max(from + 1, Math.min(Math.max(one, other), span.get())))));
    }

    private void follow(LiveFrame frame) {
        Take take = frame.document().take();
        int length = frame.document().scene().lengthOf(take, frame.document());
        // A stack's events are edited while its take plays on.
        if (length != takeLength && frame.takeovers() == 0 && take.loops()) {
            span.set(length);
        }
        takeLength = length;
        if (frame.lineup().start() != start) {
            start = frame.lineup().start();
            takeovers = 0;
            awaited = OptionalInt.empty();
            loop.set(Optional.empty());
            span.set(take.loops() ? length : Math.max(length, SPAN_OF_ENDLESS_TAKE));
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

    /** Makes room for a tick that lies beyond the end. */
    public void extendTo(int tick) {
        if (tick > span.get()) {
            span.set(roundedUp(tick));
        }
    }

    private static int roundedUp(int tick) {
        return Math.min(Recording.LIMIT, (tick / GROWTH + 1) * GROWTH);
    }
}
