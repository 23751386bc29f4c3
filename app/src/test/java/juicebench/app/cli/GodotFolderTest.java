package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

class GodotFolderTest extends CommandTest {
    @Test
    void anExistingProjectGainsOneFolderAndKeepsItsOwnFiles() throws IOException {
        write("game/project.godot", "config_version=5\n; mine");
        export("flying-leaves", "--name", "Old \"oak\"/..");
        write("game/old_oak/notes.txt", "mine");
        Path scene = folder.resolve("game/old_oak/tree.tscn");
        export("leaf-sway", "--name", "old oak");
        Files.writeString(
                scene, Files.readString(scene).replace("format=3", "format=3 uid=\"uid://abc\"") + "; edited");
        Result again = export("leaf-sway", "--name", "old oak", "--set", "distortion=0.25");

        assertThat(folder.resolve("game").toFile().list()).containsExactlyInAnyOrder("project.godot", "old_oak");
        assertThat(folder.resolve("game/project.godot")).content().endsWith("; mine");
        assertThat(folder.resolve("game/old_oak").toFile().list())
                .contains("notes.txt")
                .doesNotContain("leaf.png", "shedding_tree.tscn");
        assertThat(scene).content().contains("uid=\"uid://abc\"", "distortion = 0.25");
        assertThat(again.err()).contains("tree.tscn had been changed");
        assertThat(folder.resolve("game/old_oak/.juicebench/earlier").toFile().listFiles())
                .singleElement(InstanceOfAssertFactories.FILE)
                .content()
                .endsWith("; edited");
    }

    @Test
    void aFileThatIsNotOursIsNeverReplaced() throws IOException {
        write("game/squirmer/worm.gd", "mine");

        assertThat(refuse("export", "squirmer", "--format", "godot", "--out", at("game")))
                .contains("worm.gd was not made by Juicebench");
        assertThat(folder.resolve("game").toFile().list()).containsExactly("squirmer");
        assertThat(folder.resolve("game/squirmer/worm.gd")).hasContent("mine");
    }

    @Test
    void godot3IsRefusedByName() throws IOException {
        write("game/project.godot", "config_version=4");

        assertThat(refuse("export", "squirmer", "--format", "godot", "--out", at("game/fx")))
                .contains("Godot 3 project");
        assertThat(refuse(
                        "export",
                        write("a.shader", "shader_type canvas_item;"),
                        "--format",
                        "godot",
                        "--out",
                        at("new")))
                .contains("Godot 3 shader");
    }

    @Test
    void theListOfFormat1SaysWhichFilesAreOurs() throws IOException {
        write(
                "game/rigid_player/.juicebench/files.json",
                Files.readString(Path.of("src/test/resources/format-1/exported-files.json")));
        write("game/rigid_player/demo.gd", "");
        export("rigid-player");

        assertThat(folder.resolve("game/rigid_player/demo.gd")).content().contains("extends Node3D");
    }

    @Test
    void anIncludeIsPastedIntoTheBranchThatIsTaken() throws IOException {
        write("parts.gdshaderinc", "float shine() { return 1.0; }");
        export(write("a.gdshader", """
                shader_type canvas_item;
                #ifdef FANCY
                #include "parts.gdshaderinc"
                #else
                #include "parts.gdshaderinc"
                #endif
                void fragment() { COLOR.r = shine(); }"""), "--name", "fx");

        assertThat(succeed("check", at("game/fx/effect.gdshader"))).startsWith("ok");
    }

    @Test
    void theCreaturesViewHoldsItsLongestHorns() throws IOException {
        export("noodlebonk", "--set", "horn.length=120", "--set", "size=1.5", "--set", "step.low_resolution=false");
        String scene = Files.readString(folder.resolve("game/noodlebonk/noodlebonk.tscn"));

        assertThat(Integer.parseInt(StringUtils.substringBetween(scene, "Vector2i(", ",")))
                .isGreaterThan(2 * 180);
    }

    private Result export(String... target) {
        Result result =
                run(ArrayUtils.addAll(new String[] {"export", "--format", "godot", "--out", at("game")}, target));
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }
}
