package juicebench.app.workspace.flash;

import java.util.List;
import juicebench.app.engine.LiveFrame;
import juicebench.app.flash.meter.FlashCounter;
import juicebench.app.flash.meter.FlashMeter;
import org.jspecify.annotations.Nullable;

/** Follows a few pixels of each frame that reaches the window. It is rough, and cheap enough to run all the time. */
public final class ScreenWatch {
    // Under WCAG's quarter, since this is only an estimate.
    private static final double LARGE_SHARE = 0.22;
    private static final int SAMPLES_ACROSS = 90;

    private @Nullable FlashCounter counter;
    private List<Integer> shape = List.of();

    /** The pictures appear at this time, in seconds. Several are taken as they lie in a grid. */
    public void add(List<LiveFrame.Picture> pictures, double time) {
        if (pictures.isEmpty()) {
            return;
        }
        int width = pictures.get(0).width();
        int height = pictures.get(0).height();
        int columns = (int) Math.ceil(Math.sqrt(pictures.size()));
        int rows = (pictures.size() + columns - 1) / columns;
        int stride = Math.max(1, Math.max(columns * width, rows * height) / SAMPLES_ACROSS);
        int across = Math.max(1, width / stride);
        int down = Math.max(1, height / stride);
        int[] samples = new int[columns * across * rows * down];
        for (int i = 0; i < pictures.size(); i++) {
            for (int y = 0; y < down; y++) {
                int at = ((i / columns * down + y) * columns + i % columns) * across;
                for (int x = 0; x < across; x++) {
                    samples[at + x] = pictures.get(i).pixels().get((y * width + x) * stride);
                }
            }
        }
        List<Integer> now = List.of(width, height, pictures.size());
        if (counter == null || !now.equals(shape)) {
            shape = now;
            counter = new FlashCounter(
                    samples, columns * across, stride * FlashMeter.usualScale(columns * width, rows * height));
        }
        counter.add(samples, time);
    }

    /** Whether the last frame has brought a large area to so many transitions within a second. */
    boolean hasSeen(int transitions) {
        return counter != null && counter.reaches(transitions, LARGE_SHARE);
    }
}
