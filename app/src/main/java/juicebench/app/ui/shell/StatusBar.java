package juicebench.app.ui.shell;

import java.util.concurrent.TimeUnit;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import juicebench.app.ui.widget.Widgets;
import juicebench.app.workspace.play.Playback;
import juicebench.app.workspace.user.Notices;

/** How fast the scene is drawn and by what, and the latest news. */
final class StatusBar extends HBox {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private final Label rate = new Label("Starting");
    private final Label drawCalls = new Label();
    private long countingSince;
    private int frames;

    StatusBar(Playback playback, Notices notices) {
        getStyleClass().add("status-bar");
        rate.setId("rate");
        drawCalls.setMinWidth(USE_PREF_SIZE);
        Label renderer = new Label();
        playback.renderer().follow(renderer::setText);
        Label news = new Label();
        news.setId("news");
        notices.news().follow(news::setText);
        getChildren().addAll(rate, drawCalls, renderer, Widgets.spacer(), news);

        Runnable startCounting = () -> {
            frames = 0;
            rate.setText(playback.late().get() ? "Drawing…" : playback.playing.get() ? "Playing" : "Paused");
        };
        playback.playing.listen(startCounting);
        playback.late().listen(startCounting);
        playback.onFrame(frame -> {
            if (!playback.playing.get() || frames == 0) {
                drawCalls.setText(frame.drawCalls() + (frame.drawCalls() == 1 ? " draw call" : " draw calls"));
            }
            if (playback.playing.get() && !playback.late().get()) {
                count();
            }
        });
    }

    /** Counts the frames that reach the window, which may be fewer than the engine draws. */
    private void count() {
        long now = System.nanoTime();
        if (frames++ == 0) {
            countingSince = now;
        } else if (now - countingSince >= SECOND) {
            rate.setText(Math.round((frames - 1.0) * SECOND / (now - countingSince)) + " fps");
            frames = 0;
        }
    }
}
