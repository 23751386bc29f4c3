package juicebench.app.workspace.play;

import java.util.List;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Take;
import juicebench.scenes.playback.Lineup;

/** Decides when a take starts afresh, and which. A take that the user picks plays without being the document's. */
final class LineupBuilder {
    // The document's scene and take as they were last seen.
    private List<Object> seen = List.of();
    private Take started = Take.watch();
    private int starts;

    /** In place of the document's, and of whatever the user has played. */
    void start(Take take) {
        started = take;
        starts++;
    }

    /** This document is about to be shown. Its take is already playing, and must go on. */
    void expect(Document next) {
        seen = List.of(next.scene(), next.take());
    }

    Lineup lineup(Document lead, List<Document> others) {
        if (!seen.equals(List.of(lead.scene(), lead.take()))) {
            expect(lead);
            start(lead.take());
        }
        return new Lineup(lead.withTake(started), starts, others);
    }
}
