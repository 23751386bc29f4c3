package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import juicebench.app.engine.StillRenderer;
import juicebench.app.preset.Draft;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.OpenRequest;
import juicebench.app.subject.AsepriteBuilder;
import juicebench.app.subject.TestGame;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sprites and Godot scenes as targets, and in picture slots. */
class SubjectCommandsTest extends CommandTest {
    private Path game;

    @BeforeEach
    void makeGame() throws IOException {
        game = TestGame.copyTo(folder.resolve("game"));
    }

    @Test
    void aFrameComesOutAtItsOwnSizeWithItsVeryPixels() throws IOException {
        new AsepriteBuilder(2, 1, 32)
                .frame(250)
                .layer("A")
                .tag("run", 1, 2, 0, 0)
                .frame(400)
                .cel(0, 0, 0, 1, 0x0b12c864)
                .frame(400)
                .cel(0, 1, 0, 1, 0xff00ff00)
                .write(folder.resolve("hero.aseprite"));
        assertThat(render(at("hero.aseprite"), "--frame", "1")
                        .hasPixelsOf(Bitmap.of(2, 1, (x, y) -> x == 0 ? 0x0b12c864 : 0)))
                .isTrue();
        assertThat(render(at("hero.aseprite")).pixel(0, 0))
                .as("nothing plays unless it is named")
                .isZero();
        assertThat(render(at("hero.aseprite"), "--animation", "run").pixel(1, 0))
                .isEqualTo(0xff00ff00);
        assertThat(render(at("game/sheet.png"), "--grid", "4x2", "--frame", "5")
                        .hasPixelsOf(TestGame.sheet().cropped(16, 16, 16, 16)))
                .isTrue();
        assertThat(render(at("game/walk.tres"), "--animation", "walk").pixel(10, 10))
                .isEqualTo(TestGame.colourOf(1));
        assertThat(refuse("render", at("hero.aseprite"), "--frame", "3", "--out", at("f.png")))
                .contains("hero.aseprite: has no frame 3; they count from 0 to 2");
        assertThat(refuse("render", at("hero.aseprite"), "--animation", "walk", "--out", at("f.png")))
                .contains("has no animation \"walk\"; it has run, all");
        assertThat(refuse("render", at("game/sheet.png"), "--out", at("game/sheet.png"), "--force"))
                .contains("own pictures");
    }

    @Test
    void aShaderRunsOnThePlayingFrameAndATreeTakesTwoLayers() throws IOException {
        String shader = write(
                "invert.gdshader", "shader_type canvas_item;\nvoid fragment() { COLOR.rgb = 1.0 - COLOR.rgb; }\n");
        Bitmap frame = render(shader, "--texture", at("game/sheet.png"), "--grid", "4x2", "--animation", "all");
        assertThat(List.of(frame.width(), frame.pixel(10, 10))).containsExactly(16, TestGame.colourOf(5) ^ 0xffffff);

        int[] leaves = IntStream.range(0, 32 * 16).map(i -> 0xff20c040).toArray();
        int[] bark = IntStream.range(0, 8 * 24).map(i -> 0xff804020).toArray();
        new AsepriteBuilder(32, 32, 32)
                .frame(100)
                .layer("Bark")
                .layer("Leaves")
                .cel(0, 12, 8, 8, bark)
                .cel(1, 0, 0, 32, leaves)
                .write(folder.resolve("tree.aseprite"));
        Files.write(
                folder.resolve("leaves.png"),
                PictureFiles.encodePng(new Bitmap(32, 16, leaves).placedIn(32, 32, 0, 0)));
        Files.write(
                folder.resolve("bark.png"), PictureFiles.encodePng(new Bitmap(8, 24, bark).placedIn(32, 32, 12, 8)));
        succeed(
                "save",
                "leaf-sway",
                "--set",
                "leaves=" + at("tree.aseprite#Leaves"),
                "--set",
                "bark=" + at("tree.aseprite#bark"),
                "--with-art",
                "--out",
                at("share/Tree.json"));
        Files.delete(folder.resolve("tree.aseprite"));
        assertThat(render(at("share/Tree.json"))
                        .hasPixelsOf(render(
                                "leaf-sway", "--set", "leaves=" + at("leaves.png"), "--set", "bark=" + at("bark.png"))))
                .isTrue();
    }

