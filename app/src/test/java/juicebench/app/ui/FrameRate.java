package juicebench.app.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import juicebench.app.engine.Threads;
import juicebench.app.preset.Draft;
import juicebench.app.preset.Opening;
import juicebench.app.preset.Preset;
import juicebench.app.preset.PresetRef;
import juicebench.app.store.BadInputException;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.scenes.Catalogue;
import juicebench.scenes.contract.DemoScene;
import juicebench.scenes.contract.Take;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.function.Failable;

/** Not a test: counts the frames that reach the real window, at rest and while the pointer drags a slider. */
public final class FrameRate extends Application {
    private static final int WARM_UP_SECONDS = 5;
    private static final int SECONDS = 8;
    private static final int FIGHT_SECONDS = 60;
    private static final Map<String, String> SLIDERS = Map.of(
            "noodlebonk",
            "size",
            "leaf-sway",
            "distortion",
            "flying-leaves",
            "speed",
            "squirmer",
            "joint_length",
            "rigid-player",
            "walk_speed",
            "screen-shake",
            "decay");

    private static final Map<String, List<String>> LOADS = Map.of(
            "noodlebonk",
            List.of("count=50"),
            "leaf-sway",
            List.of("trees=1000"),
            "flying-leaves",
            List.of("amount=10000", "amount=100000"),
            "squirmer",
            List.of("segments=10000"));

    private final Queue<Long> shownAt = new ConcurrentLinkedQueue<>();

    static final class Launcher {
        private Launcher() {}

        public static void main(String[] args) {
            launch(FrameRate.class, args);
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
        window.viewport().onFrame(frame -> shownAt.add(System.nanoTime()));
        stage.show();
        Robot robot = new Robot();
        SeekTime seeks = new SeekTime(window);
        Threads.named("driver")
                .newThread(() -> {
                    if (getParameters().getRaw().contains("--typing")) {
                        measureTyping(new TypingTime(window, stage, robot));
                        Platform.runLater(stage::hide);
                        return;
                    }
                    if (getParameters().getRaw().contains("--response")) {
                        pass(WARM_UP_SECONDS, time -> {});
                        Failable.run(() -> new ResponseTime(window, stage).report(SLIDERS));
                        Platform.runLater(stage::hide);
                        return;
                    }
                    List<DemoScene> named = getParameters().getRaw().stream()
                            .flatMap(word -> Catalogue.find(word).stream())
                            .toList();
                    for (DemoScene scene : named.isEmpty() ? Catalogue.SCENES : named) {
                        Platform.runLater(() -> window.bench().scene().set(scene));
                        pass(WARM_UP_SECONDS, time -> {});
                        if (getParameters().getRaw().contains("--workbench")) {
                            measureWorkbench(window, stage, seeks, scene);
                            continue;
                        }
                        report(scene.id() + ", playing", stage, time -> {});
                        drag(robot, stage, scene);
                        if (getParameters().getRaw().contains("--presets")) {
                            playEachPreset(window.bench(), stage, scene);
                        }
                        LOADS.getOrDefault(scene.id(), List.of())
                                .forEach(load -> play(window.bench(), stage, scene, load));
                        scene.take("fight").ifPresent(take -> playThrough(window.bench(), stage, scene, take));
                    }
                    Platform.runLater(stage::hide);
                })
                .start();
    }

