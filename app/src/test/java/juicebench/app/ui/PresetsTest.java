package juicebench.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static juicebench.app.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.app.preset.PresetFiles;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Numbers;
import org.junit.jupiter.api.Test;

class PresetsTest extends WindowTest {
    private static final String DISTORTION = "#row-distortion .value-field";

    @Test
    void aSavedPresetGivesTheSameValuesAndFrameAfterARestart() throws IOException {
        app.nextFile = Fixtures.picture(folder.resolve("my art/Krone.png"), 0xff22cc44);
        app.click("#row-leaves #choose");
        eventually(() -> assertThat(app.value("leaves")).isEqualTo(new Art.Own(app.nextFile)));
        app.drag("#row-distortion .thumb", 30, 0);
        app.pauseAtStart();
        IntBuffer frame = app.pixels().pixels();
        Document values = app.draft().current();
        app.click("#save");
        name("My oak");
        pick("Gale");

        app.restart();
        app.pauseAtStart();
        assertThat(app.pixels().pixels()).isNotEqualTo(frame);
        pick("My oak");

        assertThat(app.draft().current()).isEqualTo(values);
        assertThat(app.text(DISTORTION)).isEqualTo(Numbers.format(values.get(Fixtures.DISTORTION)));
        eventually(() -> assertThat(app.pixels().pixels()).isEqualTo(frame));
    }

    @Test
    void unsavedEditsSurviveASceneSwitchAndARestart() {
        app.type(DISTORTION, "0.31");
        app.click("Screen shake");
        app.shortcut(KeyCode.L);
        app.restart();
        assertThat(app.draft().current().scene().id()).isEqualTo("screen-shake");
        assertThat(app.stage.getScene().getStylesheets()).anyMatch(sheet -> sheet.endsWith("light.css"));

        app.click("Leaf sway");
        assertThat(List.of(app.text("#preset"), app.text(DISTORTION))).containsExactly("Breeze *", "0.31");
        app.presetAction("Revert");
        assertThat(List.of(app.text("#preset"), app.text(DISTORTION))).containsExactly("Breeze", "0.15");
    }

    @Test
    void unsavedEditsWaitWhileAnotherPresetIsOpenEvenOverARestart() {
        app.enter(DISTORTION, "0.31");
        pick("Gale");
        app.restart();
        pick("Breeze *");
        assertThat(app.text(DISTORTION)).isEqualTo("0.31");

        app.presetAction("Duplicate");
        pick("Breeze");
        assertThat(app.text(DISTORTION)).isEqualTo("0.15");
    }

    @Test
    void duplicateRenameDeleteAndUndo() {
        Path library = app.home.presets("leaf-sway");
        app.presetAction("Duplicate");
        assertThat(library.toFile().list()).containsExactly("Breeze copy.json");

        app.presetAction("Rename…");
        app.enter("#preset-name", "a/b");
        assertThat(app.text("#name-refusal")).contains("cannot contain /");
        name("Zephyr");
        assertThat(library.toFile().list()).containsExactly("Zephyr.json");

        app.presetAction("Delete");
        assertThat(library).isEmptyDirectory();
        app.shortcut(KeyCode.Z);
        assertThat(library.toFile().list()).containsExactly("Zephyr.json");
        assertThat(app.text("#preset")).isEqualTo("Zephyr");
    }

    @Test
    void overwritingAnotherPresetAsksFirst() throws IOException {
        Path other = app.home.presets("leaf-sway").resolve("Other.json");
        PresetFiles.write(Document.defaults(Fixtures.LEAF_SWAY), other);
        for (String answer : List.of("Cancel", "Replace")) {
            app.presetAction("Save as…");
            app.enter("#preset-name", "other");
            app.find("Replace", Node.class);
            app.click(answer);
            app.focus();
            eventually(() -> assertThat(other)
                    .content(UTF_8)
                    .contains(answer.equals("Cancel") ? "\"distortion\": 0.058" : "\"distortion\": 0.15"));
        }
    }

