package juicebench.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import juicebench.app.Fixtures;
import juicebench.app.engine.LiveFrame;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class OwnShaderTest extends WindowTest {
    private static final String PAINT = """
            shader_type canvas_item;
            #include "level.gdshaderinc"
            uniform vec3 tint : source_color = vec3(1.0, 0.0, 0.0);
            void fragment() { COLOR = vec4(tint * LEVEL, 1.0); }
            """;

    private Path file;

    @Test
    void typingRunsAtOnceAndAFaultKeepsTheLastGoodCode() throws IOException {
        open();
        app.enter("#row-tint .value-field", "#00ff00");
        awaitColour(0xff00ff00);
        app.shortcut(KeyCode.U);
        typeOver("tint * LEVEL", "tnt");

        Fixtures.eventually(() -> assertThat(app.text("#verdict")).contains("paint.gdshader, line 4", "tnt"));
        awaitColour(0xff00ff00);
        typeOver("tnt", "tint.grg");
        awaitColour(0xffff00ff);
        assertThat(file).hasContent(PAINT);

        app.restart();
        awaitColour(0xffff00ff);
        app.shortcut(KeyCode.U);
        app.click("#save-code");
        assertThat(file).hasContent(PAINT.replace("tint * LEVEL", "tint.grg"));
    }

    @Test
    void savesFromElsewhereReloadAndNeverBeatUnsavedEdits() throws IOException {
        open();
        Fixtures.saveByRenaming(folder.resolve("level.gdshaderinc"), "#define LEVEL 0.2".getBytes(UTF_8));
        awaitColour(0xff330000);
        app.shortcut(KeyCode.U);
        typeOver("LEVEL", "0.4");
        awaitColour(0xff660000);
        String theirs = PAINT.replace("LEVEL", "0.6");
        Files.writeString(file, theirs);

        app.find("Load theirs", Button.class);
        app.shortcut(KeyCode.S);
        app.click("Cancel");
        app.focus();
        assertThat(file).hasContent(theirs);
        awaitColour(0xff660000);
        app.click("Load theirs");
        awaitColour(0xff990000);
    }

    @Test
    void aShaderThatTookTheAppDownWaitsToBeAsked() throws IOException {
        open();
        Path mark = app.home.runningMark(Catalogue.ofFile(file).key());
        assertThat(mark).exists();
        app.close();
        assertThat(mark).doesNotExist();
        Files.writeString(mark, "a process that is gone");
        app.restart();

        app.find("Run it", Button.class);
        assertThat(app.lastFrame.document().holdsCode()).isFalse();
        app.click("Run it");
        awaitColour(0xffff0000);
    }

    @Test
    void aPastedShaderJoinsTheListWithAnEditorForEachUniform() {
        WindowDriver.onFx(() -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, """
                    shader_type canvas_item;
                    uniform sampler2D ramp;
                    uniform mat2 turn;
                    uniform bvec2 on;
                    void fragment() { COLOR = vec4(texture(ramp, vec2(0.0)).r, turn[1][0], float(on.x), 1.0); }"""));
        });
        assertThat(WindowDriver.onFx(
                        () -> shortcutsIn(((MenuBar) app.stage.getScene().lookup(".menu-bar")).getMenus())))
                .doesNotHaveDuplicates();
        app.shortcut(KeyCode.V);
        app.click("Create");
        app.focus();
        awaitColour(0xffff0000);
        app.click("#row-on .check-box");
        Node cell = WindowDriver.onFx(
                () -> List.copyOf(app.stage.getScene().lookup("#row-turn").lookupAll(".value-field")).stream()
                        .filter(field -> field.getAccessibleText().endsWith("column 1 row 0"))
                        .findFirst()
                        .orElseThrow());
        app.robot.clickOn(cell, Motion.DIRECT).write("0,2\n", 0);
        app.click("#row-ramp .menu-button");
        app.click("GradientTexture1D");

        awaitColour(0xff0033ff);
        app.shortcut(KeyCode.DIGIT2);
        app.click("Pasted shader");
        awaitColour(0xff0033ff);
        assertThat(app.home.shaders().resolve("Pasted shader.gdshader")).exists();
    }

    @Test
    void aBuiltInShaderIsEditedAsACopyThatItsPresetKeeps() throws Exception {
        app.shortcut(KeyCode.U);
        typeOver("void fragment() {", "void fragment() {discard;");
        Fixtures.eventually(() -> assertThat(app.draft().current().holdsCode()).isTrue());
        app.shortcut(KeyCode.S);
        app.enter("#preset-name", "Bare");
        app.focus();

        Document saved = Catalogue.readPreset(app.home.presets("leaf-sway").resolve("Bare.json"))
                .document();
        assertThat(saved.parts()).isEqualTo(app.draft().current().parts());
        app.click("#revert-code");
        assertThat(app.draft().current().holdsCode()).isFalse();
        assertThat(Fixtures.exactly(saved, 0).pixels())
                .isNotEqualTo(Fixtures.exactly(app.draft().current(), 0).pixels());
    }

    @Test
    void unsavedCodeAndValuesFollowARenamedFolder() throws IOException {
        Path home = folder;
        folder = Files.createDirectory(home.resolve("game"));
        open();
        app.enter("#row-tint .value-field", "#00ff00");
        app.shortcut(KeyCode.U);
        typeOver("LEVEL", "0.4");
        awaitColour(0xff006600);
        app.close();

        Path renamed = Files.move(folder, home.resolve("sequel")).resolve("paint.gdshader");
        app.restart();

        awaitColour(0xff006600);
        assertThat(app.draft().current().scene()).isEqualTo(Catalogue.ofFile(renamed));
        assertThat(renamed).hasContent(PAINT);
    }

    private void open() throws IOException {
        Files.writeString(folder.resolve("level.gdshaderinc"), "#define LEVEL 1.0");
        file = Files.writeString(folder.resolve("paint.gdshader"), PAINT);
        app.nextFile = file;
        app.shortcut(KeyCode.SHIFT, KeyCode.N);
        awaitColour(0xffff0000);
    }

    private void typeOver(String old, String text) {
        CodeArea editor = app.find("#code", CodeArea.class);
        WindowDriver.onFx(() -> editor.selectRange(
                editor.getText().indexOf(old), editor.getText().indexOf(old) + old.length()));
        app.robot.write(text, 0);
    }

    private void awaitColour(int argb) {
        Fixtures.eventually(() -> {
            LiveFrame.Picture picture = app.lastFrame.pictures().get(0);
            assertThat(picture.pixels().get(picture.height() / 2 * picture.width() + picture.width() / 2))
                    .isEqualTo(argb);
        });
    }

    private static List<KeyCombination> shortcutsIn(List<? extends MenuItem> items) {
        return items.stream()
                .flatMap(item -> item instanceof Menu menu
                        ? shortcutsIn(menu.getItems()).stream()
                        : Stream.ofNullable(item.getAccelerator()))
                .toList();
    }
}
