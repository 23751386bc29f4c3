package juicebench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelReader;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import juicebench.app.Fixtures;
import juicebench.app.RecordedAudio;
import juicebench.app.engine.LiveFrame;
import juicebench.app.preset.Draft;
import juicebench.app.sound.Speaker;
import juicebench.app.store.ErrorLog;
import juicebench.app.store.Home;
import juicebench.app.ui.desktop.Desktop;
import juicebench.app.ui.shell.MainWindow;
import juicebench.scenes.document.About;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.function.Failable;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** The real window on real OpenGL, worked with real clicks and keys. Only the file dialogs and the audio device are stood in for. */
final class WindowDriver implements Desktop, AutoCloseable {
    /** Each list also has a part of the class "sheet". */
    static final String SHEET = ".scroll-pane.sheet";

    final FxRobot robot = new FxRobot();
    final Home home;
    /** What the next file dialog answers. */
    volatile Path nextFile;

    final RecordedAudio recorded = new RecordedAudio();
    volatile Speaker.Device audio = () -> recorded;
    volatile LiveFrame lastFrame;
    volatile String browsed;
    final AtomicInteger framesShown = new AtomicInteger();
    Stage stage;
    MainWindow window;

    WindowDriver(Path folder, String sceneId) throws IOException, TimeoutException {
        home = new Home(folder.resolve("home"));
        Files.createDirectories(home.settings().getParent());
        Files.writeString(home.settings(), "{\"format\": 1, \"scene\": \"" + sceneId + "\"}");
        // As in the app, so that a warning which would fill a user's log fails the test.
        ErrorLog.captureWarnings(home);
        FxToolkit.registerPrimaryStage();
        start();
    }

    static <T> T onFx(Supplier<T> read) {
        return CompletableFuture.supplyAsync(read, Platform::runLater).join();
    }

    static void onFx(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
        WaitForAsyncUtils.waitForFxEvents();
    }

    private void start() {
        lastFrame = null;
        onFx(() -> {
            stage = new Stage();
            window = new MainWindow(stage, home, this, Optional.empty());
            window.workspace().playback.onFrame(frame -> {
                lastFrame = frame;
                framesShown.incrementAndGet();
            });
            stage.setX(0);
            stage.setY(0);
            stage.show();
        });
        Fixtures.eventually(() -> assertThat(lastFrame).isNotNull());
        focus();
    }

    /** With no window manager, nothing gives the keyboard back after a dialog. */
    void focus() {
        onFx(stage::requestFocus);
        Fixtures.eventually(() -> assertThat(onFx(stage::isFocused)).isTrue());
    }

    void restart() {
        close();
        start();
    }

    /** The one node that matches and can be seen. */
    <T extends Node> T find(String selector, Class<T> type) {
        Supplier<List<Node>> visible = () -> onFx(() -> robot.lookup(selector).queryAll().stream()
                .filter(WindowDriver::isShown)
                .toList());
        Fixtures.eventually(() -> assertThat(visible.get()).as(selector).isNotEmpty());
        return type.cast(visible.get().get(0));
    }

