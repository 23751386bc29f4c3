package juicebench.app.measure.endurance;

import static juicebench.app.measure.WindowThread.await;
import static juicebench.app.measure.WindowThread.holdsWithin;
import static juicebench.app.measure.WindowThread.onFx;
import static juicebench.app.measure.WindowThread.pause;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import juicebench.app.measure.ScratchDesktop;
import juicebench.app.preset.Draft;
import juicebench.app.preset.OpenRequest;
import juicebench.app.preset.PresetRef;
import juicebench.app.preset.Variations;
import juicebench.app.store.Home;
import juicebench.app.ui.shell.MainWindow;
import juicebench.app.workspace.Workspace;
import juicebench.app.workspace.user.Notices;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Param;

/** Works the real window with real keys and the real pointer. */
final class WindowDriver {
    final MainWindow window;
    final Workspace workspace;

    private final Stage stage = new Stage();
    private final Robot robot = new Robot();
    private final Random random;
    private long frames;

    /** Opens the window, so call it on JavaFX's thread. Call all else on another, but for {@link #visible}. */
    WindowDriver(Home home, Random random) {
        this.random = random;
        window = new MainWindow(
                stage, home, new ScratchDesktop(home.folder().resolveSibling("exports")), Optional.empty());
        workspace = window.workspace();
        workspace.playback.onFrame(frame -> frames++);
        stage.show();
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** As a menu would, so that a refusal is shown and is no fault. */
    void attempt(Notices.Action action) {
        onFx(() -> workspace.notices.attempt(action));
    }

    void open(PresetRef.Factory preset) {
        attempt(() -> workspace.documents.open(new OpenRequest(
                preset.scene(), Optional.of(Draft.of(preset, preset.read().document())), false, List.of())));
    }

    /** Plays until the window has shown a few more frames. */
    void play() {
        long before = onFx(() -> {
            workspace.playback.playing.set(true);
            return frames;
        });
        await("its next frames", () -> frames > before + 2);
    }

    /** Gives another value to one of the wanted parameters, whether or not its row is showing. */
    void tune(Predicate<Param<?>> wanted) {
        onFx(() -> {
            Document document = workspace.documents.current();
            List<Param<?>> params = new Variations(Optional.empty(), 0, 0, Set.of())
                    .sweepable(document).stream().filter(wanted).toList();
            if (!params.isEmpty()) {
                Param<?> param = pick(params);
                List<Variations.Cell> cells = new Variations(Optional.of(param), 0.2, 0, Set.of()).around(document);
                workspace.documents.history().edit(param.key(), pick(cells).document());
            }
        });
    }

    /** With no window manager, nothing gives the keyboard back after a dialog. */
    void takeKeyboard() {
        onFx(() -> {
            stage.requestFocus();
            window.viewport().requestFocus();
        });
        pause(60);
    }

    void press(KeyCode... keys) {
        onFx(() -> {
            Stream.of(keys).forEach(robot::keyPress);
            Stream.of(keys).forEach(robot::keyRelease);
        });
    }

    /** A key is lost if it comes while the keyboard is on its way from another window. */
    void pressToShow(String selector, KeyCode... keys) {
        for (int tries = 0; tries < 10; tries++) {
            takeKeyboard();
            press(keys);
            if (holdsWithin(15, () -> !visible(selector).isEmpty())) {
                return;
            }
        }
        throw new IllegalStateException(List.of(keys) + " does not show " + selector);
    }

    /** Agrees to each question that is open. */
    void agree() {
        onFx(WindowDriver::agreeNow);
    }

    /** The same, on JavaFX's thread. */
    static void agreeNow() {
        visible(".dialog-pane").stream()
                .map(DialogPane.class::cast)
                .forEach(pane ->
                        ((Button) pane.lookupButton(pane.getButtonTypes().get(0))).fire());
    }

    /** Presses one of the matching nodes that are in view, and lets go somewhere else on it. */
    void drag(String selector) {
        List<Bounds> places = onFx(() -> visible(selector).stream()
                .map(WindowDriver::onScreen)
                .filter(place -> !selector.startsWith(".sheet")
                        || visible(".scroll-pane.sheet").stream()
                                .anyMatch(sheet -> onScreen(sheet).contains(place)))
                .sorted(Comparator.comparingDouble(Bounds::getMinY).thenComparingDouble(Bounds::getMinX))
                .toList());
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

    /** From 0 at its top to 1 at its end. */
    void scrollSheet(double share) {
        onFx(() -> visible(".scroll-pane.sheet").stream().forEach(sheet -> ((ScrollPane) sheet).setVvalue(share)));
    }

    static List<Node> visible(String selector) {
        return Window.getWindows().stream()
                .flatMap(open -> Stream.of(selector.split(", ", -1))
                        .flatMap(one -> open.getScene().getRoot().lookupAll(one).stream()))
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .toList();
    }

    private static Bounds onScreen(Node node) {
        return node.localToScreen(node.getLayoutBounds());
    }
}
