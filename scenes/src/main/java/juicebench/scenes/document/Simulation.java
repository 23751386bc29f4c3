package juicebench.scenes.document;

import java.util.Optional;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.param.Vec;

/** One run of a scene. It reads no clock and holds no GL object. */
public interface Simulation extends AutoCloseable {
    int TICKS_PER_SECOND = 60;
    double TICK = 1.0 / TICKS_PER_SECOND;

    /** Advances by exactly one tick. */
    void step(Input input, Document document);

    /** Changes nothing. */
    void draw(Canvas canvas, Document document);

    /** The frame's width and height, where the document decides them. */
    default Optional<Vec> size(Document document) {
        return Optional.empty();
    }

    /** Reports named numbers, always the same names in the same order. */
    void probe(Document document, ObjDoubleConsumer<String> out);

    /** The sounds that the last step made. Whether anyone hears them changes nothing. */
    default Set<Sound> sounds() {
        return Set.of();
    }

    /** What the window adds for tuning. It is never part of a frame. */
    default Guides guides(Document document) {
        return Guides.NONE;
    }

    @Override
    default void close() {}
}
