package juicebench.app.ui;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import juicebench.app.store.Settings;

/** Opens the window at the size it had last time. */
final class WindowSize {
    private static final double LEAST_WIDTH = 1100;
    private static final double LEAST_HEIGHT = 680;
    private static final double SETTLING_MILLIS = 1500;

    private WindowSize() {}

    static void restore(Stage stage, Settings settings) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.max(LEAST_WIDTH, Math.min(settings.number("width", 1440), screen.getWidth())));
        stage.setHeight(Math.max(LEAST_HEIGHT, Math.min(settings.number("height", 810), screen.getHeight())));
        // Under some Linux window managers, JavaFX lets a new window collapse to its least size while it is mapped.
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        PauseTransition settling = new PauseTransition(Duration.millis(SETTLING_MILLIS));
        settling.setOnFinished(event -> {
            stage.setMinWidth(LEAST_WIDTH);
            stage.setMinHeight(LEAST_HEIGHT);
        });
        stage.setOnShown(event -> Platform.runLater(settling::play));
    }

    static void remember(Stage stage, Settings settings) {
        if (!stage.isMaximized()) {
            settings.set("width", Math.round(stage.getWidth()));
            settings.set("height", Math.round(stage.getHeight()));
        }
    }
}
