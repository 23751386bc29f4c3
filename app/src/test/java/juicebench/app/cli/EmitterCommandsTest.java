package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import juicebench.app.subject.TestEmitters;
import juicebench.app.workspace.project.ProjectEntry;
import juicebench.shaders.picture.Bitmap;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmitterCommandsTest extends CommandTest {
    private String torch;

    @BeforeEach
    void makeGame() throws IOException {
        torch = TestEmitters.copyTo(folder.resolve("game"))
                .resolve("torch.tscn")
                .toString();
    }

    @Test
    void applyChangesOnlyItsLinesEachInTheFileThatHoldsIt() throws IOException {
        String scene = read("torch.tscn");
        String material = read("embers.tres");

        Result result =
                run("apply", torch, "--node", "Arm/Embers", "--set", "amount=50", "--set", "initial_velocity_min=75");

        assertThat(read("torch.tscn")).isEqualTo(scene.replace("amount = 12", "amount = 50"));
        assertThat(read("embers.tres"))
                .isEqualTo(material.replace("min = 30.0", "min = 75.0").replace("max = 60.0", "max = 75.0"));
        assertThat(result.out() + result.err()).contains("shared by 2 nodes");
    }

    @Test
    void aCurveIsChangedWhereItIs() throws IOException {
        String scene = read("torch.tscn");
        run("apply", torch, "--node", "Arm/Flame", "--set", "scale_amount_curve.curve=[[0,1],[1,0.6]]");

        assertThat(read("torch.tscn")).isEqualTo(scene.replace("Vector2(1, 0.3)", "Vector2(1, 0.6)"));
    }

    @Test
    void aCurveThatAnotherEmitterUsesTooChangesOnlyWhereItWasTuned() throws IOException {
        edit("game/torch.tscn", "lifetime = 0.25", "scale_amount_curve = SubResource(\"Curve_shrink\")");
        String tuning = "--set=scale_amount_curve.curve=[[0,0],[1,0.4]]";
        Bitmap other = render(torch, "--node=Pop");
        Bitmap tuned = render(torch, "--node=Arm/Flame", tuning);

        run("apply", torch, "--node=Arm/Flame", tuning);

        assertThat(render(torch, "--node=Arm/Flame").pixels()).isEqualTo(tuned.pixels());
        assertThat(render(torch, "--node=Pop").pixels())
                .isEqualTo(other.pixels())
                .isNotEqualTo(render(torch, "--node=Pop", tuning).pixels());
    }

    @ParameterizedTest
    @CsvSource({
        "GradientTexture2D, color_ramp.width=9",
        "GradientTexture2D, 'color_ramp=[[0,\"#00ff00\"]]'",
        "GradientTexture1D, color_ramp.width=2"
    })
    void aRampOfAnyKindIsSavedAndApplied(String type, String tuning) throws IOException {
        edit("game/embers.tres", "[resource]\n", """
        [sub_resource type="Gradient" id="1"]

        [sub_resource type="%s" id="2"]
        gradient = SubResource("1")

        [resource]
        color_ramp = SubResource("2")
        """.formatted(type));
        String embers = at("game/embers.tres");
        Bitmap tuned = render(embers, "--set", tuning);
        assertThat(tuned.pixels()).isNotEqualTo(render(embers).pixels());

        succeed("save", embers, "--set", tuning, "--out", at("tuned.json"));
        assertThat(render(at("tuned.json")).pixels()).isEqualTo(tuned.pixels());
        run("apply", at("tuned.json"));
        assertThat(render(embers).pixels()).isEqualTo(tuned.pixels());
    }

    @Test
    void aOneShotThatWaitsForAScriptIsStartedForAnExportAndWhatCannotShowSaysWhy() throws Exception {
        String pop = write(
                "game/pop.tscn",
                "[gd_scene format=3]\n[node name=\"Pop\" type=\"CPUParticles2D\"]\nemitting = false\none_shot = true\n");

        assertThat(run("render", pop, "--out", at("a.png")).err()).contains("No emitter here is saved as emitting");
        assertThat(run("render", pop, "--node=.", "--set=scale_amount_max=0", "--out", at("a.png"))
                        .err())
                .contains("a scale of 0")
                .doesNotContain("saved as emitting");
        run("export", pop, "--format=apng", "--loop", "--size=64x64", "--out", at("pop.png"));
        assertThat(Outside.decode(folder.resolve("pop.png")).frames())
                .anyMatch(frame -> !frame.hasPixelsOf(Bitmap.of(64, 64, (x, y) -> frame.pixel(0, 0))));
        assertThat(run("apply", pop, "--kind=gpu", "--set=amount=3").toString()).contains("Pop stays a CPUParticles2D");
    }

    @Test
    void aProcessMaterialOpensAloneAndTakesOnlyItsOwnValuesBack() throws IOException {
        String embers = at("game/embers.tres");
        String material = read("embers.tres");

        assertThat(render(embers, "--size", "160x120", "--set", "amount=12", "--set", "lifetime=0.5")
                        .pixels())
                .isEqualTo(render(torch, "--size", "160x120", "--node", "Arm/Embers")
                        .pixels())
                .isNotEqualTo(render(embers, "--size", "160x120").pixels());
        Result result = run("apply", embers, "--set", "spread=10", "--set", "amount=99");
        assertThat(read("embers.tres")).isEqualTo(material.replace("120.0", "10.0"));
        assertThat(result.out() + result.err()).contains("\"amount\" is left out");
    }

    @Test
    void whatIsNotSimulatedIsNamedAndKept() throws IOException {
        edit("game/embers.tres", "spread =", "collision_mode = 1\nsub_emitter_mode = 2\nspread =");
        edit("game/torch.tscn", "amount = 12", "amount = 12\ntrail_enabled = true");

        assertThat(run("render", torch, "--node", "Arm/Embers", "--out", at("a.png"))
                        .err())
                .contains("Not drawn here: particle collisions, particle trails, sub-emitters.");
        run("apply", torch, "--node", "Arm/Embers", "--set", "spread=5");
        toGodot(torch, "--node", "Arm/Embers", "--name", "copy");
        assertThat(read("embers.tres")).contains("collision_mode = 1\nsub_emitter_mode = 2\nspread = 5.0");
        assertThat(read("copy/emitter.tscn"))
                .contains("collision_mode = 1", "collision_base_size = 3.0", "trail_enabled = true");
    }

    @ParameterizedTest
    @CsvSource({
        "Arm/Flame, turbulence_enabled=true, it is one of a ParticleProcessMaterial.",
        "Arm/Embers, scale_amount_min=2, it is one of a CPUParticles2D.",
        "Arm, amount=2, it is one of a CPUParticles2D or a GPUParticles2D."
    })
    void aKeyOfAnotherKindOfNodeSaysWhoseItIs(String node, String setting, String whose) {
        assertThat(run("apply", torch, "--node", node, "--set", setting).err()).contains(whose, "--node");
    }

    @Test
    void aFixedSeedHoldsUnlessTheCommandGivesOne() throws IOException {
        String[] flame = {torch, "--size", "160x120", "--node", "Arm/Flame"};
        IntBuffer first = render(flame).pixels();
        IntBuffer seventh = render(ArrayUtils.addAll(flame, "--seed", "7")).pixels();
        edit("game/torch.tscn", "amount = 20", "amount = 20\nuse_fixed_seed = true\nseed = 7");

        assertThat(render(flame).pixels()).isEqualTo(seventh).isNotEqualTo(first);
        assertThat(render(ArrayUtils.addAll(flame, "--seed", "1")).pixels()).isEqualTo(first);
    }

    @Test
    void anAmountOrAPreprocessPastItsLimitIsRefusedWhereverItComesFrom() throws IOException {
        String out = "--out=" + at("a.png");
        assertThat(refuse("render", "particles", "--set", "amount=100001", out)).contains("1 to 100000");
        assertThat(refuse("render", "particles", "--set", "preprocess=601", out))
                .contains("0 to 600");
        for (String[] target : List.of(
                new String[] {"render", "particles", out, "--set=amount=100000", "--set=preprocess=90"},
                new String[] {"render", "stack", out, "--set=sparks.amount=100000", "--set=sparks.preprocess=90"},
                new String[] {"apply", torch, "--node=Arm/Flame", "--set=amount=100000", "--set=preprocess=90"})) {
            assertThat(refuse(target)).contains("a preprocess of 90 s is too long for 100000 particles", "16.66 s");
        }
        assertThat(refuse("render", "particles", out, "--set=amount=100000", "--set=fixed_fps=501"))
                .contains("501 steps a second are too many for 100000 particles", "is 500");
        assertThat(refuse("render", torch, out, "--node=Arm/Embers", "--set=amount=100000", "--set=speed_scale=50"))
                .contains("1500 steps a second are too many");
        edit("game/torch.tscn", "amount = 20", "amount = 2000000000");
        assertThat(refuse("render", torch, out)).contains("Arm/Flame", "past the limit of 100000");
        edit("game/torch.tscn", "amount = 2000000000", "preprocess = 1e+09");
        assertThat(refuse("render", torch, out)).contains("Arm/Flame", "past the limit of 600");
        render(torch, "--node", "Pop");
    }

    @Test
    void aStacksEmitterFollowsItsFileInAllThatIsNotTuned() throws IOException {
        String stack = write("game/stack.json", """
                {"format": 2, "scene": "stack", "effects": [
                  {"id": "fire", "type": "particles", "file": "torch.tscn#Arm/Flame", "values": {"spread": 10}}]}""");
        succeed("save", stack, "--out", at("game/saved.json"));
        edit("game/torch.tscn", "amount = 20", "amount = 33\nspread = 170.0");

        assertThat(read("saved.json")).contains("\"torch.tscn#Arm/Flame\"");
        assertThat(succeed("params", at("game/saved.json"))).contains("fire.amount = 33", "fire.spread = 10");
        edit("game/saved.json", "Arm/Flame", "Arm/Flam");
        assertThat(refuse("render", at("game/saved.json"), "--out", at("a.png")))
                .contains("has no emitter \"Arm/Flam\"", "Arm/Flame");
    }

    @Test
    void aStreamLoopsAloneButNotWithItsScenesAnimation() throws Exception {
        String[] loop = {"export", torch, "--format", "apng", "--loop", "--transparent", "--out", at("loop.png")};

        assertThat(refuse(loop)).contains("Show the emitter alone");
        assertThat(run(ArrayUtils.addAll(loop, "--node", "Arm/Flame")).err()).contains("The loop lasts 0.8 s");
        assertThat(Outside.decode(folder.resolve("loop.png")).frames())
                .hasSize(24)
                .extracting(Bitmap::pixels)
                .doesNotHaveDuplicates();
    }

    @Test
    void aProjectListsEachEmitter() {
        assertThat(ProjectEntry.allIn(folder.resolve("game")))
                .filteredOn(entry -> entry.kind() == ProjectEntry.Kind.EMITTERS)
                .extracting(entry -> folder.relativize(entry.file()).toString())
                .containsExactly(
                        "game/torch.tscn#Arm/Embers",
                        "game/embers.tres",
                        "game/torch.tscn#Arm/Flame",
                        "game/torch.tscn#Arm/Halo",
                        "game/torch.tscn#Pop");
    }

    @Test
    void aDamagedEmitterPlaysOrIsRefusedInPlainWords() throws IOException {
        List<TestEmitters.Feature> features = TestEmitters.addFeatures(folder.resolve("game"));
        List<String> others = List.of(
                "null",
                "-1",
                "0",
                "inf",
                "nan",
                "1e30",
                "\"x\"",
                "[]",
                "Vector2(0, 0)",
                "Vector3(0, 0, 0)",
                "SubResource(\"RAMP\")",
                "SubResource(\"XYZ\")",
                "ExtResource(\"SHEET\")");
        Random random = new Random(1);
        for (TestEmitters.Feature feature : features) {
            String damaged = Pattern.compile("(?m)(?<=^\\w{1,40} = )[^{\"].*$")
                    .matcher(read(feature.file()))
                    .replaceAll(found ->
                            random.nextInt(9) == 0 ? others.get(random.nextInt(others.size())) : found.group());
            Result result = run("trace", write("game/damaged.tscn", damaged), "--node", ".", "--seconds", "0.2");

            assertThat(result.status()).as(damaged + result.err()).isIn(0, 2);
            assertThat(result.err()).doesNotContain("Exception");
        }
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve("game/" + name));
    }
}
