package juicebench.app.engine;

import java.util.Optional;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;
import org.jspecify.annotations.Nullable;

/** Draws one playhead's frame, and owns the GL objects that takes. */
final class PlayheadRenderer implements AutoCloseable {
    /** @param plain the frame without its ghosts */
    record Drawing(Target shown, Target plain) {}

    private final Canvas canvas = new Canvas();
    private Optional<Ghosts> ghosts = Optional.empty();
    private @Nullable SubjectFinder finder;

    Optional<Vec> findSubject(Playhead playhead) {
        if (finder == null) {
            finder = new SubjectFinder();
        }
        return finder.find(playhead);
    }

    Optional<Ghosts> ghosts() {
        return ghosts;
    }

    void showGhosts(boolean show) {
        if (show != ghosts.isPresent()) {
            ghosts.ifPresent(Ghosts::close);
            ghosts = show ? Optional.of(new Ghosts()) : Optional.empty();
        }
    }

    /** Valid until the next call. */
    Drawing draw(Playhead playhead, int shrink) {
        canvas.shrinkBy(shrink);
        Target plain = playhead.draw(canvas);
        return new Drawing(ghosts.map(earlier -> earlier.over(plain, playhead)).orElse(plain), plain);
    }

    /** For a playhead that {@link Playhead#drawsInParts}. {@code part} is in pixels of the shrunk frame. */
    Target drawPart(Playhead playhead, int shrink, Box part) {
        canvas.shrinkBy(shrink);
        return playhead.drawPart(canvas, part.times(shrink));
    }

    boolean loopsCutShort() {
        return canvas.runaway().isPresent();
    }

    int drawCalls() {
        return canvas.drawCalls();
    }

    @Override
    public void close() {
        showGhosts(false);
        Optional.ofNullable(finder).ifPresent(SubjectFinder::close);
        canvas.close();
    }
}
