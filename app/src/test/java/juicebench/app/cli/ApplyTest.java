package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import juicebench.app.Fixtures;
import juicebench.app.apply.AppliedChanges;
import juicebench.app.store.Checksums;
import juicebench.app.store.Home;
import juicebench.app.subject.TestGame;
import juicebench.scenes.file.Json;
import juicebench.scenes.godot.edit.FileChange;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writing values back. That Godot then reads them is in {@link SubjectsInGodotTest}. */
class ApplyTest extends CommandTest {
    private Map<String, String> before;

    @BeforeEach
    void makeGame() throws IOException {
        TestGame.copyTo(folder.resolve("game"));
        before = contentsOf("game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void onlyTheTunedLinesChange(String lineEnd) throws IOException {
        String text = ("\uFEFF"
                        + Files.readString(folder.resolve("game/enemy.tscn"))
                                .replace("name=\"Hat\"", "name=\"Mütze\"")
                                .replace("rotation = 0.3", "; Tilted.\nrotation   =  0.30")
                        + "\n\n")
                .replace("\n", lineEnd);
        String scene = write("game/enemy.tscn", text);
        assertThat(succeed(
                        "apply",
                        scene,
                        "--node",
                        "Mütze",
                        "--set",
                        "position=2,-9.5",
                        "--set",
                        "hframes=2",
                        "--set",
                        "region_enabled=true"))
                .isEqualTo(scene + """

                  [node name="Mütze" type="Sprite2D" parent="."]
                - position = Vector2(2, -8)
                + hframes = 2
                + position = Vector2(2, -9.5)
                """);
        assertThat(Files.readString(Path.of(scene)))
                .isEqualTo(text.replace(
                        "position = Vector2(2, -8)", "hframes = 2" + lineEnd + "position = Vector2(2, -9.5)"));
        assertThat(succeed("apply", scene, "--node", "Mütze", "--set", "hframes=2"))
                .contains("has these values already");
    }

    @Test
    void aDryRunWritesNothingAndAnUndoGivesEveryFileBack() throws IOException {
        String[] line = {
            "apply", at("game/level.tscn"), "--node", "Left/Body/Sprite", "--set", "amount=1", "--set", "frame=2"
        };
        Result shown = run(ArrayUtils.add(line, "--dry-run"));
        assertThat(shown.out())
                .contains(
                        "+ [node name=\"Sprite\" parent=\"Left/Body\"]\n+ frame = 2",
                        "+ [editable path=\"Left\"]",
                        "- shader_parameter/amount = 0.25\n+ shader_parameter/amount = 1.0");
        assertThat(shown.err())
                .contains(
                        "shared by 2 nodes",
                        "Left/Body/Sprite, Boss/Body/Sprite",
                        "tint.tres is shared",
                        "curved.tscn, enemy.tscn, moving.tscn");
        assertThat(contentsOf("game")).isEqualTo(before);
        assertThat(run(line)).isEqualTo(shown);
        assertThat(contentsOf("game")).isNotEqualTo(before).containsEntry("enemy.tscn", before.get("enemy.tscn"));
        succeed("apply", at("game/level.tscn"), "--undo");
        assertThat(contentsOf("game")).isEqualTo(before);
    }

    @Test
    void eachUndoTakesBackOneMoreApply() throws IOException {
        String material = at("game/tint.tres");
        assertThat(run("apply", material, "--set", "amount=0.5").status()).isZero();
        Map<String, String> between = contentsOf("game");
        assertThat(run("apply", material, "--set", "amount=0.75").status()).isZero();
        succeed("apply", material, "--undo");
        assertThat(contentsOf("game")).isEqualTo(between);
        succeed("apply", material, "--undo");
        assertThat(contentsOf("game")).isEqualTo(before);
        assertThat(refuse("apply", material, "--undo")).contains("has no apply to undo");
    }

    /** A kill in an apply or in its undo leaves it on record, with these files as they were before it. */
    @ParameterizedTest
    @ValueSource(strings = {"tint.tres", "level.tscn", "tint.tres level.tscn"})
    void anUndoTakesBackWhatAKillLeftOfAnApply(String untouched) throws IOException {
        String level = at("game/level.tscn");
        assertThat(run("apply", level, "--node", "Left/Body/Sprite", "--set", "amount=0.5")
                        .status())
                .isZero();
        Map<String, String> between = contentsOf("game");
        Map<String, byte[]> bytes = new HashMap<>();
        for (String name : untouched.split(" ", -1)) {
            bytes.put(name, Files.readAllBytes(folder.resolve("game/" + name)));
        }
        assertThat(run("apply", level, "--node", "Left/Body/Sprite", "--set", "amount=1", "--set", "frame=2")
                        .status())
                .isZero();
        for (Map.Entry<String, byte[]> file : bytes.entrySet()) {
            Files.write(folder.resolve("game/" + file.getKey()), file.getValue());
        }

        succeed("apply", level, "--undo");
        assertThat(contentsOf("game")).isEqualTo(between);
        succeed("apply", level, "--undo");
        assertThat(contentsOf("game")).isEqualTo(before);
    }

    @Test
    void anApplyThatCannotBeRecordedChangesNothing() throws IOException {
        write("home/applied", "in the way");
        assertThat(run("apply", at("game/tint.tres"), "--set", "amount=0.5").status())
                .isOne();
        assertThat(contentsOf("game")).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tint.tres", "enemy.tscn --node=Body/Sprite"})
    void aTextureIsMergedSettingBySetting(String target) throws IOException {
        String[] words = target.split(" ", -1);
        Path material = folder.resolve("game/tint.tres");
        assertThat(run(
                                "apply",
                                material.toString(),
                                "--set",
                                "pattern={\"type\": \"NoiseTexture2D\", \"noise.frequency\": 0.03}")
                        .status())
                .isZero();
        succeed(ArrayUtils.addAll(
                new String[] {"save", "--set", "pattern.noise.seed=9", "--out", at("Tuned.json"), at("game/" + words[0])
                },
                ArrayUtils.subarray(words, 1, 2)));

        edit("game/tint.tres", "frequency = 0.03", "frequency = 0.2\nseed = 4");
        assertThat(refuse("apply", at("Tuned.json")))
                .contains("The noise.seed of \"pattern\"", "from 0 to 4 in the game")
                .doesNotContain("frequency");

        edit("game/tint.tres", "\nseed = 4", "");
        assertThat(run("apply", at("Tuned.json")).status()).isZero();
        assertThat(material).content().contains("frequency = 0.2\n", "seed = 9\n");
    }

    @Test
    void anUndoLeavesAFileThatGodotHasSavedSince() throws IOException {
        succeed("apply", at("game/enemy.tscn"), "--node", "Hat", "--set", "flip_h=true");
        edit("game/enemy.tscn", "frame = 5", "frame = 6");
        assertThat(refuse("apply", at("game/enemy.tscn"), "--undo")).contains("has been saved again since");
        assertThat(folder.resolve("game/enemy.tscn")).content().contains("flip_h = true", "frame = 6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tint.tres", "enemy.tscn --node=Body/Sprite"})
    void whatGodotChangedMeanwhileIsNeverOverwritten(String target) throws IOException {
        String[] opened = ArrayUtils.addAll(
                new String[] {
                    "save", "--set", "amount=0.9", "--out", at("Tuned.json"), at("game/" + target.split(" ", -1)[0])
                },
                ArrayUtils.subarray(target.split(" ", -1), 1, 2));
        succeed(opened);
        edit(
                "game/tint.tres",
                "shader_parameter/amount = 0.25",
                "shader_parameter/amount = 0.5\nshader_parameter/offset = Vector2(7, 7)");
        Map<String, String> saved = contentsOf("game");
        assertThat(refuse("apply", at("Tuned.json"))).contains("has been changed from 0.25 to 0.5 in the game");
        assertThat(contentsOf("game")).isEqualTo(saved);
        edit("game/tint.tres", "amount = 0.5", "amount = 0.25");
        assertThat(run("apply", at("Tuned.json")).status()).isZero();
        assertThat(folder.resolve("game/tint.tres")).content().contains("amount = 0.9", "Vector2(7, 7)");
        edit("game/tint.tres", "amount = 0.9", "amount = 0.1");
        assertThat(run("apply", at("Tuned.json"), "--force").status()).isZero();
        assertThat(folder.resolve("game/tint.tres")).content().contains("amount = 0.9", "Vector2(7, 7)");
    }

    @Test
    void aFileThatChangesWhileTheLinesAreShownStopsAllOfThem() throws IOException {
        Path first = folder.resolve("game/enemy.tscn");
        List<FileChange> changes = List.of(
                new FileChange(first, Files.readString(first), "ours"),
                new FileChange(folder.resolve("game/tint.tres"), "as it was", "ours"));
        assertThatThrownBy(() -> new AppliedChanges(new Home(folder.resolve("home"))).write(first, changes))
                .hasMessageContaining("tint.tres has been saved by another program");
        assertThat(folder.resolve("home/trash")).doesNotExist();
        assertThat(contentsOf("game")).isEqualTo(before);
    }

    @Test
    void whatGodotCouldNotReadIsRefused() throws IOException {
        String[] sprite = {"apply", at("game/enemy.tscn"), "--node", "Body/Sprite", "--set", "flip_h=true", "--set"};
        assertThat(refuse(ArrayUtils.add(sprite, "frame=8"))).contains("it has no frame 8");
        assertThat(refuse(ArrayUtils.add(sprite, "texture=" + Fixtures.picture(folder.resolve("outside.png"), -1))))
                .contains("is not in the project");
        assertThat(refuse(ArrayUtils.add(sprite, "pattern=builtin:noise"))).contains("Godot has no such texture");
        assertThat(refuse("apply", "leaf-sway")).contains(".tscn");
        assertThat(contentsOf("game")).isEqualTo(before);
    }

    @Test
    void aNameStaysText() throws IOException {
        edit("game/walk.tres", "&\"fall\"", "&\"a\\\"]\\n[node name=\\\"X\"");
        succeed("apply", at("game/moving.tscn"), "--node", "Walking", "--set", "animation=a\"]\n[node name=\"X");
        assertThat(succeed("params", at("game/moving.tscn"), "--node", "Walking"))
                .contains("animation = a\"]\n[node name=\"X  (");
        assertThat(refuse("params", at("game/moving.tscn"), "--node", "X")).contains("has no node");
    }

    @Test
    void anApplyOfFormat1CanBeUndone() throws IOException {
        Path scene = folder.resolve("game/enemy.tscn");
        write("home/trash/applied-1/0-enemy.tscn", Files.readString(scene));
        edit("game/enemy.tscn", "frame = 5", "frame = 1");
        write(
                folder.relativize(new Home(folder.resolve("home")).lastApply(scene))
                        .toString(),
                Files.readString(Path.of("src/test/resources/format-1/subjects/last-apply.json"))
                        .replace("SUM", Checksums.ofFile(scene))
                        .replace("\"FILE\"", Json.oneLine(scene.toString())));
        succeed("apply", scene.toString(), "--undo");
        assertThat(contentsOf("game")).isEqualTo(before);
    }
}
