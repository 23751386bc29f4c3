package juicebench.scenes.playback;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.document.Document;

/**
 * What plays together, on one seed, take and tick.
 *
 * @param start changes whenever the lead's take is to start afresh; until then, what the user played takes its place
 * @param others each gives its parts to a further run
 */
public record Lineup(Document lead, int start, List<Document> others) {
    /** The lead first. */
    public List<Document> documents() {
        return Stream.concat(Stream.of(lead), others.stream().map(lead::withPartsOf))
                .toList();
    }
}
