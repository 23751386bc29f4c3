package juicebench.app.ui;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.stage.Stage;
import juicebench.app.engine.Threads;
import juicebench.app.preset.Draft;
import juicebench.app.preset.OpenRequest;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.ui.desktop.SystemDesktop;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.ui.shell.Theme;
import juicebench.scenes.Catalogue;
import org.jspecify.annotations.Nullable;

/** JavaFX's entry point. It makes this class itself, so the arguments come by way of a static field. */
public final class WindowApplication extends Application {
    private record Arguments(Home home, Optional<OpenRequest> opening, CompletableFuture<Void> loading) {}

    private static volatile @Nullable Arguments arguments;

    static void run(Home home, Optional<OpenRequest> opening) {
        CompletableFuture<Void> loading = CompletableFuture.runAsync(
                () -> Draft.opening(Catalogue.SCENES.get(0)),
                work -> Threads.named("loading").newThread(work).start());
        arguments = new Arguments(home, opening, loading);
        launch(WindowApplication.class);
    }

    /**
     * The scenes and the JSON reader load while JavaFX starts. The window waits for that, since two threads that load
     * the same classes in another order can block each other.
     */
    @Override
    public void init() {
        Theme.loadFonts();
        requireNonNull(arguments).loading().join();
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
