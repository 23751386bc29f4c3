package juicebench.scenes.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Sound;

/**
 * Keeps a lineup's playheads on one tick. A seek only names its goal, and {@link #catchUp} does the work in pieces, so
 * the next seek cancels it.
 */
public final class PlayheadGroup implements AutoCloseable {
    /** Sees each playhead, by its place in the lineup, just before each of its steps towards {@code goal}. */
    @FunctionalInterface
    public interface Watcher {
        void beforeStep(int index, Playhead playhead, int goal);
    }

    private final IntFunction<Assets> assets;
    private final Watcher watcher;
    private final List<Playhead> playheads = new ArrayList<>();
    private Lineup lineup;
    private SharedInput sharedInput;
    private Optional<LoopRange> loop = Optional.empty();
    private OptionalInt goal = OptionalInt.empty();

    /** {@code assets} gives each place in the lineup its own. */
    public PlayheadGroup(Lineup lineup, IntFunction<Assets> assets, Watcher watcher) {
        this.lineup = lineup;
        this.assets = assets;
        this.watcher = watcher;
        sharedInput = new SharedInput(lineup.lead().take());
        fillPlaces();
    }

    /** The lead first. */
    public List<Playhead> playheads() {
        return List.copyOf(playheads);
    }

    public Lineup lineup() {
        return lineup;
    }

    /** Where they all are, or will be once they have caught up. */
    public int tick() {
        return goal.orElse(lead().tick());
    }

    public boolean isSeeking() {
        return goal.isPresent();
    }

    /** How often the user has taken the controls since the take started. Each time makes another take. */
    public int takeovers() {
        return sharedInput.takeovers();
    }

    /**
     * While playing, new values apply from now on. While paused, the same tick is replayed with them. A comparison
     * starts with a replay, so that no earlier live edit is part of what differs.
     */
    public void change(Lineup next, boolean playing) {
        Lineup before = lineup;
        int tick = tick();
        lineup = next;
        if (next.start() != before.start()) {
            keepPlaces(0);
            loop = Optional.empty();
            sharedInput = new SharedInput(next.lead().take());
        }
        keepPlaces(next.documents().size());
        fillPlaces();
        boolean reseeded = next.lead().seed() != before.lead().seed();
        boolean grown = next.others().size() > before.others().size();
        boolean unrecorded = tick > Recording.LIMIT;
        if (next.start() != before.start() || (reseeded && playing) || (unrecorded && (grown || reseeded))) {
            restart();
        } else if (grown || (!playing && !next.equals(before))) {
            replay();
        }
    }

    /** Hands the controls back to the take. */
    public void seek(int tick) {
        sharedInput.stop();
        goal = OptionalInt.of(Math.max(0, Math.min(tick, Recording.LIMIT)));
    }

    public void restart() {
        seek(loop.map(LoopRange::from).orElse(0));
    }

    /** Shows this tick as if all edits had been there from the start, unless it is past what is recorded. */
    public void replay() {
        if (tick() <= Recording.LIMIT) {
            goal = OptionalInt.of(tick());
        }
    }

    /** For when work was given up halfway through a simulation. All go back to the seed, and from there to the same tick. */
    public void recover() {
        int tick = tick();
        playheads.forEach(Playhead::rewind);
        if (tick <= Recording.LIMIT) {
            goal = OptionalInt.of(tick);
        } else {
            restart();
        }
    }

    /** A loop plays the take, so it hands the controls back. */
    public void setLoop(Optional<LoopRange> range) {
        loop = range;
        range.ifPresent(unused -> sharedInput.stop());
    }

    /** Works on the seek until it is done or {@code stop} says so. */
    public void catchUp(BooleanSupplier stop) {
        int target = tick();
        for (int i = 0; i < playheads.size() && isSeeking(); i++) {
            int index = i;
            Playhead playhead = playheads.get(i);
            playhead.seek(target, () -> {
                watcher.beforeStep(index, playhead, target);
                return stop.getAsBoolean();
            });
            if (playhead.tick() < target) {
                return;
            }
        }
        goal = OptionalInt.empty();
    }

    /** The share of the seek that is done. */
    public double progress() {
        return playheads.stream()
                .mapToDouble(each -> each.tick() > tick() ? 0 : (each.tick() + 1.0) / (tick() + 1))
                .average()
                .orElseThrow();
    }

    /** One tick in front of the user, and the lead's sounds. At a loop's end it starts a seek instead. */
    public Set<Sound> play(Input live) {
        if (isSeeking()) {
            throw new IllegalStateException("Catch up before playing");
        }
        if (loop.isEmpty() || !live.isIdle()) {
            loop = Optional.empty();
            return advance(lead -> lead.play(live));
        } else if (loop.get().holds(tick())) {
            return advance(Playhead::playOn);
        }
        restart();
        return Set.of();
    }

    /** One tick on, heeding neither the loop nor the take's end. */
    public void step(Input live) {
        if (isSeeking()) {
            goal = OptionalInt.of(tick() + 1);
        } else {
            advance(lead -> lead.userHasControls() ? lead.play(live) : lead.playOn());
        }
    }

    private Set<Sound> advance(Function<Playhead, Set<Sound>> move) {
        int next = tick() + 1;
        for (int i = 0; i < playheads.size(); i++) {
            watcher.beforeStep(i, playheads.get(i), next);
        }
        Set<Sound> sounds = move.apply(lead());
        boolean startedAgain = lead().tick() != next;
        for (Playhead follower : playheads.subList(1, playheads.size())) {
            if (startedAgain) {
                follower.rewind();
            }
            follower.step();
        }
        return sounds;
    }

    private Playhead lead() {
        return playheads.get(0);
    }

    private void fillPlaces() {
        List<Document> documents = lineup.documents();
        for (int i = 0; i < documents.size(); i++) {
            if (i < playheads.size()) {
                playheads.get(i).edit(documents.get(i));
            } else {
                playheads.add(new Playhead(documents.get(i), assets.apply(i), sharedInput));
            }
        }
    }

    private void keepPlaces(int count) {
        while (playheads.size() > count) {
            playheads.remove(playheads.size() - 1).close();
        }
    }

    @Override
    public void close() {
        keepPlaces(0);
    }
}
