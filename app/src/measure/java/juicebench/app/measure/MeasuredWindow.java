package juicebench.app.measure;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import juicebench.app.engine.Threads;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.ui.desktop.SystemDesktop;
import juicebench.app.ui.shell.MainWindow;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.function.FailableRunnable;

/** Opens the real window, and takes the measure that the arguments name. scripts/frame-rate starts it. */
public final class MeasuredWindow extends Application {
    static final class Launcher {
        private Launcher() {}

        public static void main(String[] args) {
            launch(MeasuredWindow.class, args);
        }
    }

    @Override
    public void start(Stage stage) {
        Home home = new Home(Path.of(getParameters().getRaw().get(0)));
        ErrorLog.captureWarnings(home);
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            System.err.println(ExceptionUtils.getStackTrace(fault));
            Runtime.getRuntime().halt(1);
        });
        MainWindow window = new MainWindow(stage, home, new SystemDesktop(stage, getHostServices()), Optional.empty());
        stage.show();
        FrameRate rate = new FrameRate(window, stage, new Robot());
        FailableRunnable<Exception> measure =
                measureOf(window, stage, rate, getParameters().getRaw());
        Threads.named("driver")
                .newThread(() -> {
                    rate.reportStart();
                    Failable.run(measure);
                    Platform.runLater(stage::hide);
                })
                .start();
    }

    private static FailableRunnable<Exception> measureOf(
            MainWindow window, Stage stage, FrameRate rate, List<String> args) {
        if (args.contains("--typing")) {
            return new TypingTime(window, stage, new Robot())::reportAll;
        }
        if (args.contains("--own-files")) {
            return new OwnFilesTime(window, Path.of(args.get(0)).resolveSibling("game"))::report;
        }
        if (args.contains("--emitters")) {
            return new EmitterSeekTime(window, Path.of(args.get(0)).resolveSibling("game"))::reportAll;
        }
        if (args.contains("--limits")) {
            return new HoldUpTime(window, Path.of(args.get(0)).resolveSibling("game"))::reportWorstCases;
        }
        if (args.contains("--response")) {
            ResponseTime response = new ResponseTime(window, stage);
            return () -> response.report(FrameRate.SLIDERS);
        }
        SeekTime seeks = new SeekTime(window);
        List<Scene> named =
                args.stream().flatMap(word -> Catalogue.find(word).stream()).toList();
        if (args.contains("--sweep")) {
            HoldUpTime holdUps = new HoldUpTime(window, Path.of(args.get(0)));
            return () -> holdUps.sweep(named.isEmpty() ? Catalogue.SCENES : named);
        }
        return () -> {
            for (Scene scene : named.isEmpty() ? Catalogue.SCENES : named) {
                Platform.runLater(() -> window.workspace().documents.open(scene));
                FrameRate.pass(FrameRate.WARM_UP_SECONDS, time -> {});
                if (args.contains("--workbench")) {
                    rate.reportWorkbench(seeks, scene);
                    continue;
                }
                rate.reportPlaying(scene);
                if (args.contains("--presets")) {
                    rate.reportPresets(scene);
                }
                rate.reportLoads(scene);
            }
        };
    }
}
