package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.subject.TestEmitters;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Param;
import juicebench.scenes.particles.ParticlesScene;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Our particles against real Godot's, which plays all of these in one launch. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class EmittersInGodotTest extends CommandTest {
    private static final List<Integer> TICKS = List.of(14, 43);
    private static final Bitmap STAGE = Bitmap.of(160, 120, (x, y) -> 0xff203040);

    /** Godot's frames are NAME-TICK.png, and {@code ours} is what must show the same. */
    private record Pair(String name, Document ours, List<Integer> ticks) {}

    private final List<Map<String, Object>> jobs = new ArrayList<>();
    private final List<Pair> features = new ArrayList<>();
    private final List<Pair> scenes = new ArrayList<>();
    private final List<Pair> exports = new ArrayList<>();
    private final List<Pair> applied = new ArrayList<>();
    private final List<Pair> reopened = new ArrayList<>();
    private List<TestEmitters.Feature> all;
    private Path root;

    @BeforeAll
    void play(@TempDir Path temporary) throws Exception {
        makeFolder(temporary);
        root = folder;
        Path game = TestEmitters.copyTo(folder.resolve("game"));
        all = TestEmitters.addFeatures(game);
        for (TestEmitters.Feature feature : all) {
            // Each has a seed of its own, and one is the largest.
            long seed = features.isEmpty() ? 0xffffffffL : 7919L * features.size();
            features.add(alone(feature.file(), feature.file(), ".", seed));
        }

        List<Integer> often = List.of(1, 5, 9, 16, 24, 33, 39, 46);
        jobs.add(Map.of("file", "res://torch.tscn", "seed", 5, "ticks", often, "out", at("torch")));
        scenes.add(new Pair("torch", staged(at("game/torch.tscn"), "--seed", "5"), often));

        for (String kind : List.of("cpu", "gpu")) {
            for (String preset : kind.equals("cpu") ? ParticlesScene.FACTORY : List.of("Fire", "Sparks", "Confetti")) {

                export(preset.replace(' ', '_') + kind, "particles", "--preset", preset, "--kind", kind, "--seed", "9");
            }
            for (String feature : List.of("colours", "shader", "atlas")) {
                export(
                        feature + kind,
                        at("game/" + feature + "_gpu.tscn"),
                        "--node",
                        ".",
                        "--kind",
                        kind,
                        "--set",
                        "spread=100");
            }
        }
        export("mask", at("game/mask_gpu.tscn"), "--node", ".", "--kind", "cpu");
        // Its places come from the game's own generator, which the judge seeds only when it is told to.
        jobs.set(
                jobs.size() - 1,
                Map.of("file", "res://mask/emitter.tscn", "seed", 1, "ticks", List.of(9, 19), "out", at("mask")));
        export("points", at("game/points_cpu.tscn"), "--node", ".", "--kind", "gpu");
        export("split", at("game/split_scale_cpu.tscn"), "--node", ".", "--kind", "gpu");

        apply(
                "scale_curve_cpu.tscn",
                "initial_velocity_min=95",
                "scale_amount_curve=[[0,0.3],[1,1]]",
                "blend_mode=add",
                "color_ramp=none",
                "hue_variation_curve=[[0,1]]",
                "hue_variation_max=0.3",
                "color=#ff8040");
        apply(
                "flipbook_gpu.tscn",
                "amount=9",
                "particles_anim_h_frames=2",
                "anim_speed_curve.curve=[[0,1],[1,0]]",
                "color_ramp=[[0,\"#ff0000\"],[1,\"#00ffff\"]]",
                "scale_max=0.7");
        apply("new_in_3d_gpu.tscn", "gravity=90,-50,0");
        Outside.judged(game, jobs);
    }

    @Test
    void eachFeatureGivesGodotsParticles() throws Exception {
        assertAgree(features);
    }

    /** A property that is in no feature could be simulated wrongly, or not at all. */
    @Test
    void everyPropertyIsInAFeature() throws IOException {
        // Those of a CanvasItemMaterial, and what needs an emitter that moves.
        String elsewhere = Files.readString(Path.of("src/test/resources/emitters/resources.txt"))
                + Files.readString(root.resolve("game/embers.tres"));
        for (EmitterKind kind : EmitterKind.values()) {
            assertThat(kind.params().stream().map(Param::key))
                    .filteredOn(key -> !elsewhere.contains("\n" + key + " = "))
                    .isSubsetOf(all.stream()
                            .filter(feature -> feature.kind() == kind)
                            .flatMap(feature -> feature.properties().keySet().stream())
                            .toList());
        }
    }

    @Test
    void emittersPlayWithTheirScenesSpritesAndAnimations() throws Exception {
        assertAgree(scenes);
    }

    @Test
    void anExportOfEitherKindGivesTheTunedFramesThereAndHere() throws Exception {
        assertAgree(exports);
        assertAgree(reopened);
    }

    @Test
    void anAppliedEditGivesTheTunedFramesThereAndHere() throws Exception {
        assertAgree(applied);
    }

    private Pair alone(String name, String file, String node, long seed) throws Exception {
        jobs.add(Map.of("file", "res://" + file, "node", node, "seed", seed, "ticks", TICKS, "out", at(name)));
        return new Pair(name, staged(at("game/" + file), "--node", node, "--seed", String.valueOf(seed)), TICKS);
    }

    /** Godot plays it with the seed in its file. */
    private void export(String name, String... tuned) throws Exception {
        toGodot(ArrayUtils.addAll(tuned, "--name", name));
        String file = name.toLowerCase(Locale.ROOT) + "/emitter.tscn";
        jobs.add(Map.of("file", "res://" + file, "ticks", List.of(9, 19), "out", at(name)));
        exports.add(new Pair(name, staged(tuned), List.of(9, 19)));
        reopened.add(new Pair(name, staged(at("game/" + file)), List.of(9, 19)));
    }

    private void apply(String original, String... changes) throws Exception {
        String file = "applied_" + original;
        Files.copy(folder.resolve("game/" + original), folder.resolve("game/" + file));
        String[] tuned = Stream.concat(
                        Stream.of(at("game/" + file), "--node", "."),
                        Stream.of(changes).map(change -> "--set=" + change))
                .toArray(String[]::new);
        applied.add(new Pair(file, staged(tuned), TICKS));
        assertThat(run(ArrayUtils.insert(0, tuned, "apply")).status()).isZero();
        applied.add(alone(file, file, ".", 1));
    }

    /** On the judge's stage. */
    private Document staged(String... target) throws BadInputException {
        Result saved = run(Stream.concat(
                        Stream.of(
                                "save",
                                "--force",
                                "--out",
                                at("tuned.json"),
                                "--size",
                                "160x120",
                                "--background",
                                "#203040"),
                        Stream.of(target))
                .toArray(String[]::new));
        assertThat(saved.status()).as(saved.err()).isZero();
        return Catalogue.readPreset(folder.resolve("tuned.json")).document();
    }

    private void assertAgree(List<Pair> pairs) throws Exception {
        SoftAssertions softly = new SoftAssertions();
        try (GlContext unused = GlContext.open();
                Canvas canvas = new Canvas()) {
            for (Pair pair : pairs) {
                try (Playhead playhead = new Playhead(
                        pair.ours(),
                        LoadedDocument.checked(pair.ours(), pair.name(), warning -> {})
                                .assets())) {
                    for (int tick : pair.ticks()) {
                        playhead.seek(tick);
                        Bitmap theirs = PictureFiles.read(root.resolve(pair.name() + "-" + tick + ".png"));
                        softly.assertThat(theirs.hasPixelsOf(STAGE))
                                .as("%s draws nothing at tick %d", pair.name(), tick)
                                .isFalse();
                        softly.assertThat(FrameAgreement.missedShare(
                                        playhead.draw(canvas).toBitmap(), theirs, STAGE))
                                .as("%s at tick %d", pair.name(), tick)
                                .isLessThan(0.02);
                    }
                }
            }
        }
        softly.assertAll();
    }
}
