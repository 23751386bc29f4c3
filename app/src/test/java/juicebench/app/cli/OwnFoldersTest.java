package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import juicebench.app.Fixtures;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** In a game, each effect has a folder of its own, and finds it again when it has been retuned. */
class OwnFoldersTest extends CommandTest {
    private static final String FLASH =
            "shader_type canvas_item; uniform float amount; void fragment() { COLOR.r = amount; }";

    @BeforeEach
    void makeGame() throws IOException {
        write("game/project.godot", "config_version=5");
    }

    @Test
    void twoMaterialsOfOneShader() throws IOException {
        write("game/flash.gdshader", FLASH);
        assertApart(new String[] {material("enemy")}, "flash", new String[] {material("boss")}, "boss", "amount=0.75");
    }

    @Test
    void twoShadersOfOneName() throws IOException {
        assertApart(
                new String[] {write("game/enemies/flash.gdshader", FLASH)},
                "flash",
                new String[] {write("game/ui/flash.gdshader", FLASH)},
                "ui_flash",
                "amount=0.75");
    }

    @Test
    void aTreeAndThenGrass() throws IOException {
        assertApart(leaves("oak.png"), "leaf_sway", leaves("Tall grass.png"), "tall_grass", "distortion=0.75");
    }

    @Test
    void twoPresetsOfOneScene() throws IOException {
        succeed("save", "screen-shake", "--out", at("Light.json"));
        succeed("save", "screen-shake", "--out", at("Heavy.json"));
        assertApart(
                new String[] {at("Light.json")},
                "screen_shake",
                new String[] {at("Heavy.json")},
                "heavy",
                "decay=0.75");
    }

    @Test
    void aFolderThatTheUserNamedIsRefusedToAnotherEffect() throws IOException {
        toGodot("leaf-sway", "--name", "fx");
        Map<String, String> before = contentsOf("game");

        assertThat(refuse(godotCommand("screen-shake", "--name", "fx")))
                .contains("another effect: leaf-sway", "--force");
        assertThat(refuse(godotCommand(ArrayUtils.addAll(leaves("grass.png"), "--name", "fx"))))
                .contains("another effect");
        assertThat(contentsOf("game")).isEqualTo(before);
    }

    @Test
    void anExportIsFoundAgainAfterTheGameAndItsFolderAreRenamed() throws IOException {
        String shader = write("before/fx/flash.gdshader", FLASH);
        write("before/project.godot", "config_version=5");
        assertThat(run("export", shader, "--format", "godot", "--out", at("before"))
                        .status())
                .isZero();
        Files.move(folder.resolve("before/flash"), folder.resolve("before/hurt"));
        FileUtils.deleteDirectory(folder.resolve("game").toFile());
        Files.move(folder.resolve("before"), folder.resolve("game"));

        toGodot(at("game/fx/flash.gdshader"), "--set", "amount=0.75");

        assertThat(folder.resolve("game").toFile().list()).containsExactlyInAnyOrder("project.godot", "fx", "hurt");
        assertThat(folder.resolve("game/hurt/effect.tscn")).content().contains("0.75");
    }

    @Test
    void theRecordNamesNoPathOfItsAuthorsMachine() throws IOException {
        toGodot(leaves("oak.png"));

        assertThat(folder.resolve("game/leaf_sway/.juicebench/files.json"))
                .content()
                .contains("oak")
                .doesNotContain("/");
    }

    @Test
    void aRecordThatDoesNotKnowItsEffectIsTakenOverOnlyByTheSameArt() throws IOException {
        toGodot(leaves("oak.png"));
        Path file = folder.resolve("game/leaf_sway/.juicebench/files.json");
        JsonMapper json = new JsonMapper();
        json.writeValue(
                file.toFile(),
                Map.of("format", 1, "made", json.readTree(file.toFile()).get("made")));
        Map<String, String> before = contentsOf("game/leaf_sway");

        toGodot(leaves("grass.png"));
        assertThat(contentsOf("game/leaf_sway")).isEqualTo(before);

        toGodot(ArrayUtils.addAll(leaves("oak.png"), "--set", "distortion=0.75"));
        assertThat(folder.resolve("game/leaf_sway/tree.tscn")).content().contains("0.75");
        assertThat(contentsOf("game/leaf_sway/.juicebench/earlier")).containsValue(before.get("tree.tscn"));
    }

    @Test
    void aStoredRecordSaysWhoseItsFolderIs() throws IOException {
        write(
                "game/screen_shake/.juicebench/files.json",
                Files.readString(Path.of("src/test/resources/format-1/exported-files-with-origin.json")));

        assertThat(refuse(godotCommand("squirmer", "--name", "screen shake"))).contains("another effect: screen-shake");
        toGodot("screen-shake");
        assertThat(folder.resolve("game").toFile().list()).containsExactlyInAnyOrder("project.godot", "screen_shake");
    }

    private void assertApart(String[] first, String firstFolder, String[] second, String secondFolder, String tuning)
            throws IOException {
        toGodot(first);
        Map<String, String> ofFirst = contentsOf("game/" + firstFolder);
        toGodot(second);
        Map<String, String> ofSecond = contentsOf("game/" + secondFolder);
        Set<String> files = contentsOf("game").keySet();

        toGodot(ArrayUtils.addAll(second, "--set", tuning));
        assertThat(contentsOf("game/" + firstFolder)).isEqualTo(ofFirst);
        assertThat(contentsOf("game/" + secondFolder)).isNotEqualTo(ofSecond);
        toGodot(ArrayUtils.addAll(first, "--set", tuning));
        assertThat(contentsOf("game/" + firstFolder)).isNotEqualTo(ofFirst);
        assertThat(contentsOf("game").keySet()).isEqualTo(files);
    }

    private String[] leaves(String name) throws IOException {
        return new String[] {
            "leaf-sway", "--set", "leaves=" + Fixtures.picture(folder.resolve(name), name.hashCode() | 0xff000000)
        };
    }

    private String material(String name) throws IOException {
        return write("game/" + name + ".tres", """
    [gd_resource type="ShaderMaterial" format=3]
    [ext_resource type="Shader" path="res://flash.gdshader" id="1"]
    [resource]
    shader = ExtResource("1")
    """);
    }
}
