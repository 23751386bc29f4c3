package juicebench.app.ui.shell;

import javafx.animation.AnimationTimer;
import javafx.stage.Stage;
import juicebench.app.engine.Engine;
import juicebench.app.workspace.play.Playback;

/** Passes JavaFX's pulses to the engine while the scene plays and can be seen. Otherwise both go to sleep. */
final class PulseForwarder extends AnimationTimer {
    private final Engine engine;

    private PulseForwarder(Engine engine) {
        this.engine = engine;
    }

    static void install(Stage stage, Playback playback) {
        PulseForwarder forwarder = new PulseForwarder(playback.engine());
        Runnable update = () -> {
            if (playback.playing.get() && stage.isShowing() && !stage.isIconified()) {
                forwarder.start();
            } else {
                forwarder.stop();
            }
        };
        playback.playing.listen(update);
        stage.showingProperty().addListener((property, before, now) -> update.run());
        stage.iconifiedProperty().addListener((property, before, now) -> update.run());
    }

    @Override
    public void handle(long now) {
        engine.pulse();
    }
}
