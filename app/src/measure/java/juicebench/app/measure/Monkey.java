package juicebench.app.measure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.preset.Draft;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.PresetRef;
import juicebench.app.sound.Speaker;
import juicebench.app.store.Home;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.function.Failable;

/** Works the real window at random, with real keys and the real pointer. Only the system's file dialogs are stood in for. */
final class Monkey implements Desktop {
    private static final long PATIENCE_SECONDS = 60;

    /** How often it has done each thing. */
    final Map<String, Integer> done = new TreeMap<>();

    private final Random random;
    private final Path folder;
    private final Stage stage = new Stage();
    private final Robot robot = new Robot();
    private final MainWindow window;

    /** Opens the window, so call it on JavaFX's thread. Call all else on another. */
    Monkey(Home home, long seed) {
        random = new Random(seed);
        folder = home.folder().resolveSibling("exports");
        window = new MainWindow(stage, home, this, Optional.empty());
        stage.show();
        window.prepareSheets();
    }

    static <T> T onFx(Supplier<T> read) {
        return CompletableFuture.supplyAsync(read, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    static void onFx(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    Workspace workspace() {
        return window.workspace();
    }

    void doSomething() {
        // With no window manager, nothing gives the keyboard back after a dialog.
        onFx(() -> {
            stage.requestFocus();
            window.viewport().requestFocus();
        });
        pause(60);
        switch (random.nextInt(20)) {
            case 0, 1, 2 ->
                count("switches", () -> press(KeyCode.SHORTCUT, KeyCode.valueOf("DIGIT" + random.nextInt(1, 7))));
            case 3, 4, 5 -> count("drags", () -> drag(".sheet .slider"));
            case 6, 7 ->
                count("clicks", () -> drag(".sheet .box, .sheet .toggle-button, .sheet .titled-pane > .title"));
            case 8, 9, 10 -> count("scrubs", () -> drag("#timeline"));
            case 11 ->
                count("plays", () -> {
                    drag("#viewport");
                    press(pick(List.of(KeyCode.SPACE, KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP)));
                });
            case 12, 13, 14 ->
                count(
                        "tools",
                        () -> press(
                                KeyCode.SHORTCUT,
                                pick(List.of(
                                        KeyCode.K, KeyCode.J, KeyCode.I, KeyCode.P, KeyCode.Z, KeyCode.U, KeyCode.L))));
            case 15 ->
                count("plots", () -> press(KeyCode.SHORTCUT, KeyCode.SHIFT, pick(List.of(KeyCode.P, KeyCode.G))));
            case 16 -> count("presets", () -> onFx(this::openFactoryPreset));
            case 17, 18 ->
                count(
                        "saves",
                        () -> press(
                                KeyCode.SHORTCUT,
                                random.nextBoolean() || !onFx(this::isStored) ? KeyCode.E : KeyCode.S));
            default -> count("exports", this::export);
        }
        pause(random.nextInt(50, 400));
    }

    /** Has the window make all that it makes only once: every group of every sheet, and every preset's art. */
    void visitEverything() {
        for (Scene scene : Catalogue.SCENES) {
            for (String name : scene.presets()) {
                onFx(() -> open(new PresetRef.Factory(scene, name)));
                pause(300);
            }
            for (boolean all : new boolean[] {true, false}) {
                onFx(() -> visible(".sheet .titled-pane")
                        .forEach(group -> ((TitledPane) group).setExpanded(all || group.getLayoutY() < 400)));
                pause(600);
            }
        }
    }

    /** Puts each scene on its first preset, so that it holds the same art, and ends in the first, with no tool. */
    void goHome() {
        onFx(() -> window.viewport().ghosts.set(false));
        for (int scene = 1; scene <= Catalogue.SCENES.size(); scene++) {
            PresetRef.Factory first = PresetRef.Factory.opening(Catalogue.SCENES.get(scene % Catalogue.SCENES.size()));
            onFx(() -> open(first));
            pause(400);
        }
        onFx(window::showCode);
    }

    private boolean isStored() {
        return workspace().documents.history().draft().source() instanceof PresetRef.Stored
                && !workspace().documents.history().draft().isChangedOutside();
    }

    private void openFactoryPreset() {
        Scene scene = workspace().documents.scene().get();
        open(new PresetRef.Factory(scene, pick(scene.presets())));
    }

    private void open(PresetRef.Factory preset) {
        workspace()
                .documents
                .open(new OpenRequest(
                        preset.scene(),
                        Optional.of(Draft.of(preset, preset.read().document())),
                        false,
                        List.of()));
    }

    /** Through the dialog. One in five is cancelled. */
    private void export() {
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.X);
        await(() -> !visible("#export").isEmpty());
        ExportFormat format = pick(List.of(ExportFormat.values()));
        onFx(() -> {
            visible("#export .toggle-button").stream()
                    .map(ToggleButton.class::cast)
                    .filter(button -> button.getText().equals(format.title()))
                    .findFirst()
                    .orElseThrow()
                    .fire();
        });
        pause(300);
        onFx(() -> button("start").fire());
        boolean cancels = random.nextInt(5) == 0;
        await(() -> cancels || visible("#export-progress").isEmpty());
        while (!onFx(() -> visible("#export").isEmpty())) {
            onFx(() -> button("cancel").fire());
            pause(300);
        }
    }

    private Button button(String id) {
        return (Button) visible("#export-" + id).get(0);
    }

    /** Presses one of the matching nodes that are in view, and lets go somewhere else on it. */
    private void drag(String selector) {
        List<Bounds> places = onFx(() -> {
            Node sheet = visible(".sheet").get(0);
            return visible(selector).stream()
                    .map(node -> node.localToScreen(node.getLayoutBounds()))
                    .filter(place -> !selector.startsWith(".sheet")
                            || sheet.localToScreen(sheet.getLayoutBounds()).contains(place))
                    .sorted(Comparator.comparingDouble(Bounds::getMinY).thenComparingDouble(Bounds::getMinX))
                    .toList();
        });
        if (places.isEmpty()) {
            return;
        }
        Bounds place = pick(places);
        for (int move = 0; move < 5; move++) {
            double x = place.getMinX() + random.nextDouble(0.1, 0.8) * place.getWidth();
            onFx(() -> robot.mouseMove(x, place.getCenterY()));
            if (move == 0) {
                onFx(() -> robot.mousePress(MouseButton.PRIMARY));
            }
            pause(25);
        }
        onFx(() -> robot.mouseRelease(MouseButton.PRIMARY));
    }

    private void press(KeyCode... keys) {
        List<KeyCode> real = Stream.of(keys)
                .map(key -> key == KeyCode.SHORTCUT ? KeyCode.CONTROL : key)
                .toList();
        onFx(() -> {
            real.forEach(robot::keyPress);
            real.forEach(robot::keyRelease);
        });
    }

    private static List<Node> visible(String selector) {
        return javafx.stage.Window.getWindows().stream()
                .flatMap(open -> Stream.of(selector.split(", ", -1))
                        .flatMap(one -> open.getScene().getRoot().lookupAll(one).stream()))
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .toList();
    }

    private static void await(Supplier<Boolean> condition) {
        for (int tries = 0; !onFx(condition); tries++) {
            if (tries > 10 * PATIENCE_SECONDS) {
                throw new IllegalStateException("The window did not get there");
            }
            pause(100);
        }
    }

    private void count(String what, Runnable action) {
        done.merge(what, 1, Integer::sum);
        action.run();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    static void pause(long millis) {
        Failable.run(() -> Thread.sleep(millis));
    }

    @Override
    public Optional<Path> chooseToOpen(String title, FileKind kind, Path near) {
        return Optional.empty();
    }

    @Override
    public Optional<Path> chooseToSave(String title, FileKind kind, Path suggestion) {
        return Optional.of(folder.resolve(kind.name())
                .resolve(workspace().documents.scene().get().id() + "."
                        + FilenameUtils.getExtension(suggestion.toString())));
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path near) {
        return Optional.of(folder.resolve(title));
    }

    @Override
    public void browse(String link) {}

    @Override
    public Speaker.Channel openAudio() throws IOException {
        throw new IOException("there is none here");
    }
}