    @Test
    void aNodeIsShownAloneAndTunedByGodotsNames() throws IOException {
        Bitmap alone = render(
                at("game/level.tscn"),
                "--node",
                "Left/Hat",
                "--size",
                "40x30",
                "--set",
                "region_rect=16,0,16,16",
                "--set",
                "position=9,9");
        assertThat(alone.hasPixelsOf(TestGame.sheet().cropped(16, 0, 16, 16).placedIn(40, 30, 12, 7)))
                .isTrue();
        assertThat(render(at("game/level.tscn"), "--node", "Hidden/Unseen").width())
                .as("the project's viewport")
                .isEqualTo(160);
        assertThat(render(at("game/moving.tscn"), "--node", "Blended", "--size", "16x16")
                        .pixel(10, 10))
                .isEqualTo(TestGame.colourOf(0));
        assertThat(render(at("game/moving.tscn"), "--node", "Blended", "--size", "16x16", "--animation", "run")
                        .pixel(10, 10))
                .isEqualTo(TestGame.colourOf(7));
        assertThat(succeed("params", at("game/enemy.tscn"), "--node", "Body/Sprite"))
                .contains("amount = 0.25", "shader_parameter/offset = 0,0", "\noffset = 0,0", "frame = 5")
                .doesNotContain("team");
        assertThat(refuse("params", at("game/enemy.tscn"), "--node", "Sprite"))
                .contains("has no node \"Sprite\"; did you mean \"Body/Sprite\"?");
    }

    @Test
    void aPresetOfASceneHoldsOnlyWhatWasTuned() throws IOException {
        succeed("save", at("game/enemy.tscn"), "--node", "Hat", "--set", "flip_v=true", "--out", at("game/Hat.json"));
        edit("game/enemy.tscn", "Rect2(48, 0, 12, 9)", "Rect2(0, 0, 16, 16)");
        FileUtils.moveDirectory(game.toFile(), folder.resolve("moved").toFile());
        assertThat(succeed("params", at("moved/Hat.json"))).contains("flip_v = true", "region_rect = 0,0,16,16");
        edit("moved/enemy.tscn", "name=\"Hat\"", "name=\"Cap\"");
        assertThat(run("params", at("moved/Hat.json")).err())
                .contains("\"flip_v\" of Hat is skipped: the scene has no such node");
    }

    @Test
    void whatIsNotDrawnIsListedOnce() throws IOException {
        edit(
                "game/enemy.tscn",
                "[node name=\"Hat\"",
                "[node name=\"A\" type=\"Label\" parent=\".\"]\n[node name=\"B\" type=\"Label\" parent=\".\"]\n[node name=\"C\" type=\"Timer\" parent=\".\"]\n[node name=\"Hat\"");
        assertThat(run("render", at("game/level.tscn"), "--out", at("f.png")))
                .isEqualTo(new Result(0, "", "note: Not drawn here: Label (4).\n"));
    }

    @Test
    void soAreTheTracksAndTheProjectsSettingsThatWouldChangeThePicture() throws IOException {
        assertThat(run("render", at("game/curved.tscn"), "--out", at("f.png"))).isEqualTo(new Result(0, "", ""));
        edit("game/curved.tscn", "Hopping:position:x", "Hopping:global_position:x");
        edit("game/curved.tscn", "Turning:modulate:a", "Turning:health");
        edit(
                "game/project.godot",
                "[rendering]",
                "[rendering]\n2d/snap/snap_2d_transforms_to_pixel=true\n2d/snap/snap_2d_vertices_to_pixel=true\nviewport/hdr_2d=true");
        assertThat(run("render", at("game/curved.tscn"), "--out", at("g.png")).err())
                .isEqualTo("note: Not drawn here: the animation of global_position:x, the project's HDR 2D,"
                        + " the project's snapping to pixels.\n");
    }

