package juicebench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.scenes.Catalogue;
import juicebench.scenes.param.Art;
import org.junit.jupiter.api.Test;

/** What the window shows in place of code or art that it cannot use never reaches the game. */
class StandInsTest extends WindowTest {
    private static final String FLASH = "shader_type canvas_item; void fragment() { COLOR.r = 0.5; }";
    private Path shader;
    private Path exported;

    @Test
    void notTheLastGoodCodeNorAnEmptyShader() throws IOException {
        exportShader();

        Files.writeString(shader, FLASH.replace("0.5", "typo"));
        app.find(".problem", Node.class);
        assertRefused("typo");
        app.restart();
        assertRefused("typo");
    }

    @Test
    void notAShaderThatIsSwitchedOffAfterAKill() throws IOException {
        exportShader();
        app.close();

        Files.writeString(app.home.runningMark(Catalogue.ofFile(shader).key()), "a process that is gone");
        app.restart();

        assertRefused("switched off");
    }

    @Test
    void notTheBuiltInPictureForAMissingOne() throws IOException {
        Path leaves = Fixtures.picture(folder.resolve("crown.png"), -1);
        app.nextFile = leaves;
        app.click("#row-leaves #choose");
        Fixtures.eventually(() -> assertThat(app.value("leaves")).isEqualTo(new Art.Own(leaves)));
        app.exportToGodot(folder.resolve("game"));
        exported = folder.resolve("game/leaf_sway/leaves.png");

        Files.delete(leaves);
        app.restart();

        assertRefused("crown.png");
    }

    private void exportShader() throws IOException {
        shader = Files.writeString(folder.resolve("flash.gdshader"), FLASH);
        app.nextFile = shader;
        app.shortcut(KeyCode.SHIFT, KeyCode.N);
        Fixtures.eventually(
                () -> assertThat(app.lastFrame.document().holdsCode()).isTrue());
        app.exportToGodot(folder.resolve("game"));
        exported = folder.resolve("game/flash/effect.gdshader");
    }

    private void assertRefused(String cause) throws IOException {
        byte[] working = Files.readAllBytes(exported);
        app.robot.push(KeyCode.F5);
        Fixtures.eventually(
                () -> assertThat(app.text("#news")).startsWith("Not exported").contains(cause));
        assertThat(exported).hasBinaryContent(working);

        app.nextFile = folder.resolve("Shared.json");
        app.shortcut(KeyCode.SHIFT, KeyCode.E);
        assertThat(app.nextFile).doesNotExist();
    }
}
