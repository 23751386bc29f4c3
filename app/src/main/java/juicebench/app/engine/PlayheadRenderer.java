package juicebench.app.engine;

import java.util.Optional;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;
import juicebench.shaders.picture.Bitmap;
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
    Drawing draw(Playhead playhead, Detail detail) {
        Target plain = detail.draw(playhead, canvas);
        return new Drawing(
                ghosts.map(earlier -> earlier.over(plain, playhead, detail)).orElse(plain), plain);
    }

    /** The whole frame, with its ghosts. */
    Bitmap capture(Playhead playhead, int shrink) {
        canvas.shrinkBy(shrink);
        return FrameCapture.of(
                playhead.size(),
                canvas,
                part -> draw(playhead, new Detail(shrink, part)).shown());
    }

    /** One pixel without ghosts, drawn alone if it can be. */
    int pixel(Playhead playhead, int x, int y) {
        canvas.shrinkBy(1);
        Target alone = playhead.drawPart(canvas, new Box(x, y, 1, 1));
        return canvas.needsWholeFrame() ? playhead.draw(canvas).pixel(x, y) : alone.pixel(0, 0);
    }

    /** As {@link Canvas#needsWholeFrame}. */
    boolean needsWholeFrame() {
        return canvas.needsWholeFrame();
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
