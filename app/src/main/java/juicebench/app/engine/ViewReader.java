package juicebench.app.engine;

import java.nio.IntBuffer;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Scaler;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.picture.Bitmap;

/**
 * Draws as much of a playhead's frame as a view needs, and scales it to the view's size.
 *
 * @param share what is in view of the frame, which is 1 by 1
 */
record ViewReader(PlayheadRenderer renderer, Playhead playhead, ViewRequest request, Box share, Scaler scaler) {
    // A frame with over so many times the pixels of its picture is drawn only where it is in view, and
    // with fewer than two pixels each way for one of the picture's.
    private static final int FAR_LARGER = 4;

    /** @param wholeFrame for a screenshot, until the renderer next draws */
    record Seen(OptionalInt underLoupe, Supplier<Bitmap> wholeFrame) {}

    Seen readInto(IntBuffer pixels) {
        Vec size = playhead.size();
        if (!playhead.prefersParts() || size.x() * size.y() <= (double) FAR_LARGER * pixels.limit()) {
            PlayheadRenderer.Drawing drawing = readWhole(askedShrink(), pixels);
            return new Seen(underLoupe(drawing.plain().whole(), drawing.plain()::pixel), drawing.shown()::toBitmap);
        }
        OptionalInt colour = underLoupe(frame(1), (x, y) -> renderer.pixel(playhead, x, y));
        // Only drawing shows what a frame needs, so the last one stands for this.
        if (!renderer.needsWholeFrame()) {
            readPart(pixels);
        }
        if (renderer.needsWholeFrame()) {
            var unused = readWhole(coarseness(), pixels);
        }
        return new Seen(colour, () -> renderer.capture(playhead, askedShrink()));
    }

    private void readPart(IntBuffer pixels) {
        Box inView = inView(frame(coarseness()));
        // With the pixels round it, which are blended into its edge.
        Box drawn = new Box(
                        Math.floor(inView.x()) - 1,
                        Math.floor(inView.y()) - 1,
                        Math.ceil(inView.width()) + 3,
                        Math.ceil(inView.height()) + 3)
                .within(frame(coarseness()));
        Target part = renderer.draw(playhead, new Detail(coarseness(), Optional.of(drawn)))
                .shown();
        scaler.read(part, inView.moved(-drawn.x(), -drawn.y()), request.width(), request.height(), pixels);
    }

    private PlayheadRenderer.Drawing readWhole(int shrink, IntBuffer pixels) {
        PlayheadRenderer.Drawing drawing = renderer.draw(playhead, Detail.whole(shrink));
        Target frame = drawing.shown();
        scaler.read(frame, inView(frame.whole()), request.width(), request.height(), pixels);
        return drawing;
    }

    private int askedShrink() {
        return request.preview() ? coarseness() : 1;
    }

    private int coarseness() {
        return request.coarseness(playhead.size(), share);
    }

    private Box frame(int shrink) {
        Vec size = playhead.size();
        return new Box(0, 0, Math.max(1, (int) size.x() / shrink), Math.max(1, (int) size.y() / shrink));
    }

    private Box inView(Box frame) {
        return Transform.scaling(frame.width(), frame.height()).around(share);
    }

    private OptionalInt underLoupe(Box frame, IntBinaryOperator colourAt) {
        return request.loupe().stream()
                .filter(at -> frame.contains(at.x(), at.y()))
                .mapToInt(at -> colourAt.applyAsInt((int) at.x(), (int) at.y()))
                .findFirst();
    }
}