    static boolean isShown(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    void click(String selector) {
        robot.clickOn(find(selector, Node.class), Motion.DIRECT);
    }

    /** Replaces a field's text, without committing it. */
    void type(String selector, String text) {
        click(selector);
        shortcut(KeyCode.A);
        robot.write(text, 0);
    }

    void enter(String selector, String text) {
        type(selector, text);
        robot.push(KeyCode.ENTER);
    }

    void shortcut(KeyCode... keys) {
        robot.push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Stream.of(keys)).toArray(KeyCode[]::new));
    }

    void drag(String selector, double right, double down) {
        robot.drag(find(selector, Node.class)).moveBy(right / 2, down / 2).dropBy(right / 2, down / 2);
    }

    /** The status bar plays the file manager. The drag itself goes through the system. */
    void startDragOf(Path file) {
        Node source = find("#rate", Node.class);
        onFx(() -> source.setOnDragDetected(event -> source.startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(DataFormat.FILES, List.of(file.toFile())))));
        robot.drag(source).moveBy(30, -30);
    }

    /** Presses a button of the question that is open, though another window may have one of that name. */
    void answer(String button) {
        Node dialog = find(".dialog-pane", Node.class);
        robot.clickOn(onFx(() -> robot.from(dialog).lookup(button).<Node>query()), Motion.DIRECT);
    }

    /** Through the dialog, which it then closes. */
    void exportToGodot(Path game) throws IOException {
        nextFile = Files.createDirectories(game);
        shortcut(KeyCode.SHIFT, KeyCode.X);
        click("Godot 4");
        click("#export-start");
        Fixtures.eventually(() -> assertThat(text("#export-outcome")).startsWith("Exported"));
        Node start = find("#export-start", Node.class);
        onFx(() -> start.getScene().getWindow().hide());
        focus();
    }

    void presetAction(String item) {
        click("#preset-actions");
        click(item);
    }

    /** Pauses on tick 0, where a frame can be compared with another. */
    void pauseAtStart() {
        click("#play");
        click("#restart");
        Fixtures.eventually(() -> assertThat(lastFrame.tick()).isZero());
    }

    /** Clicks the timeline, and returns the tick once its frame is there. */
    int scrubTo(double share) {
        robot.clickOn(along("#timeline", share), Motion.DIRECT);
        return awaitPlayhead();
    }

    int awaitPlayhead() {
        int tick = onFx(() -> window.workspace().timeline.position().get());
        Fixtures.eventually(() -> assertThat(lastFrame.tick()).isEqualTo(tick));
        return tick;
    }

    /** A point on the screen, this share of the way across a node. */
    Point2D along(String selector, double share) {
        Node node = find(selector, Node.class);
        return onFx(() -> node.localToScreen(
                share * node.getLayoutBounds().getWidth(),
                node.getLayoutBounds().getHeight() / 2));
    }

    /** On the screen. */
    Bounds bounds(String selector) {
        Node node = find(selector, Node.class);
        return onFx(() -> node.localToScreen(node.getLayoutBounds()));
    }

    /** Where each of the open sheet's rows is on the screen, once all that is pending has been laid out. */
    Map<String, Vec> rowPlaces() {
        Node sheet = find(SHEET, Node.class);
        WaitForAsyncUtils.waitForFxEvents();
        return onFx(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            return sheet.lookupAll(".row").stream()
                    .filter(WindowDriver::isShown)
                    .collect(Collectors.toMap(Node::getId, row -> {
                        Point2D corner = row.localToScreen(0, 0);
                        return new Vec(corner.getX(), corner.getY()).rounded();
                    }));
        });
    }

    /** Until a frame has the values that are in the sheet. */
    void awaitSheet() {
        Document sheet = draft().current();
        Fixtures.eventually(() -> assertThat(lastFrame.document())
                .extracting(Document::scene, Document::parts, Document::seed)
                .containsExactly(sheet.scene(), sheet.parts(), sheet.seed()));
    }

    Draft draft() {
        return onFx(() -> window.workspace().documents.history().draft());
    }

    Object value(String key) {
        Document current = draft().current();
        return current.get(current.param(key).orElseThrow());
    }

    String text(String selector) {
        Node node = find(selector, Node.class);
        return onFx(() -> node instanceof TextInputControl field ? field.getText() : ((Labeled) node).getText());
    }

    /** What the viewport holds once it has caught up with the sheet, at the scene's own size. */
    Bitmap pixels() {
        return pixels(0);
    }

    /** The same, for any place in the lineup. */
    Bitmap pixels(int place) {
        awaitSheet();
        ImageView view = find("#picture-" + place, ImageView.class);
        About about = lastFrame.document().scene().about();
        return onFx(() -> {
            Image shown = view.snapshot(null, null);
            double zoom = shown.getWidth() / about.width();
            PixelReader reader = shown.getPixelReader();
            return Bitmap.of(
                    about.width(),
                    about.height(),
                    (x, y) -> reader.getArgb((int) ((x + 0.5) * zoom), (int) ((y + 0.5) * zoom)));
        });
    }

    @Override
    public Optional<Path> chooseToOpen(String title, FileKind kind, Path near) {
        return Optional.ofNullable(nextFile);
    }

    @Override
    public Optional<Path> chooseToSave(String title, FileKind kind, Path suggestion) {
        return Optional.ofNullable(nextFile);
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path near) {
        return Optional.ofNullable(nextFile);
    }

    @Override
    public Speaker.Channel openAudio() throws IOException {
        return audio.open();
    }

    @Override
    public void browse(String link) {
        browsed = link;
    }

    @Override
    public void close() {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        onFx(() -> List.copyOf(javafx.stage.Window.getWindows()).forEach(javafx.stage.Window::hide));
        assertThat(home.log())
                .withFailMessage(() -> "The window logged: " + Failable.get(() -> Files.readString(home.log())))
                .doesNotExist();
    }
}
