package juicebench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import juicebench.app.Fixtures;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Scene;
import org.junit.jupiter.api.Test;

class ExportingTest extends WindowTest {
    @Test
    void theDialogPreviewsExportsAndCancelsWhileTheWindowPlaysOn() throws IOException {
        app.enter("#row-time_scale .value-field", "0.23");
        app.shortcut(KeyCode.SHIFT, KeyCode.X);
        app.click("#export-loop");
        Fixtures.eventually(() -> assertThat(app.text("#export-remarks"))
                .contains("The loop lasts", "Time scale from")
                .doesNotContain("time_scale"));
        app.click("#export-loop");
        app.enter("#export-seconds", "600");
        app.nextFile = Files.writeString(folder.resolve("tree.gif"), "old");
        app.click("#export-start");
        app.click("Replace");
        app.find("#export-progress", Node.class);
        int shown = app.framesShown.get();
        Fixtures.eventually(() -> assertThat(app.framesShown.get()).isGreaterThan(shown + 5));
        Stage dialog = (Stage) app.find("#export", Node.class).getScene().getWindow();
        Scene shake = Catalogue.find("screen-shake").orElseThrow();
        WindowDriver.onFx(() -> app.window.workspace().documents.open(shake));
        assertThat(List.of(WindowDriver.onFx(dialog::getTitle), app.text("#export-seconds")))
                .containsExactly("Export Leaf sway", "600");
        app.click("#export-cancel");
        Fixtures.eventually(() -> assertThat(app.text("#export-outcome")).startsWith("Cancelled"));
        assertThat(List.of(WindowDriver.onFx(dialog::getTitle), app.text("#export-seconds")))
                .containsExactly("Export Screen shake", "3");
        app.click("#export-loop");
        Fixtures.eventually(() -> assertThat(app.text("#export-summary"))
                .contains("cannot loop", "Loop")
                .doesNotContain("noise.loop"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("home", "tree.gif");
        assertThat(app.nextFile).hasContent("old");
    }

    @Test
    void oneShortcutExportsAgainWithTheNewValuesEvenAfterARestart() throws IOException {
        app.nextFile = Files.createDirectory(folder.resolve("game"));
        app.shortcut(KeyCode.SHIFT, KeyCode.X);
        app.click("Godot 4");
        app.click("#export-start");
        Fixtures.eventually(() -> assertThat(app.text("#export-outcome")).startsWith("Exported"));
        app.restart();
        app.enter("#row-distortion .value-field", "0.31");
        app.robot.push(KeyCode.F5);
        Fixtures.eventually(() -> assertThat(app.text("#news")).startsWith("Exported"));
        app.shortcut(KeyCode.SHIFT, KeyCode.D);

        assertThat(folder.resolve("game/leaf_sway/tree.tscn")).content().contains("distortion = 0.31");
        assertThat(WindowDriver.onFx(() -> Clipboard.getSystemClipboard().getString()))
                .contains("set_shader_parameter(\"distortion\", 0.31)");
    }

    @Test
    void itAsksBeforeItReplacesAnotherPictureOrQuitsInTheMiddle() throws IOException {
        app.shortcut(KeyCode.SHIFT, KeyCode.X);
        app.enter("#export-seconds", "600");
        app.nextFile = Files.writeString(folder.resolve("holiday.gif"), "theirs");
        app.click("#export-start");
        assertThat(app.text(".dialog-pane .content")).contains("holiday.gif is not a picture that Juicebench made");
        app.answer("Cancel");
        Fixtures.eventually(() -> assertThat(app.text("#export-outcome")).startsWith("Not exported"));
        assertThat(app.nextFile).hasContent("theirs");

        app.nextFile = folder.resolve("tree.gif");
        app.click("#export-start");
        app.find("#export-progress", Node.class);
        Platform.runLater(() -> app.stage.fireEvent(new WindowEvent(app.stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(app.text(".dialog-pane .content")).contains("still running");
        app.answer("Cancel");
        assertThat(WindowDriver.onFx(app.stage::isShowing)).isTrue();
        app.find("#export-progress", Node.class);
    }

    @Test
    void anEffectKeepsItsFolderWhenItsTuningGetsAName() throws IOException {
        app.exportToGodot(folder.resolve("game"));
        app.enter("#row-distortion .value-field", "0.31");
        app.shortcut(KeyCode.S);
        app.enter("#preset-name", "Orchard");
        app.focus();

        app.robot.push(KeyCode.F5);

        Fixtures.eventually(() ->
                assertThat(folder.resolve("game/leaf_sway/tree.tscn")).content().contains("distortion = 0.31"));
        // Its files are in place a moment before it has cleared up.
        Fixtures.eventually(() -> assertThat(
                        WindowDriver.onFx(app.window.workspace().exporter.running()::get))
                .isFalse());
        assertThat(folder.resolve("game").toFile().list()).containsExactlyInAnyOrder("project.godot", "leaf_sway");
    }
}
