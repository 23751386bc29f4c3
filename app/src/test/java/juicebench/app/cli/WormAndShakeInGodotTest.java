package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.preset.LoadedDocument;
import juicebench.effects.chain.Chain;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.demo.squirmer.param.WormParams;
import juicebench.scenes.demo.squirmer.sim.FollowSteering;
import juicebench.scenes.demo.squirmer.sim.Worm;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Has real Godot 4 play exported worms and shakes, and holds what worm_and_shake.gd measures against our own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WormAndShakeInGodotTest extends CommandTest {
    private static final int TICKS = 240;
    private static final String WARNINGS =
            "untyped_declaration inferred_declaration unused_variable unused_parameter unused_signal"
                    + " unused_private_class_variable shadowed_variable shadowed_variable_base_class shadowed_global_identifier"
                    + " integer_division narrowing_conversion confusable_local_declaration incompatible_ternary";

    private Path root;
    private Outside.Run inGodot;
    private JsonNode measured;

    @BeforeAll
    void exportAndRun(@TempDir Path temporary) throws Exception {
        makeFolder(temporary);
        root = folder;
        // Three frames of a head that is 20 pixels square, off centre, and seen from the side.
        Files.write(
                root.resolve("head.png"),
                PictureFiles.encodePng(Bitmap.of(
                        72,
                        22,
                        (x, y) -> x % 24 >= 20 || y >= 20
                                ? 0
                                : 0xff000000 | (x % 24 * 12) << 16 | (y < 4 ? 0xff : x / 24 * 90))));
        write(
                "game/project.godot",
                "config_version=5\n[rendering]\nrenderer/rendering_method=\"gl_compatibility\"\n[debug]\n"
                        + Stream.of(WARNINGS.split(" "))
                                .map(name -> "gdscript/warnings/" + name + "=2\n")
                                .collect(Collectors.joining()));
        export(
                "stock",
                "squirmer",
                "speed=190",
                "weave.angle=28",
                "joint_length=11.5",
                "tentacle.rate=1.2",
                "size=1.1");
        export(
                "own",
                "squirmer",
                "head={\"file\":\"" + at("head.png").replace('\\', '/') + "\",\"grid\":\"3x1\",\"animation\":\""
                        + Selection.ALL_FRAMES + "\",\"fps\":7}",
                "head.facing=right",
                "momentum_from=pull");
        export("aimed", "screen-shake", "roll=3", "hits_add_up=true");
        export(
                "snapped",
                "screen-shake",
                "mode=random",
                "whole_pixels=true",
                "hit.strength=0.7",
                "hit.direction=1,0.5");
        Path game = root.resolve("game");
        Files.copy(Path.of("src/test/resources/godot/worm_and_shake.gd"), game.resolve("drive.gd"));

        inGodot = Outside.drive(game, "drive.gd", 600, "--resolution", "64x64");
        measured = inGodot.measured();
    }

    @Test
    void allRunsWithNoErrorAndNoWarning() {
        assertThat(inGodot.faults()).as(inGodot.log()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"stock, stock", "stock, under_parent", "own, own"})
    void theWormAndItsTentaclesSwimAfterATargetAsOursDo(String export, String run) throws Exception {
        Values values = saved(export).main();
        Worm worm = new Worm(values.get(WormParams.SEGMENTS), values);
        FollowSteering steering = new FollowSteering(0);
        DoubleStream.Builder ours = DoubleStream.builder();
        for (int tick = 0; tick < TICKS; tick++) {
            worm.step(
                    steering.next(lure(tick), worm.swimmer.at()),
                    values.get(WormParams.SPEED),
                    values,
                    new HashSet<>());
            for (Chain chain : Stream.concat(Stream.of(worm.chain), worm.tentacles.chains.stream())
                    .toList()) {
                IntStream.rangeClosed(0, chain.segments())
                        .forEach(joint -> ours.add(chain.x(joint)).add(chain.y(joint)));
            }
        }

        assertThat(furthestApart(run, ours.build().toArray())).isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"stock", "own"})
    void theWormIsDrawnAsOursIs(String export) throws Exception {
        Bitmap godot = PictureFiles.read(root.resolve("game/" + export + ".png"));
        Document document = saved(export);
        try (GlContext unused = GlContext.open();
                Canvas canvas = new Canvas(Set.of(Layer.SUBJECT));
                Playhead playhead = new Playhead(
                        document,
                        LoadedDocument.checked(document, "", warning -> {}).assets())) {
            IntStream.range(0, TICKS).forEach(tick -> playhead.play(lure(tick)));
            long now = differing(godot, playhead.draw(canvas).toBitmap());
            playhead.play(lure(TICKS));
            long next = differing(godot, playhead.draw(canvas).toBitmap());
            System.out.printf(Locale.ROOT, "%s: %d pixels differ, and %d a tick later%n", export, now, next);

            assertThat(now).isLessThan(100);
            assertThat(next).isGreaterThan(2000);
        }
    }

    @Test
    void eachSegmentHasAHitAreaThatFitsItsPictureAndSaysWhichItIs() {
        assertThat(numbers("signalled")).containsExactly(6, 5, 4, 3, 2, 1, 0);
        assertThat(numbers("found")).containsExactly(6, 5, 4, 3, 2, 1, 0);
        assertThat(numbers("head_edge"))
                .as("just within the head, and just beside it")
                .containsExactly(1, 0);
        assertThat(numbers("areas_left")).containsExactly(1, 1, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"aimed, sets", "aimed, eases", "aimed, adds", "snapped, sets"})
    void aScriptedCameraShowsOurShakeOnTopOfItsOwnMovement(String export, String way) {
        // The script gives these to hit() itself, and leaves the other export to its tuned ones.
        List<String> given = export.equals("aimed")
                ? List.of("--set=hit.strength=1.5", "--set=hit.direction=-0.48,0.36")
                : List.of();
        double[] ours = succeed(Stream.concat(
                                Stream.of(
                                        "trace",
                                        root.resolve(export + ".json").toString(),
                                        "--take=barrage",
                                        "--seconds=4"),
                                given.stream())
                        .toArray(String[]::new))
                .lines()
                .skip(1)
                .flatMapToDouble(row ->
                        IntStream.of(1, 2, 4).mapToDouble(column -> Double.parseDouble(row.split(",", -1)[column])))
                .toArray();

        assertThat(furthestApart(export + " " + way, ours)).isLessThan(0.01);
    }

    @Test
    void twoShakesAddUpAndLeaveTheCameraAsItWasWhenTheyAreFreed() {
        assertThat(numbers("two")[1]).isCloseTo(2 * 2 * 55, within(0.01));
        assertThat(numbers("freed")).containsExactly(new double[] {0, 0, 0, 1, 0}, within(1e-3));
    }

    private static Input lure(int tick) {
        return new Input(
                Set.of(Input.Key.HOVER),
                tick == 100 ? Set.of(Input.Key.ACTION) : Set.of(),
                new Vec(400 - tick, 60 + tick % 120));
    }

    private void export(String name, String scene, String... values) {
        succeed(Stream.concat(
                        Stream.of("save", scene, "--out", at(name + ".json")),
                        Stream.of(values).map("--set="::concat))
                .toArray(String[]::new));
        toGodot(at(name + ".json"), "--name", name);
    }

    private Document saved(String name) throws Exception {
        return Catalogue.readPreset(root.resolve(name + ".json")).document();
    }

    private double[] numbers(String name) {
        return measured.get(name).valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }

    private double furthestApart(String name, double[] ours) {
        double[] godot = numbers(name);
        assertThat(godot.length).isEqualTo(ours.length);
        double furthest = IntStream.range(0, ours.length)
                .mapToDouble(i -> Math.abs(godot[i] - ours[i]))
                .max()
                .orElseThrow();
        System.out.printf(Locale.ROOT, "%s: at most %.5f from Godot's%n", name, furthest);
        return furthest;
    }

    /** A viewport's picture is premultiplied. */
    private static long differing(Bitmap godot, Bitmap ours) {
        return IntStream.range(0, godot.pixels().capacity())
                .filter(i -> Fixtures.distance(
                                godot.pixels().get(i),
                                Bitmap.premultiplied(ours.pixels().get(i)))
                        > 8)
                .count();
    }
}
