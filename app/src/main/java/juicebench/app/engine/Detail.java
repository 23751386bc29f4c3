package juicebench.app.engine;

import java.util.Optional;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Target;

/**
 * How much of a frame is drawn, and how finely.
 *
 * @param shrink how many of the scene's pixels one that is drawn covers, each way
 * @param part in the pixels that are drawn; empty for the whole frame
 */
record Detail(int shrink, Optional<Box> part) {
    static Detail whole(int shrink) {
        return new Detail(shrink, Optional.empty());
    }

    /** Valid until the canvas next paints. */
    Target draw(Playhead playhead, Canvas canvas) {
        canvas.shrinkBy(shrink);
        return part.map(box -> playhead.drawPart(canvas, box)).orElseGet(() -> playhead.draw(canvas));
    }

    /** Where all of a frame of this size lies among the pixels that are drawn. */
    Box placeOfFrame(Vec size) {
        Box shrunk = new Box(0, 0, size.x(), size.y()).times(1.0 / shrink);
        return part.map(own -> shrunk.moved(-own.x(), -own.y())).orElse(shrunk);
    }
}
