package juicebench.app.ui;

import javafx.animation.AnimationTimer;
import javafx.beans.value.ChangeListener;
import javafx.stage.Stage;
import juicebench.app.engine.Engine;

/** Passes JavaFX's pulses to the engine while the scene plays and can be seen. Otherwise both go to sleep. */
final class Heartbeat extends AnimationTimer {
    private final Engine engine;

    private Heartbeat(Engine engine) {
        this.engine = engine;
    }

    static void install(Stage stage, Workbench bench) {
        Heartbeat heartbeat = new Heartbeat(bench.engine());
        ChangeListener<Boolean> update = (property, before, now) -> {
            if (bench.playing.get() && stage.isShowing() && !stage.isIconified()) {
                heartbeat.start();
            } else {
                heartbeat.stop();
            }
        };
        bench.playing.addListener(update);
        stage.showingProperty().addListener(update);
        stage.iconifiedProperty().addListener(update);
    }

    @Override
    public void handle(long now) {
        engine.pulse();
    }
}
