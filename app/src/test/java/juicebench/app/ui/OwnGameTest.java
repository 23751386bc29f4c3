package juicebench.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import juicebench.app.Fixtures;
import juicebench.app.subject.TestGame;
import juicebench.app.workspace.project.ProjectEntry;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.param.Generated;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's project, sprites and scenes in the real window. */
class OwnGameTest {
    private WindowDriver driver;
    private Path game;

    @BeforeEach
    void open(@TempDir Path temporary) throws Exception {
        Path folder = Fixtures.awkwardFolder(temporary);
        game = TestGame.copyTo(folder.resolve("game"));
        driver = new WindowDriver(folder, "leaf-sway");
        driver.nextFile = game;
        driver.click("#add-shader");
        driver.click("Open a Godot project…");
    }

    @AfterEach
    void close() {
        driver.close();
    }

    @Test
    void aProjectIsBrowsedRememberedAndExportedInto() throws IOException {
        Fixtures.eventually(() -> assertThat(listed())
                .containsExactly(
                        "boss.tscn",
                        "curved.tscn",
                        "enemy.tscn",
                        "hud.tscn",
                        "knight.tscn",
                        "large.png",
                        "level.tscn",
                        "moving.tscn",
                        "odd.png",
                        "sheet.png",
                        "tint.gdshader",
                        "tint.tres",
                        "walk.tres"));
        Fixtures.eventually(() -> assertThat(WindowDriver.onFx(
                        () -> driver.robot.lookup(".file-thumbnail .image-view").queryAllAs(ImageView.class).stream()
                                .filter(view -> view.getImage() != null)
                                .count()))
                .isEqualTo(13));
        driver.click("tint.tres");
        Fixtures.eventually(() -> assertThat(driver.value("amount")).isEqualTo(0.25));
        driver.restart();
        Fixtures.eventually(() -> assertThat(listed()).hasSize(13));
        assertThat(driver.value("amount")).isEqualTo(0.25);
        driver.exportToGodot(game.resolveSibling("not chosen"));
        assertThat(game.resolve("tint/effect.tscn")).content().contains("res://tint.gdshader");
        driver.type("#project-search", "TINT gd");
        Fixtures.eventually(() -> assertThat(listed()).containsExactly("tint.gdshader"));
    }

    @Test
    void aSheetPlaysByAProposedGridAndReloadsWhenItIsSaved() throws IOException {
        driver.click("sheet.png");
        Fixtures.eventually(() -> assertThat(driver.text("#grid")).isEqualTo("4x2"));
        Fixtures.eventually(() -> assertThat(driver.lastFrame.probes().get(0)).containsEntry("frame", 6.0));
        driver.enter("#ranges", "walk 0-1, run 2-9");
        assertThat(driver.text(".refusal")).contains("has no frame 9");
        driver.enter("#ranges", "run 2-3, hit 5-5");
        assertThat(driver.text("#animation")).isEqualTo("run");
        driver.click("#animation");
        driver.click("hit");
        Fixtures.eventually(() -> assertThat(middle()).isEqualTo(TestGame.colourOf(5)));
        Fixtures.saveByRenaming(
                game.resolve("sheet.png"),
                PictureFiles.encodePng(TestGame.sheet().recoloured(colour -> colour ^ 0xff)));
        Fixtures.eventually(() -> assertThat(middle()).isEqualTo(TestGame.colourOf(5) ^ 0xff));
    }

