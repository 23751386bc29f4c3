package juicebench.scenes.playback;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.param.Values;

/**
 * What plays together, on one seed, take and tick.
 *
 * @param cue changes whenever the lead's take is to start afresh; until then, what the user played takes its place
 * @param others the values of each further run
 */
public record Lineup(Shot lead, int cue, List<Values> others) {

    /** The lead first. */
    public List<Shot> shots() {
        return Stream.concat(Stream.of(lead), others.stream().map(lead::with)).toList();
    }
}