    private static void measureTyping(TypingTime typing) {
        pass(WARM_UP_SECONDS, time -> {});
        try {
            typing.reportTemplates();
            for (DemoScene scene : Catalogue.SCENES) {
                if (!scene.shaders().isEmpty() && scene.code().get(0).fileName().endsWith("shader")) {
                    typing.report(scene.id(), new Opening(scene, Optional.empty(), false, List.of()));
                }
            }
        } catch (IOException | BadInputException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private void measureWorkbench(MainWindow window, Stage stage, SeekTime seeks, DemoScene scene) {
        for (Tool tool : List.of(Tool.COMPARE, Tool.VARIATIONS)) {
            Platform.runLater(() -> window.bench().tool.set(tool));
            pass(2, time -> {});
            report(scene.id() + ", " + tool.name().toLowerCase(Locale.ROOT), stage, time -> {});
        }
        Platform.runLater(() -> {
            window.bench().tool.set(Tool.NONE);
            window.bench().tuning().edit("defaults", Preset.defaults(scene));
        });
        pass(1, time -> {});
        seeks.report(scene.id() + ", seeking");
        scene.take("fight").ifPresent(take -> {
            Platform.runLater(() ->
                    window.bench().tuning().edit("take", Preset.defaults(scene).demonstrating(take)));
            pass(1, time -> {});
            seeks.report("  in the take " + take.name());
        });
    }

    private void playEachPreset(Workbench bench, Stage stage, DemoScene scene) {
        for (String name : scene.presets()) {
            PresetRef.Factory preset = new PresetRef.Factory(scene, name);
            Platform.runLater(
                    () -> bench.tuning().switchTo(Draft.of(preset, preset.read().preset())));
            pass(1, time -> {});
            report("  " + name, stage, time -> {});
        }
    }

    private void play(Workbench bench, Stage stage, DemoScene scene, String assignment) {
        String[] parts = assignment.split("=", 2);
        Preset loaded = with(Preset.defaults(scene), scene.param(parts[0]).orElseThrow(), parts[1]);
        Platform.runLater(() -> bench.tuning().edit(assignment, loaded));
        pass(WARM_UP_SECONDS, time -> {});
        report("  " + assignment, stage, time -> {});
    }

    private void playThrough(Workbench bench, Stage stage, DemoScene scene, Take take) {
        Platform.runLater(() -> bench.tuning()
                .edit("take", Preset.defaults(scene).withTake(take).staged()));
        pass(1, time -> {});
        report("  the take " + take.name(), stage, FIGHT_SECONDS, time -> {});
    }

    private static <T> Preset with(Preset preset, Param<T> param, String value) {
        try {
            return preset.with(param, param.read(value, Path.of("")));
        } catch (BadValueException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private void drag(Robot robot, Stage stage, DemoScene scene) {
        Bounds track = CompletableFuture.supplyAsync(
                        () -> {
                            Node slider = stage
                                    .getScene()
                                    .getRoot()
                                    .lookupAll("#row-" + SLIDERS.get(scene.id()) + " .slider")
                                    .stream()
                                    .filter(node -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                                            .allMatch(Node::isVisible))
                                    .findFirst()
                                    .orElseThrow();
                            Bounds thumb = slider.lookup(".thumb")
                                    .localToScreen(slider.lookup(".thumb").getBoundsInLocal());
                            robot.mouseMove(thumb.getCenterX(), thumb.getCenterY());
                            robot.mousePress(MouseButton.PRIMARY);
                            return slider.localToScreen(slider.getBoundsInLocal());
                        },
                        Platform::runLater)
                .join();
        report(
                scene.id() + ", dragging " + SLIDERS.get(scene.id()),
                stage,
                time -> Platform.runLater(() -> robot.mouseMove(
                        track.getCenterX() + 0.4 * track.getWidth() * Math.sin(4 * time), track.getCenterY())));
        Platform.runLater(() -> robot.mouseRelease(MouseButton.PRIMARY));
    }

    private void report(String what, Stage stage, DoubleConsumer meanwhile) {
        report(what, stage, SECONDS, meanwhile);
    }

    private void report(String what, Stage stage, int seconds, DoubleConsumer meanwhile) {
        shownAt.clear();
        pass(seconds, meanwhile);
        List<Long> times = List.copyOf(shownAt);
        double[] gaps = IntStream.range(1, times.size())
                .mapToDouble(i -> (times.get(i) - times.get(i - 1)) / 1e6)
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%-34s %.0fx%.0f  %.1f fps  frame time: median %.1f ms, 99th percentile %.0f%n",
                what,
                stage.getScene().getWidth(),
                stage.getScene().getHeight(),
                1000 * gaps.length / Arrays.stream(gaps).sum(),
                gaps[gaps.length / 2],
                gaps[gaps.length * 99 / 100]);
    }

    /** Calls {@code meanwhile} 125 times a second, as often as a mouse reports. */
    private static void pass(int seconds, DoubleConsumer meanwhile) {
        long start = System.nanoTime();
        for (double time = 0; time < seconds; time = (System.nanoTime() - start) / 1e9) {
            meanwhile.accept(time);
            LockSupport.parkNanos(8_000_000);
        }
    }
}
