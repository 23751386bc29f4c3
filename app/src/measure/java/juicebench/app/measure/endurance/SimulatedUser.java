package juicebench.app.measure.endurance;

import static juicebench.app.measure.WindowThread.onFx;
import static juicebench.app.measure.WindowThread.pause;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.measure.SampleGame;
import juicebench.app.preset.EditHistory;
import juicebench.app.preset.PresetRef;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.model.Effects;

/** Warms the window up, then acts at random, and returns to one state in which to measure. */
final class SimulatedUser {
    // As many as a history keeps.
    private static final int STEPS = 500;

    private final WindowDriver driver;
    private final Workspace workspace;
    private final Random random;
    private final StackWork stacks;
    private final ProjectWork project;
    private final ExportWork exports;
    private final List<Action> actions;
    private final Map<String, Integer> done = new TreeMap<>();

    SimulatedUser(WindowDriver driver, SampleGame game, Random random) {
        this.driver = driver;
        this.random = random;
        workspace = driver.workspace;
        stacks = new StackWork(driver, game, random);
        project = new ProjectWork(driver, game, random);
        exports = new ExportWork(driver, random);
        actions = Stream.of(
                        new SceneWork(driver, random).actions(), stacks.actions(), project.actions(), exports.actions())
                .flatMap(List::stream)
                .toList();
    }

    void doSomething() {
        Action action = driver.pick(actions.stream()
                .flatMap(each -> Collections.nCopies(each.weight(), each).stream())
                .toList());
        perform(action);
        done.merge(action.name(), 1, Integer::sum);
    }

    /** Has the window make all that it makes only once, and fill each history of edits. */
    void warmUp() {
        project.openProject();
        for (Scene scene : Catalogue.SCENES) {
            for (String name : scene.presets()) {
                driver.open(new PresetRef.Factory(scene, name));
                driver.play();
            }
            visitScene();
        }
        for (String file : SampleGame.FILES) {
            project.open(file);
            visitScene();
        }
        onFx(workspace.stack::openScene);
        for (EffectChoice choice : Effects.choices()) {
            stacks.add(choice);
            stacks.fire();
        }
        for (ExportFormat format : ExportFormat.values()) {
            exports.export(format, false);
        }
        actions.forEach(this::perform);
        tidyUp();
        driver.open(PresetRef.Factory.opening(Catalogue.SCENES.get(0)));
        onFx(() -> workspace.documents.all().map(Document::scene).toList()).forEach(this::fillHistory);
    }

    /** Puts each scene on its first preset, so that it holds the same art and rows, and shows the first, with no tool. */
    void returnToStart() {
        tidyUp();
        onFx(() -> driver.window.viewport().ghosts.set(false));
        for (String file : SampleGame.FILES) {
            project.open(file);
            onFx(workspace.presets::revert);
            emptySheet();
        }
        for (int scene = 1; scene <= Catalogue.SCENES.size(); scene++) {
            driver.open(PresetRef.Factory.opening(Catalogue.SCENES.get(scene % Catalogue.SCENES.size())));
            emptySheet();
        }
        search("");
        driver.scrollSheet(0);
        onFx(driver.window::showCode);
    }

    /** Has the window paint a few frames, and pauses at the start. */
    void playAndRewind() {
        driver.play();
        onFx(() -> workspace.playback.playing.set(false));
        workspace.playback.engine().restart();
    }

    /** Whether "Apply" and its undo were really worked, and not just tried. */
    boolean hasApplied() {
        return project.undone() > 0;
    }

    String summary() {
        return done.values().stream().mapToInt(Integer::intValue).sum() + " actions: " + done + "\n" + project.applied()
                + " applies changed the game, and " + project.undone() + " of those were undone.";
    }

    private void perform(Action action) {
        tidyUp();
        driver.takeKeyboard();
        action.run().run();
        pause(random.nextInt(50, 400));
    }

    /** On a busy machine, a window may open after the action that asked for it has given up. */
    private void tidyUp() {
        driver.agree();
        onFx(() -> WindowDriver.visible("#gallery, #export")
                .forEach(root -> root.getScene().getWindow().hide()));
    }

    private void visitScene() {
        onFx(() ->
                WindowDriver.visible(".sheet .titled-pane").forEach(group -> ((TitledPane) group).setExpanded(true)));
        for (double place : new double[] {0.5, 1}) {
            driver.play();
            driver.scrollSheet(place);
        }
        driver.takeKeyboard();
        driver.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.P);
        for (KeyCode tool : List.of(KeyCode.K, KeyCode.J, KeyCode.U)) {
            driver.press(KeyCode.CONTROL, tool);
            driver.play();
        }
    }

    /** Each step has values of its own, as after a drag. */
    private void fillHistory(Scene scene) {
        onFx(() -> {
            EditHistory history = workspace.documents.history(scene);
            Document start = history.current();
            start.params().stream()
                    .filter(ScalarParam.class::isInstance)
                    .map(ScalarParam.class::cast)
                    .findFirst()
                    .ifPresent(param -> {
                        for (int step = STEPS; step >= 0; step--) {
                            history.edit(param.key(), start.with(param, start.get(param) + step * 1e-6));
                        }
                    });
        });
    }

    /** A sheet holds the rows near where it was scrolled to, and gives them up for a search that finds none. */
    private void emptySheet() {
        search("no such row");
        driver.play();
    }

    private void search(String text) {
        onFx(() -> WindowDriver.visible("#search").forEach(field -> ((TextField) field).setText(text)));
    }
}
