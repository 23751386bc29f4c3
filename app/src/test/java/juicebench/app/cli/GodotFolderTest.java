package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import juicebench.app.Fixtures;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GodotFolderTest extends CommandTest {
    @Test
    void anExistingProjectGainsOneFolderAndKeepsItsOwnFiles() throws IOException {
        write("game/project.godot", "config_version=5\n; mine");
        toGodot("flying-leaves", "--name", "Old \"oak\"/..");
        write("game/old_oak/notes.txt", "mine");
        Path scene = folder.resolve("game/old_oak/tree.tscn");
        toGodot("leaf-sway", "--name", "old oak", "--force");
        Files.writeString(
                scene, Files.readString(scene).replace("format=3", "format=3 uid=\"uid://abc\"") + "; edited");
        Result again = toGodot("leaf-sway", "--name", "old oak", "--set", "distortion=0.25");

        assertThat(folder.resolve("game").toFile().list()).containsExactlyInAnyOrder("project.godot", "old_oak");
        assertThat(folder.resolve("game/project.godot")).content().endsWith("; mine");
        assertThat(folder.resolve("game/old_oak").toFile().list())
                .contains("notes.txt")
                .doesNotContain("leaf.png", "shedding_tree.tscn");
        assertThat(scene).content().contains("uid=\"uid://abc\"", "distortion = 0.25");
        assertThat(again.err()).contains("tree.tscn had been changed");
        assertThat(folder.resolve("game/old_oak/.juicebench/earlier").toFile().listFiles())
                .anyMatch(kept -> kept.getName().endsWith("-shedding_tree.tscn"))
                .filteredOn(kept -> kept.getName().endsWith("-tree.tscn"))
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
        toGodot("rigid-player");

        assertThat(folder.resolve("game/rigid_player/demo.gd")).content().contains("extends Node3D");
    }

    @Test
    void anIncludeIsPastedIntoTheBranchThatIsTaken() throws IOException {
        write("parts.gdshaderinc", "float shine() { return 1.0; }");
        toGodot(write("a.gdshader", """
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
        toGodot("noodlebonk", "--set", "horn.length=120", "--set", "size=1.5", "--set", "step.low_resolution=false");
        String scene = Files.readString(folder.resolve("game/noodlebonk/noodlebonk.tscn"));

        assertThat(Integer.parseInt(StringUtils.substringBetween(scene, "Vector2i(", ",")))
                .isGreaterThan(2 * 180);
    }

    @Test
    void importSettingsStayTheUsers() throws IOException {
        toGodot("leaf-sway");
        String theirs = "[remap]\nuid=\"uid://abc\"\n[params]\ncompress/mode=2\nmipmaps/generate=true\n";
        write("game/leaf_sway/leaves.png.import", theirs);
        String before = contentsOf("game/leaf_sway").get("leaves.png");

        toGodot("leaf-sway", "--set", "light=#ff8080");

        assertThat(contentsOf("game/leaf_sway").get("leaves.png")).isNotEqualTo(before);
        assertThat(folder.resolve("game/leaf_sway/leaves.png.import")).hasContent(theirs);
    }

    @Test
    void anEditedFileStandsWhileTheExportHasNothingNewForIt() throws IOException {
        toGodot("leaf-sway");
        Path painted = Fixtures.picture(folder.resolve("game/leaf_sway/bark.png"), 0xff123456);

        assertThat(toGodot("leaf-sway", "--set", "distortion=0.2").err()).contains("bark.png keeps your edits");
        assertThat(painted).hasBinaryContent(Fixtures.png(0xff123456));
    }

    @Test
    void evenForceNeverReplacesAPictureThatIsTheExportsOwnSource() throws IOException {
        toGodot("leaf-sway", "--name", "oak");
        Path source = Fixtures.picture(folder.resolve("game/oak/leaves.png"), 0xff123456);
        Map<String, String> before = contentsOf("game");

        assertThat(refuse(godotCommand(
                        "leaf-sway",
                        "--name",
                        "oak",
                        "--force",
                        "--set",
                        "leaves=" + source,
                        "--set",
                        "light=#ff0000")))
                .contains("own pictures");
        assertThat(contentsOf("game")).isEqualTo(before);
    }

    /** Only Linux reports the renames in their order. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void filesArriveInAnOrderThatAKillMayCutAnywhere() throws IOException, InterruptedException {
        toGodot("leaf-sway", "--name", "fx");
        Path fx = folder.resolve("game/fx");
        write("game/fx/demo.tscn", "edited");
        Set<String> old = Set.of(fx.toFile().list());
        try (WatchService files = fx.getFileSystem().newWatchService();
                WatchService records = fx.getFileSystem().newWatchService()) {
            fx.register(files, StandardWatchEventKinds.ENTRY_CREATE);
            fx.resolve(".juicebench").register(records, StandardWatchEventKinds.ENTRY_CREATE);
            toGodot("flying-leaves", "--name", "fx", "--force");

            assertThat(arrivals(files, fx))
                    .contains("demo.tscn", "leaf.png")
                    .isSortedAccordingTo(Comparator.comparing(old::contains));
            assertThat(arrivals(records, fx.resolve(".juicebench")))
                    .filteredOn(name -> !name.endsWith(".tmp"))
                    .containsExactly("earlier", "files.json", "files.json");
        }
    }

    private static List<String> arrivals(WatchService watcher, Path watched) throws IOException, InterruptedException {
        Files.createFile(watched.resolve("end"));
        List<String> names = new ArrayList<>();
        while (!names.remove("end")) {
            WatchKey key = watcher.take();
            key.pollEvents().forEach(event -> names.add(event.context().toString()));
            key.reset();
        }
        return names;
    }

    @Test
    void anExportClearsWhatAKillLeftAnywhereInTheGame() throws IOException {
        write("game/project.godot", "config_version=5");
        write("game/art/.juicebench-" + UUID.randomUUID() + ".tmp", "half");
        write("game/.juicebench-999999999-" + UUID.randomUUID() + "/new/tree.tscn", "half");
        write("game/art/mine.tmp", "mine");

        toGodot("screen-shake");

        assertThat(folder.resolve("game").toFile().list())
                .containsExactlyInAnyOrder("project.godot", "art", "screen_shake");
        assertThat(folder.resolve("game/art").toFile().list()).containsExactly("mine.tmp");
    }

    @ParameterizedTest
    @CsvSource({"'resource_local_to_scene = true', true", "'', false"})
    void aMaterialIsLocalToItsSceneIfItWas(String line, boolean local) throws IOException {
        write("flash.gdshader", "shader_type canvas_item;");
        toGodot(write("enemy.tres", """
   [gd_resource type="ShaderMaterial" format=3]
   [ext_resource type="Shader" path="flash.gdshader" id="1"]
   [resource]
   %s
   shader = ExtResource("1")
   """.formatted(line)), "--name", "fx");

        assertThat(Files.readString(folder.resolve("game/fx/effect.tscn")).contains("resource_local_to_scene = true"))
                .isEqualTo(local);
    }
}