    @Test
    void aNodeIsPickedTunedAppliedAndUndone() throws IOException {
        Path scene = game.resolve("enemy.tscn");
        String original = Files.readString(scene);
        driver.click("enemy.tscn");
        driver.enter("#row-amount .value-field", "0.5");
        driver.click("Hat");
        driver.click("#row-flip_h .check-box");
        driver.click("#apply");
        assertThat(WindowDriver.onFx(() -> driver.robot.lookup("#changes .added").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()))
                .containsExactlyInAnyOrder("+ shader_parameter/amount = 0.5", "+ flip_h = true");
        assertThat(scene).hasContent(original);
        driver.answer("Apply");
        Fixtures.eventually(() -> assertThat(scene).content().contains("flip_h = true"));
        driver.focus();
        driver.shortcut(KeyCode.Z);
        Fixtures.eventually(() -> assertThat(scene).hasContent(original));
        assertThat(game.resolve("tint.tres")).content().contains("amount = 0.25");
        assertThat(driver.value("flip_h")).as("it is still tuned here").isEqualTo(true);
        driver.shortcut(KeyCode.SHIFT, KeyCode.Z);
        Fixtures.eventually(
                () -> assertThat(game.resolve("tint.tres")).content().contains("amount = 0.5"));
    }

    @Test
    void aSceneFollowsGodotAndAClashIsShownEvenAfterARestart() throws IOException {
        Path scene = game.resolve("enemy.tscn");
        String original = Files.readString(scene);
        driver.click("enemy.tscn");
        driver.type("#search", "frame");
        driver.enter("#row-frame .value-field", "2");
        Fixtures.saveByRenaming(scene, "[gd_scene format=3]\n[node".getBytes(StandardCharsets.UTF_8));
        assertThat(driver.text(".problem")).contains("line 2", "as it last was");
        String theirs = original.replace("frame = 5", "frame = 7\nflip_v = true");
        Fixtures.saveByRenaming(scene, theirs.getBytes(StandardCharsets.UTF_8));
        Fixtures.eventually(() -> assertThat(driver.value("flip_v")).isEqualTo(true));
        driver.restart();
        assertThat(driver.value("frame")).isEqualTo(2);
        driver.click("#apply");
        assertThat(driver.text(".dialog-pane .problem"))
                .contains("\"frame\" of Body/Sprite has been changed from 5 to 7");
        driver.answer("Cancel");
        assertThat(scene).hasContent(theirs);
    }

    @Test
    void aMaterialIsAPresetThatFollowsItsFileAndKeepsItsOwnEdits() throws IOException {
        Path material = game.resolve("tint.tres");
        String original = Files.readString(material);
        Files.writeString(game.resolve("other.tres"), original.replace("amount = 0.25", "amount = 0.75"));
        driver.click("tint.tres");
        Fixtures.eventually(() -> assertThat(caption()).isEqualTo("tint.tres"));
        Fixtures.saveByRenaming(
                material, original.replace("amount = 0.25", "amount = 0.5").getBytes(StandardCharsets.UTF_8));
        Fixtures.eventually(() -> assertThat(driver.value("amount")).isEqualTo(0.5));
        assertThat(caption()).isEqualTo("tint.tres");

        driver.enter("#row-amount .value-field", "0.125");
        driver.nextFile = game.resolve("other.tres");
        driver.focus();
        driver.shortcut(KeyCode.SHIFT, KeyCode.N);
        Fixtures.eventually(() -> assertThat(driver.value("amount")).isEqualTo(0.75));
        driver.restart();
        assertThat(caption()).isEqualTo("other.tres");
        driver.click("tint.tres");
        Fixtures.eventually(() -> assertThat(caption()).isEqualTo("tint.tres *"));
        assertThat(driver.value("amount")).isEqualTo(0.125);

        driver.click("#apply");
        driver.answer("Apply");
        Fixtures.eventually(() -> assertThat(caption()).isEqualTo("tint.tres"));
        assertThat(material).content().contains("amount = 0.125");
        driver.focus();
        driver.shortcut(KeyCode.Z);
        Fixtures.eventually(() -> assertThat(material).content().contains("amount = 0.5"));
        assertThat(driver.value("amount")).as("it is still tuned here").isEqualTo(0.125);
        driver.presetAction("Revert");
        Fixtures.eventually(() -> assertThat(driver.value("amount")).isEqualTo(0.5));
    }

