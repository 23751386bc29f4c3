package juicebench.app.engine;

import java.util.Optional;
import java.util.Set;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.picture.Bitmap;

/** Finds the middle of the subject, from a small picture of it alone. */
final class SubjectFinder implements AutoCloseable {
    private static final double PIXELS_ACROSS = 96;
    private static final int TICKS_APART = 4;

    private final Canvas subjects = new Canvas(Set.of(Layer.SUBJECT));
    private Optional<Vec> found = Optional.empty();
    private int foundAt = Integer.MAX_VALUE;

    /** In the scene's pixels. During play, one answer serves for a few ticks. */
    Optional<Vec> find(Playhead playhead) {
        if (playhead.tick() <= foundAt || playhead.tick() - foundAt >= TICKS_APART) {
            double shrink = Math.max(1, playhead.size().x() / PIXELS_ACROSS);
            subjects.shrinkBy(shrink);
            found = middleOf(playhead.draw(subjects).toBitmap()).map(middle -> middle.times(shrink));
            foundAt = playhead.tick();
        }
        return found;
    }

    private static Optional<Vec> middleOf(Bitmap picture) {
        double weight = 0;
        double across = 0;
        double down = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int alpha = picture.pixel(x, y) >>> 24;
                weight += alpha;
                across += alpha * (x + 0.5);
                down += alpha * (y + 0.5);
            }
        }
        return weight == 0 ? Optional.empty() : Optional.of(new Vec(across / weight, down / weight));
    }

    @Override
    public void close() {
        subjects.close();
    }
}
