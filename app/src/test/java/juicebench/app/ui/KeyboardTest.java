package juicebench.app.ui;

import static juicebench.app.Fixtures.eventually;
import static juicebench.app.ui.WindowDriver.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import juicebench.app.subject.TestGame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window with no pointer. */
class KeyboardTest {
    private WindowDriver app;
    private Path game;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException, TimeoutException {
        game = TestGame.copyTo(folder.resolve("game"));
        app = new WindowDriver(folder, "screen-shake");
        app.nextFile = game;
        app.shortcut(KeyCode.P);
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void arrowsStartAPausedSceneOnlyIfTheySteerIt() {
        app.robot.push(KeyCode.F10).push(KeyCode.RIGHT).push(KeyCode.DOWN);
        MenuBar menus = app.find(".menu-bar", MenuBar.class);
        eventually(() ->
                assertThat(onFx(() -> menus.getMenus().get(1).isShowing())).isTrue());
        assertThat(isPlaying()).isFalse();
        app.robot.push(KeyCode.ESCAPE).push(KeyCode.ESCAPE).push(KeyCode.RIGHT);
        eventually(() -> assertThat(isPlaying()).isTrue());

        app.shortcut(KeyCode.DIGIT7);
        app.awaitSheet();
        app.shortcut(KeyCode.P);
        app.robot.push(KeyCode.RIGHT);
        assertThat(isPlaying()).isFalse();
    }

    @Test
    void aFileIsFoundTunedAppliedAndExportedAndTheKeyboardKeepsItsPlace() {
        app.robot.push(KeyCode.SHIFT, KeyCode.F6).write("enemy", 0);
        app.find("enemy.tscn", Node.class);
        app.robot.push(KeyCode.DOWN).push(KeyCode.ENTER);
        app.shortcut(KeyCode.F);
        app.robot.write("amount", 0).push(KeyCode.ENTER).push(KeyCode.TAB).write("0.5", 0);
        app.shortcut(KeyCode.ENTER);
        app.answer("Apply");
        eventually(() -> assertThat(game.resolve("tint.tres")).content().contains("amount = 0.5"));
        app.focus();
        assertThat(onFx(() -> app.stage.getScene().getFocusOwner()))
                .isSameAs(app.find("#row-amount .value-field", Node.class));

        app.shortcut(KeyCode.DIGIT7);
        app.shortcut(KeyCode.SHIFT, KeyCode.X);
        Node format = app.find("Godot 4", Node.class);
        eventually(() -> assertThat(onFx(format::isFocused)).isTrue());
        app.robot.push(KeyCode.ENTER);
        eventually(() -> assertThat(app.text("#export-outcome")).startsWith("Exported"));
    }

    @Test
    void spaceOpensAColoursPicker() {
        app.shortcut(KeyCode.DIGIT7);
        app.shortcut(KeyCode.F);
        app.robot.write("flash.color", 0).push(KeyCode.ENTER).push(KeyCode.SPACE);
        ColorPicker picker = app.find("#row-flash-color .color-picker", ColorPicker.class);
        eventually(() -> assertThat(onFx(picker::isShowing)).isTrue());
    }

    private boolean isPlaying() {
        return onFx(() -> app.window.workspace().playback.playing.get());
    }
}
