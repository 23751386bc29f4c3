package juicebench.scenes.subject.tree;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;

/**
 * One animation of an AnimationPlayer.
 *
 * @param loopMode 0 for once, 1 for round and round, 2 for to and fro
 * @param speed the player's
 * @param unplayed the properties whose tracks would change the picture, but are not among {@code tracks}
 */
public record PlayerAnimation(
        SceneNode player,
        String name,
        boolean autoplays,
        double length,
        int loopMode,
        double speed,
        List<Track> tracks,
        List<String> unplayed) {
    private static final int TICKS_ADDED_UP = 600;

    /** How far it is at a tick, and whether it has been round once. */
    public record Moment(PlayerAnimation of, double time, boolean looped) {
        /** The values of the track's part, with the track at this moment. */
        public Values apply(Track track, Values values) {
            return track.apply(values, time, of.length, of.loopMode == 1, looped);
        }
    }

    /** The last key of a track that the step to this tick has come to, if it has come to any. */
    public Optional<Track.Key> keyReached(Track track, int tick) {
        double now = at(tick).time() + Track.NEAR;
        double before = tick <= 1 ? -1 : at(tick - 1).time() + Track.NEAR;
        return track.keys().stream()
                .filter(key -> now >= before
                        ? key.time() > before && key.time() <= now
                        : loopMode == 1 && (key.time() > before || key.time() <= now))
                .max(Comparator.comparingDouble(key -> key.time() <= now ? key.time() + length : key.time()));
    }

    /** Godot adds each tick's time, and the rounding of that decides on which side of a loop's end a tick falls. */
    public Moment at(int tick) {
        double step = Simulation.TICK * speed;
        double round = loopMode == 2 ? 2 * length : length;
        double time = (tick - tick % TICKS_ADDED_UP) * step;
        for (int left = tick % TICKS_ADDED_UP; left >= 0; left--) {
            time = (loopMode == 0 ? time : time - round * Math.floor(time / round)) + (left > 0 ? step : 0);
        }
        return new Moment(
                this,
                new Range(0, length).clamp(loopMode == 2 ? length - Math.abs(time - length) : time),
                loopMode > 0 && Math.abs(tick * step) >= length);
    }
}