    @Test
    void savesToAndOpensFromAnyFolder() throws IOException {
        app.nextFile = Fixtures.picture(folder.resolve("Krone.png"), -1);
        app.click("#row-leaves #choose");
        eventually(() -> assertThat(app.draft().isEdited()).isTrue());
        app.nextFile = folder.resolve("für Zoë/Oak");
        app.presetAction("Save with art…");
        assertThat(folder.resolve("für Zoë/Oak art/Krone.png")).hasBinaryContent(Fixtures.png(-1));
        app.nextFile = folder.resolve("Plain.json");
        app.presetAction("Save to folder…");
        assertThat(app.nextFile).content(UTF_8).contains("\"leaves\": \"Krone.png\"");

        app.click("Screen shake");
        app.nextFile = folder.resolve("für Zoë/Oak.json");
        app.presetAction("Open from folder…");
        assertThat(app.value("leaves")).isEqualTo(new Art.Own(folder.resolve("für Zoë/Oak art/Krone.png")));
    }

    @Test
    void loadsTheRestOfAFaultyPresetKeepsItsValuesAndOffersToLocate() throws IOException {
        Path file = Files.writeString(
                folder.resolve("Faulty.json"),
                "{\"scene\": \"leaf-sway\", \"values\": {\"trees\": -3, \"distortion\": 0.2, \"leaves\": \"moved.png\"}}");
        app.nextFile = file;
        app.presetAction("Open from folder…");
        app.find("Locate…", Node.class);
        assertThat(app.text(DISTORTION)).isEqualTo("0.2");
        assertThat(app.window.workspace().notices.problems().get())
                .singleElement()
                .asString()
                .contains("\"trees\": expected a whole number");

        app.click("#save");
        assertThat(file).content(UTF_8).contains("\"trees\": -3", "\"leaves\": \"moved.png\"", "\"time_scale\"");

        app.nextFile = Fixtures.picture(folder.resolve("found/moved.png"), 0xff22cc44);
        app.click("Locate…");
        eventually(() -> assertThat(app.pixels().pixel(240, 110)).isEqualTo(0xff22cc44));
    }

    @Test
    void theOpeningPresetsUnsavedEditsOutliveTheDeletionOfAnother() {
        app.enter(DISTORTION, "0.31");
        pick("Gale");
        app.presetAction("Duplicate");
        app.presetAction("Delete");

        assertThat(List.of(app.text("#preset"), app.text(DISTORTION))).containsExactly("Breeze *", "0.31");
    }

    private void name(String name) {
        app.enter("#preset-name", name);
        eventually(() -> assertThat(app.text("#preset")).isEqualTo(name));
        app.focus();
    }

    private void pick(String name) {
        app.click("#preset");
        app.click(name);
    }

    @Test
    void quittingAsksFirstWhileEditsCannotBeKept() throws IOException {
        Path blocked = Files.createDirectories(app.home.draft("leaf-sway"));
        app.enter(DISTORTION, "0.31");

        app.shortcut(KeyCode.Q);
        app.find("Quit, and lose your unsaved edits?", Node.class);
        app.click("Cancel");
        app.focus();
        Files.delete(blocked);
        app.shortcut(KeyCode.Q);
        eventually(() -> assertThat(WindowDriver.onFx(app.stage::isShowing)).isFalse());

        app.restart();
        assertThat(app.text(DISTORTION)).isEqualTo("0.31");
    }

    @Test
    void aLongListOfPresetsIsFoldedIntoSubmenus() throws IOException {
        for (int seed = 100; seed < 150; seed++) {
            PresetFiles.write(
                    Document.defaults(Fixtures.LEAF_SWAY).withSeed(seed),
                    app.home.presets("leaf-sway").resolve("Oak " + seed + ".json"));
        }

        app.click("#preset");
        app.click("Oak 120  …  Oak 139");
        app.click("Oak 120");

        eventually(() -> assertThat(app.draft().current().seed()).isEqualTo(120));
    }
}