    @Test
    void pickingANodeIsNoEditAndAPresetKeepsItsValueThroughApplies() {
        driver.click("enemy.tscn");
        driver.click("Hat");
        assertThat(caption()).isEqualTo("Playing");
        driver.type("#search", "rotation");
        driver.enter("#row-rotation .value-field", "1");
        WindowDriver.onFx(() -> driver.window
                .workspace()
                .notices
                .attempt(() -> driver.window
                        .workspace()
                        .presets
                        .saveTo(game.resolveSibling("Tilted.json"), Optional.empty())));
        driver.click("#apply");
        driver.answer("Apply");
        Fixtures.eventually(
                () -> assertThat(game.resolve("enemy.tscn")).content().contains("rotation = 1.0"));
        assertThat(caption()).isEqualTo("Tilted");

        driver.focus();
        driver.enter("#row-rotation .value-field", "2");
        driver.click("#apply");
        driver.answer("Apply");
        Fixtures.eventually(
                () -> assertThat(game.resolve("enemy.tscn")).content().contains("rotation = 2.0"));
        assertThat(caption()).isEqualTo("Tilted *");
    }

    @Test
    void aTexturesSettingsAreEditedInTheSheet() {
        driver.click("tint.tres");
        driver.enter("#setting-width .value-field", "8");
        assertThat(((Generated) driver.value("pattern")).make(1).width()).isEqualTo(8);
        driver.click("#row-pattern .picture-editor .menu-button");
        driver.click("NoiseTexture2D");
        driver.click("#setting-seamless .check-box");
        assertThat(((GodotTexture) driver.value("pattern")).write())
                .isEqualTo(Map.of("type", "NoiseTexture2D", "seamless", true));
    }

    @Test
    void aMaterialInASceneIsListedAndOpensWithItsNodeInView() throws IOException {
        Files.writeString(
                game.resolve("crowd.tscn"),
                """
                [gd_scene format=3]
                [ext_resource type="Shader" path="res://tint.gdshader" id="1"]
                [sub_resource type="ShaderMaterial" id="own"]
                shader = ExtResource("1")
                shader_parameter/amount = 0.75
                [node name="Crowd" type="Node2D"]
                """
                        + IntStream.range(0, 9)
                                .mapToObj("[node name=\"Other%d\" type=\"Node2D\" parent=\".\"]\n"::formatted)
                                .collect(Collectors.joining())
                        + """
                [node name="Tinted" type="ColorRect" parent="."]
                material = SubResource("own")
                """);
        WindowDriver.onFx(() -> driver.window.workspace().project.refresh());
        driver.click("#project-kind");
        driver.click("Materials");
        Fixtures.eventually(() -> assertThat(listed()).containsExactly("tint.tres", "Tinted"));
        driver.click("Tinted");
        Fixtures.eventually(() -> assertThat(driver.value("amount")).isEqualTo(0.75));
        Fixtures.eventually(
                () -> assertThat(driver.bounds("#nodes .tree-cell:selected").getCenterY())
                        .isBetween(
                                driver.bounds("#nodes").getMinY(),
                                driver.bounds("#nodes").getMaxY()));
    }

    private String caption() {
        return WindowDriver.onFx(
                () -> driver.window.workspace().documents.draft().caption());
    }

    private List<String> listed() {
        ListView<?> list = driver.find("#project-files", ListView.class);
        return WindowDriver.onFx(() -> list.getItems().stream()
                .map(entry -> ((ProjectEntry) entry).name())
                .toList());
    }

    private int middle() {
        ImageView view = driver.find("#picture-0", ImageView.class);
        return WindowDriver.onFx(() -> {
            Image shown = view.snapshot(null, null);
            return shown.getPixelReader().getArgb((int) (0.6 * shown.getWidth()), (int) (0.6 * shown.getHeight()));
        });
    }
}
