package juicebench.app.engine;

import java.util.Optional;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Target;

/** Draws one of a cast, and owns the GL objects that takes. */
final class Easel implements AutoCloseable {
    /** @param plain the frame without its ghosts */
    record Drawing(Target shown, Target plain) {}

    private final Painter painter = new Painter();
    private Optional<Ghosts> ghosts = Optional.empty();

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
        painter.shrinkBy(shrink);
        Target plain = playhead.draw(painter);
        return new Drawing(ghosts.map(earlier -> earlier.over(plain, playhead)).orElse(plain), plain);
    }

    boolean loopsCutShort() {
        return painter.runaway().isPresent();
    }

    int drawCalls() {
        return painter.drawCalls();
    }

    @Override
    public void close() {
        showGhosts(false);
        painter.close();
    }
}
