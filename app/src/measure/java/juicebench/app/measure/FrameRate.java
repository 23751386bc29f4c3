package juicebench.app.measure;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import juicebench.app.preset.Draft;
import juicebench.app.preset.PresetRef;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.app.workspace.tool.Tool;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;

/** Counts the frames that reach the real window, at rest and while the pointer drags a slider. */
final class FrameRate {
    static final int WARM_UP_SECONDS = 5;
    private static final int SECONDS = 8;
    private static final int FIGHT_SECONDS = 60;
    static final Map<String, String> SLIDERS = Map.of(
            "particles",
            "explosiveness",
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
            "decay",
            "stack",
            "flash.duration");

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
    private final Workspace workspace;
    private final Stage stage;
    private final Robot robot;

    FrameRate(MainWindow window, Stage stage, Robot robot) {
        workspace = window.workspace();
        this.stage = stage;
        this.robot = robot;
        window.workspace().playback.onFrame(frame -> shownAt.add(System.nanoTime()));
    }

    /** While the code is still being compiled. */
    void reportStart() {
        report("the first seconds", time -> {});
        // The first frame comes before the window's first layout, and the third once that has been painted.
        print("  from the window's first paint", shownAt.stream().skip(2).toList());
    }

    void reportPlaying(Scene scene) {
        report(scene.id() + ", playing", time -> {});
        drag(scene);
    }

    void reportLoads(Scene scene) {
        LOADS.getOrDefault(scene.id(), List.of()).forEach(load -> play(scene, load));
        scene.take("fight").ifPresent(take -> playThrough(scene, take));
    }

    void reportWorkbench(SeekTime seeks, Scene scene) {
        for (Tool tool : List.of(Tool.COMPARE, Tool.VARIATIONS)) {
            Platform.runLater(() -> (tool == Tool.COMPARE ? workspace.comparison.on : workspace.grid.on).set(true));
            pass(2, time -> {});
            report(scene.id() + ", " + tool.name().toLowerCase(Locale.ROOT), time -> {});
        }
        Platform.runLater(() -> {
            workspace.grid.on.set(false);
            workspace.documents.history().edit("defaults", Document.defaults(scene));
        });
        pass(1, time -> {});
        seeks.report(scene.id() + ", seeking");
        scene.take("fight").ifPresent(take -> {
            Platform.runLater(() -> workspace
                    .documents
                    .history()
                    .edit("take", Document.defaults(scene).demonstrating(take)));
            pass(1, time -> {});
            seeks.report("  in the take " + take.name());
        });
    }

    void reportPresets(Scene scene) {
        for (String name : scene.presets()) {
            PresetRef.Factory preset = new PresetRef.Factory(scene, name);
            Platform.runLater(() -> workspace
                    .documents
                    .history()
                    .switchTo(Draft.of(preset, preset.read().document())));
            pass(1, time -> {});
            report("  " + name, time -> {});
        }
    }

    private void play(Scene scene, String assignment) {
        String[] parts = assignment.split("=", 2);
        Document loaded = with(
                Document.defaults(scene),
                Document.defaults(scene).param(parts[0]).orElseThrow(),
                parts[1]);
        Platform.runLater(() -> workspace.documents.history().edit(assignment, loaded));
        pass(WARM_UP_SECONDS, time -> {});
        report("  " + assignment, time -> {});
    }

    private void playThrough(Scene scene, Take take) {
        Platform.runLater(() -> workspace
                .documents
                .history()
                .edit("take", Document.defaults(scene).withTake(take).withTakeSetup()));
        pass(1, time -> {});
        report("  the take " + take.name(), FIGHT_SECONDS, time -> {});
    }

    private static <T> Document with(Document preset, Param<T> param, String value) {
        try {
            return preset.with(param, param.read(value, Path.of("")));
        } catch (BadValueException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private void drag(Scene scene) {
        Bounds track = CompletableFuture.supplyAsync(
                        () -> {
                            Node slider = stage
                                    .getScene()
                                    .getRoot()
                                    .lookupAll("#row-" + SLIDERS.get(scene.id()).replace('.', '-') + " .slider")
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
                time -> Platform.runLater(() -> robot.mouseMove(
                        track.getCenterX() + 0.4 * track.getWidth() * Math.sin(4 * time), track.getCenterY())));
        Platform.runLater(() -> robot.mouseRelease(MouseButton.PRIMARY));
    }

    private void report(String what, DoubleConsumer meanwhile) {
        report(what, SECONDS, meanwhile);
    }

    private void report(String what, int seconds, DoubleConsumer meanwhile) {
        shownAt.clear();
        pass(seconds, meanwhile);
        print(what, List.copyOf(shownAt));
    }

    private void print(String what, List<Long> times) {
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
    static void pass(int seconds, DoubleConsumer meanwhile) {
        long start = System.nanoTime();
        for (double time = 0; time < seconds; time = (System.nanoTime() - start) / 1e9) {
            meanwhile.accept(time);
            LockSupport.parkNanos(8_000_000);
        }
    }
}
