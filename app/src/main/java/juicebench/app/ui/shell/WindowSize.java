package juicebench.app.ui.shell;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import juicebench.app.store.Settings;

/** Opens the window at the size it had last time. */
public final class WindowSize {
    // A 1080p screen at 175% has about 1097 by 569 above its taskbar.
    private static final double LEAST_WIDTH = 1080;
    private static final double LEAST_HEIGHT = 540;
    private static final double SETTLING_MILLIS = 1500;

    private WindowSize() {}

    static void restore(Stage stage, Settings settings) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Dimension2D least = fitting(screen, 0, 0);
        Dimension2D size = fitting(screen, settings.number("width", 1440), settings.number("height", 810));
        stage.setWidth(size.getWidth());
        stage.setHeight(size.getHeight());
        // Under some Linux window managers, JavaFX lets a new window collapse to its least size while it is mapped.
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        PauseTransition settling = new PauseTransition(Duration.millis(SETTLING_MILLIS));
        settling.setOnFinished(event -> {
            stage.setMinWidth(least.getWidth());
            stage.setMinHeight(least.getHeight());
        });
        stage.setOnShown(event -> Platform.runLater(settling::play));
    }

    /** No smaller than the window can work at, unless the screen is. */
    public static Dimension2D fitting(Rectangle2D screen, double width, double height) {
        return new Dimension2D(
                Math.min(screen.getWidth(), Math.max(LEAST_WIDTH, width)),
                Math.min(screen.getHeight(), Math.max(LEAST_HEIGHT, height)));
    }

    static void remember(Stage stage, Settings settings) {
        if (!stage.isMaximized()) {
            settings.set("width", Math.round(stage.getWidth()));
            settings.set("height", Math.round(stage.getHeight()));
        }
    }
}
