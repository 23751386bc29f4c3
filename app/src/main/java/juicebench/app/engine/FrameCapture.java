package juicebench.app.engine;

import java.util.Optional;
import java.util.function.Function;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;
import juicebench.shaders.picture.Bitmap;

/** Takes a whole frame from the driver. An outsize one is drawn in bands if it can be, so that the driver never holds it. */
final class FrameCapture {
    private FrameCapture() {}

    /** {@code draw} paints {@code canvas} with the given pixels of the frame, or with all for none. */
    static Bitmap of(Vec size, Canvas canvas, Function<Optional<Box>, Target> draw) {
        Box all = canvas.pixelsOf(size);
        int width = (int) all.width();
        int height = (int) all.height();
        if (Bitmap.isOutsize(width, height)) {
            // One pixel shows whether it can be.
            var unused = draw.apply(Optional.of(new Box(0, 0, 1, 1)));
            if (!canvas.needsWholeFrame()) {
                return Bitmap.ofBands(
                        width,
                        height,
                        (top, rows) -> draw.apply(Optional.of(new Box(0, top, width, rows)))
                                .toBitmap());
            }
        }
        return draw.apply(Optional.empty()).toBitmap();
    }
}
