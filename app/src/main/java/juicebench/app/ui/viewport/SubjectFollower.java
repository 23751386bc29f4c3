package juicebench.app.ui.viewport;

import java.util.Optional;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** Chooses what part of the frame a pane shows when it has no room for all. It moves only to keep the subject in sight. */
final class SubjectFollower {
    // The subject roams this share of the pane, each way from its middle, before the view moves.
    private static final double SLACK = 1.0 / 8;
    private static final double SHARE_PER_FRAME = 0.2;

    private Optional<Vec> centre = Optional.empty();

    Vec centreIn(Vec frame) {
        return centre.orElse(frame.times(0.5));
    }

    void reset() {
        centre = Optional.empty();
    }

    /** All in the scene's pixels. It {@code glides} during play, and otherwise is there at once. */
    void follow(Vec subject, Box shown, Vec frame, boolean glides) {
        Vec slack = new Vec(shown.width(), shown.height()).times(SLACK);
        Box possible = new Box(
                shown.width() / 2,
                shown.height() / 2,
                Math.max(0, frame.x() - shown.width()),
                Math.max(0, frame.y() - shown.height()));
        Vec goal = centreIn(frame)
                .within(new Box(subject.x() - slack.x(), subject.y() - slack.y(), 2 * slack.x(), 2 * slack.y()), 0)
                .within(possible, 0);
        centre = Optional.of(centre.filter(unused -> glides)
                .map(last -> last.towards(goal, SHARE_PER_FRAME))
                .orElse(goal));
    }
}
