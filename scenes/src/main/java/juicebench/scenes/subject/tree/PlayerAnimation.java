package juicebench.scenes.subject.tree;

import java.util.List;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;

/**
 * One animation of an AnimationPlayer.
 *
 * @param loopMode 0 for once, 1 for round and round, 2 for to and fro
 * @param speed the player's
 */
public record PlayerAnimation(
        SceneNode player,
        String name,
        boolean autoplays,
        double length,
        int loopMode,
        double speed,
        List<Track> tracks) {
    /** The values of one track's part, with that track at this tick. A player spends its first frame at the start. */
    public Values apply(Track track, Values values, int tick) {
        double played = Math.max(0, tick - 1) * Simulation.TICK * speed;
        double time = switch (loopMode) {
            case 1 -> played - length * Math.floor(played / length + 1e-9);
            case 2 -> length - Math.abs(Math.abs(played) % (2 * length) - length);
            default -> new Range(0, length).clamp(played);
        };
        return track.apply(values, time, length, loopMode == 1, loopMode > 0 && played >= length);
    }
}
