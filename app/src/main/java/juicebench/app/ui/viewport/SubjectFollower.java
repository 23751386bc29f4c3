package juicebench.app.ui.viewport;

import java.util.Optional;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/**
 * Chooses what part of the frame each side shows when it has no room for all. B's view moves only to keep its subject in
 * sight. A has the same view, until its own subject would leave that. All is in the scene's pixels.
 */
final class SubjectFollower {
    // The share of the pane that a subject roams, each way from its middle, before the view moves.
    private static final double SLACK_OF_B = 0.125;
    private static final double SLACK_OF_A = 0.3;
    private static final double SHARE_PER_FRAME = 0.2;

    private Optional<Vec> centre = Optional.empty();
    private Vec offsetOfA = Vec.ZERO;

    Vec centreIn(Vec frame) {
        return centre.orElse(frame.times(0.5));
    }

    Vec offsetOfA() {
        return offsetOfA;
    }

    void reset() {
        centre = Optional.empty();
        offsetOfA = Vec.ZERO;
    }

    /** It glides during play, and otherwise is there at once. A side whose subject cannot be seen stays. */
    void follow(Optional<Vec> ofA, Optional<Vec> ofB, Box shown, Vec frame, boolean playing) {
        double share = playing && centre.isPresent() ? SHARE_PER_FRAME : 1;
        Box possible = new Box(
                shown.width() / 2,
                shown.height() / 2,
                Math.max(0, frame.x() - shown.width()),
                Math.max(0, frame.y() - shown.height()));
        Vec last = centreIn(frame);
        Vec next = last.towards(
                last.within(round(ofB.orElse(last), shown.times(SLACK_OF_B)), 0).within(possible, 0), share);
        centre = Optional.of(next);
        ofA.map(subject ->
                        next.within(round(subject, shown.times(SLACK_OF_A)), 0).within(possible, 0))
                .ifPresent(goal -> offsetOfA = offsetOfA.towards(goal.minus(next), share));
    }

    private static Box round(Vec point, Box reach) {
        return new Box(point.x() - reach.width(), point.y() - reach.height(), 2 * reach.width(), 2 * reach.height());
    }
}