    @Test
    void aMovedFileIsFoundByItsIdAndAMissingOneMattersOnlyToItsNode() throws IOException {
        edit("game/level.tscn", "path=\"res://sheet.png\"", "uid=\"uid://b1\" path=\"res://old/blocks.png\"");
        assertThat(refuse("render", at("game/level.tscn"), "--node", "Under", "--out", at("f.png")))
                .contains("node Under", "blocks.png does not exist");
        assertThat(render(at("game/level.tscn"), "--node", "Left/Hat").pixel(80, 60))
                .isNotZero();
        write("game/sheet.png.import", "[remap]\n\nuid=\"uid://b1\"\n");
        assertThat(render(at("game/level.tscn"), "--node", "Under").pixel(74, 54))
                .isEqualTo(TestGame.colourOf(1));

        write("game/lib/red.gdshaderinc", "vec4 red() { return vec4(1.0, 0.0, 0.0, 1.0); }\n");
        write("game/lib/red.gdshaderinc.uid", "uid://c2\n");
        String shader = write(
                "game/red.gdshader",
                "shader_type canvas_item;\n#include \"uid://c2\"\nglobal uniform vec4 team;\nvoid fragment() { COLOR = UV.x < 0.5 ? red() : team; }\n");
        Bitmap frame = render(shader, "--texture", at("game/sheet.png"));
        assertThat(frame.pixel(0, 0)).isEqualTo(0xffff0000);
        assertThat(frame.pixel(63, 0)).as("orange, from the project").isIn(0xffff7f00, 0xffff8000);
    }

