package juicebench.app.measure;

import java.util.Locale;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import javafx.application.Platform;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.play.Timeline;
import juicebench.scenes.document.Simulation;

/** Times seeks in the real window, from the request until the window has taken that tick's frame. */
final class SeekTime {
    private static final int LAST_TICK = 20 * Simulation.TICKS_PER_SECOND;
    private static final int WARM_UPS = 5;
    private static final int SEEKS = 40;

    private final Timeline timeline;
    private final BlockingQueue<Integer> shown = new LinkedBlockingQueue<>();

    SeekTime(MainWindow window) {
        timeline = window.workspace().timeline;
        window.workspace().playback.onFrame(frame -> shown.add(frame.tick()));
    }

    /** The worst case is one tick back from the end, which replays everything. */
    void report(String what) {
        Random random = new Random(1);
        IntStream.range(0, WARM_UPS).forEach(back -> millisTo(LAST_TICK - back));
        double[] anywhere = IntStream.range(0, SEEKS)
                .mapToDouble(unused -> millisTo(random.nextInt(LAST_TICK)))
                .sorted()
                .toArray();
        millisTo(LAST_TICK);
        double[] worst = IntStream.rangeClosed(1, SEEKS)
                .mapToDouble(back -> millisTo(LAST_TICK - back))
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%-34s anywhere: median %.0f ms, most %.0f; back from 20 s: median %.0f ms, most %.0f%n",
                what,
                anywhere[SEEKS / 2],
                anywhere[SEEKS - 1],
                worst[SEEKS / 2],
                worst[SEEKS - 1]);
    }

    double millisTo(int tick) {
        shown.clear();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            timeline.extendTo(LAST_TICK);
            timeline.scrubTo(tick);
        });
        try {
            while (shown.take() != tick) {
                Thread.onSpinWait();
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
