package juicebench.app.ui;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import javafx.application.Application;
import javafx.stage.Stage;
import juicebench.app.preset.OpenRequest;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.ui.desktop.SystemDesktop;
import juicebench.app.ui.shell.MainWindow;
import org.jspecify.annotations.Nullable;

/** JavaFX's entry point. It makes this class itself, so the arguments come by way of a static field. */
public final class WindowApplication extends Application {
    private record Arguments(Home home, Optional<OpenRequest> opening) {}

    private static volatile @Nullable Arguments arguments;

    static void run(Home home, Optional<OpenRequest> opening) {
        arguments = new Arguments(home, opening);
        launch(WindowApplication.class);
    }

    @Override
    public void start(Stage stage) {
        Arguments given = requireNonNull(arguments);
        MainWindow window =
                new MainWindow(stage, given.home(), new SystemDesktop(stage, getHostServices()), given.opening());

        Thread.setDefaultUncaughtExceptionHandler(
                (thread, fault) -> window.workspace().notices.warn(ErrorLog.record(given.home(), fault)));
        Runtime.getRuntime().addShutdownHook(new Thread(window.workspace()::leaveInHaste));
        stage.show();
    }
}