    @Test
    void aShaderTakesItsProjectsFilterAndViewport() throws IOException {
        String shader = write("game/plain.gdshader", "shader_type canvas_item;\n");
        assertThat(render(shader).width()).isEqualTo(160);
        succeed("save", shader, "--out", at("a.json"));
        edit("game/project.godot", "textures/canvas_textures/default_texture_filter=0", "");
        succeed("save", shader, "--out", at("b.json"));
        assertThat(folder.resolve("a.json")).content().contains("\"filter\": \"nearest\"");
        assertThat(folder.resolve("b.json")).content().contains("\"filter\": \"linear\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.png      | version https://git-lfs.github.com/spec/v1 | is a Git LFS pointer
            a.aseprite | version https://git-lfs.github.com/spec/v1 | is a Git LFS pointer
            a.tscn     | version https://git-lfs.github.com/spec/v1 | is a Git LFS pointer
            a.json     | version https://git-lfs.github.com/spec/v1 | is a Git LFS pointer
            a.aseprite | <svg/>                                     | is an SVG picture; expected an Aseprite file
            a.svg      | <svg><g></svg>                             | is not a well-formed SVG
            a.webp     | RIFFzzzzWEBPVP8L                           | is cut short
            a.png      | GIF89a                                     | is a GIF
            a.tscn     | ''                                         | is empty
            a.scn      | RSRC                                       | is a binary Godot file
            a.res      | RSCC                                       | is a binary Godot file
            a.tscn     | [gd_scene load_steps=2 format=2]           | is a Godot 3 scene
            a.tscn     | [gd_resource type="Theme" format=3]        | is a Godot resource; expected a Godot scene
            a.tres     | [gd_resource type="Theme" format=3]        | holds a Theme
            a.tscn     | [gd_scene format=3] [node name="A          | line 1: expected a closing quote
            """)
    void aWrongFileIsNamedForWhatItIs(String name, String text, String message) throws IOException {
        assertThat(refuse("render", write(name, text), "--out", at("f.png"))).contains(name, message);
    }

    @Test
    void cyclesAndEndlessTreesAreRefused() throws IOException {
        String instancing =
                "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"%s.tscn\" id=\"1\"]\n[node name=\"A\" type=\"Node2D\"]\n";
        String child = "[node name=\"N%d\" parent=\".\" instance=ExtResource(\"1\")]\n";
        write("b.tscn", (instancing + child).formatted("a", 0));
        assertThat(refuse("check", write("a.tscn", (instancing + child).formatted("b", 0))))
                .contains("a cycle: a.tscn > b.tscn > a.tscn");
        for (int level = 0; level < 12; level++) {
            write(
                    "s" + level + ".tscn",
                    instancing.formatted("s" + (level + 1))
                            + IntStream.range(0, 10).mapToObj(child::formatted).collect(Collectors.joining()));
        }
        assertThat(refuse("check", at("s0.tscn"))).contains("more than 100000 nodes");
        assertThat(refuse("check", at("s11.tscn"))).contains("node N0", "s12.tscn: does not exist");
    }

    @Test
    void aDamagedSceneGivesAPictureOrSaysWhere() throws Exception {
        List<String> files =
                List.of("level.tscn", "boss.tscn", "moving.tscn", "curved.tscn", "hud.tscn", "walk.tres", "tint.tres");
        List<String> words = List.of(
                "0",
                "-1",
                "1e30",
                "0.0",
                "99999999999",
                "null",
                "inf",
                "nan",
                "true",
                "\"\"",
                "[]",
                "{}",
                "Vector2(0, 0)",
                "Vector2()",
                "Color(1)",
                "SubResource(\"a\")",
                "ExtResource(\"1\")",
                "]",
                "\"");
        Random random = new Random(11);
        int drawn = 0;
        try (StillRenderer stills = new StillRenderer()) {
            for (int round = 0; round < 470; round++) {
                Path file = game.resolve(files.get(round % files.size()));
                String whole = Files.readString(file);
                String damaged = whole;
                for (int cuts = random.nextInt(3); cuts >= 0; cuts--) {
                    List<MatchResult> parts = Pattern.compile(
                                    random.nextBoolean()
                                            ? "(?<== ).*"
                                            : random.nextBoolean() ? "-?[\\d.]+" : "\"[^\"\n]*\"|.*\n")
                            .matcher(damaged)
                            .results()
                            .toList();
                    MatchResult part = parts.get(random.nextInt(parts.size()));
                    damaged = damaged.substring(0, part.start())
                            + words.get(random.nextInt(words.size()))
                            + damaged.substring(part.end());
                }
                Files.writeString(file, damaged);
                try {
                    Path scene = file.toString().endsWith(".tscn") ? file : game.resolve("moving.tscn");
                    Document document =
                            Draft.opening(OpenRequest.ofFile(scene).scene()).current();
                    assertThat(document.params()).isNotEmpty();
                    assertThat(stills.render(
                                            document,
                                            20,
                                            LoadedDocument.checked(document, scene.toString(), warning -> {})
                                                    .assets())
                                    .width())
                            .isPositive();
                    drawn++;
                } catch (BadInputException e) {
                    assertThat(e.getMessage())
                            .as(damaged)
                            .matches("(?s).*\\.(tscn|tres): (line \\d+: |node |is |has ).*");
                }
                Files.writeString(file, whole);
            }
        }
        assertThat(drawn).isBetween(100, 390);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sprite.json", "nodes.json"})
    void aPresetOfFormat1OpensWhole(String name) throws IOException {
        Path stored = Files.copy(Path.of("src/test/resources/format-1/subjects", name), game.resolve(name));
        succeed("save", stored.toString(), "--out", at("game/again.json"));
        assertThat(game.resolve("again.json")).hasSameTextualContentAs(stored);
    }
}
