package juicebench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import org.junit.jupiter.api.Test;

class ExportingTest extends WindowTest {
    @Test
    void theDialogPreviewsExportsAndCancelsWhileTheWindowPlaysOn() throws IOException {
        app.shortcut(KeyCode.SHIFT, KeyCode.X);
        app.click("#export-loop");
        Fixtures.eventually(() -> assertThat(app.text("#export-remarks")).contains("The loop lasts"));
        app.click("#export-loop");
        app.enter("#export-seconds", "600");
        app.nextFile = Files.writeString(folder.resolve("tree.gif"), "old");
        app.click("#export-start");
        app.find("#export-progress", Node.class);
        int shown = app.framesShown.get();
        Fixtures.eventually(() -> assertThat(app.framesShown.get()).isGreaterThan(shown + 5));
        app.click("#export-cancel");

        Fixtures.eventually(() -> assertThat(app.text("#export-outcome")).startsWith("Cancelled"));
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
}
