package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.preset.LoadedDocument;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The Noodlebonk, the trees and their leaves in real Godot 4, as creatures_and_trees.gd runs them, against ours. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CreaturesAndTreesInGodotTest extends CommandTest {
    private static final int TICKS = 230;
    private static final List<Integer> PHOTOGRAPHS =
            IntStream.range(0, 14).mapToObj(i -> 30 + 15 * i).toList();
    // Chance would part the two faces, and the replay knows of no hits.
    private static final String STEADY = "count=1 step.bonks=false";
    private static final String STARING =
            " eyes.blink_min=600 eyes.blink_max=600 eyes.happy_chance=0 eyes.surprised_chance=0";
    private static final int TRUNK = 0xff804000;

    private static final Bitmap WHOLE_TREE = Bitmap.of(
            120,
            160,
            (x, y) -> y < 100
                    ? Math.hypot(x - 60, y - 50) < 50 ? 0xff000000 | (x / 6 * 12) << 16 | (y / 6 * 14) << 8 | 0xff : 0
                    : Math.abs(x - 60) < 8 ? TRUNK : 0);
    private static final Bitmap CRAB = Bitmap.of(70, 40, (x, y) -> 0xff000080 | (x / 7 * 25) << 16 | (y / 5 * 30) << 8);

    private final Map<String, Document> documents = new TreeMap<>();
    private Path game;
    private Outside.Run inGodot;
    private JsonNode measured;

    @BeforeAll
    void exportAndRun(@TempDir Path temporary) throws Exception {
        makeFolder(temporary);
        game = folder.resolve("game");
        export("romp", "noodlebonk", "romp", STEADY + STARING + " jump.wait=0.3");
        export(
                "flurry",
                "noodlebonk",
                "flurry",
                STEADY + STARING + " body.bones=3 body.softness=0.4 fade.to_wiggle=0.25 size=1.3 pixel_size=3");
        export("cut", "noodlebonk", "romp", STEADY + STARING + " jump.wait=0.3 step.cross_fade=false");
        export("crab", "noodlebonk", "romp", STEADY + " jump.wait=0.3", "--set", "body=" + picture("crab.png", CRAB));
        export(
                "hopper",
                "noodlebonk",
                "romp",
                "jump.height=150 jump.speed=200 jump.flip_chance=0 jump.wait=0.2 horn=builtin:none spine=builtin:none");
        export(
                "gusts",
                "flying-leaves",
                "watch",
                "view=leaves amount=60 lifetime=1.3 speed=40 gravity=0,20 gust.strength=250 gust.period=1.1 flutter.size=14 flutter.rate=1.6 use_ramp=true scale=2 scale_random=0.5",
                "--seed",
                "77");
        export(
                "whole",
                "leaf-sway",
                "watch",
                "distortion=0.4 noise.octaves=1",
                "--set",
                "leaves=" + picture("tree.png", WHOLE_TREE));
        Map<String, Object> looks = new TreeMap<>();
        for (String name : List.of("romp", "flurry", "cut", "crab")) {
            looks.put(name, Map.of("ticks", probes(name), "photographs", PHOTOGRAPHS));
        }
        Files.writeString(game.resolve("jobs.json"), Json.oneLine(Map.of("looks", looks)));
        Files.copy(Path.of("src/test/resources/godot/creatures_and_trees.gd"), game.resolve("drive.gd"));

        inGodot = Outside.drive(game, "drive.gd", 600);
        measured = inGodot.measured();
    }

    @Test
    void nothingGivesAnErrorOrAWarning() {
        assertThat(inGodot.faults()).as(inGodot.log()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"romp", "flurry", "cut"})
    void theAnimationTreeWeighsThePosesAsWeDoAndTheHornsFollow(String name) throws Exception {
        List<Map<String, Double>> ours = probes(name);

        assertThat(ours).extracting(tick -> tick.get("weight_up")).contains(0.0, 1.0);
        assertThat(ours).extracting(tick -> tick.get("weight_down")).contains(0.0, 1.0);
        for (int tick = 1; tick < TICKS; tick++) {
            JsonNode theirs = measured.get(name).get(tick - 1);
            List<String> names = List.of("weight_rest", "weight_up", "weight_down", "horn_angle");
            for (int probe = 0; probe < names.size(); probe++) {
                assertThat(theirs.get(probe).asDouble())
                        .as("%s at tick %d", names.get(probe), tick)
                        .isCloseTo(ours.get(tick).get(names.get(probe)), within(0.01));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"romp", "flurry", "cut", "crab"})
    void theCreatureAndItsOutlineAreOursThroughItsJumps(String name) throws Exception {
        List<Bitmap> ours = subjects(name, PHOTOGRAPHS);

        for (int i = 0; i < ours.size(); i++) {
            assertThat(missed(ours.get(i), name + "-" + PHOTOGRAPHS.get(i)))
                    .as("tick %d", PHOTOGRAPHS.get(i))
                    .isLessThan(0.01);
        }
    }

    @Test
    void theRigidBodyJumpsAsTunedAndComesToRestOnItsBelly() {
        JsonNode hop = measured.get("hop");

        assertThat(hop.get("lying").asDouble()).isCloseTo(17, within(1.0));
        assertThat(hop.get("height").asDouble()).isCloseTo(150, within(6.0));
        assertThat(hop.at("/aloft/speed").asDouble()).isCloseTo(-200, within(0.1));
        assertThat(hop.at("/aloft/up").asDouble()).isCloseTo(1, within(0.01));
        assertThat(hop.at("/aloft/mirrored").asBoolean()).isTrue();
        assertThat(hop.get("rest").asDouble()).isCloseTo(1, within(0.01));
        assertThat(hop.get("tilt").asDouble()).isCloseTo(0, within(3.0));
    }

    @Test
    void aWallIsABarrierAndTheFloorIsNot() {
        assertThat(measured.get("bumps"))
                .singleElement()
                .satisfies(x -> assertThat(x.asDouble()).isBetween(60.0, 95.0));
    }

    @Test
    void itHopsByItself() {
        assertThat(measured.get("hops").asInt()).isGreaterThanOrEqualTo(2);
    }

    @Test
    void aBonkSquashesItAlongThePushAndItsStarsStayInTheWorld() throws IOException {
        Box round = Trim.bounds(theirs("round"), 0, 1);
        Box squashed = Trim.bounds(theirs("squashed"), 0, 1);
        Box stars = Trim.bounds(theirs("stars").cropped(0, 0, 480, 110), 0, 1);

        // Less the outline, of 2 px on each side.
        assertThat(squashed.width() - 4).isCloseTo(0.7 * (round.width() - 4), within(3.0));
        assertThat(squashed.height() - 4).isCloseTo(1.15 * (round.height() - 4), within(3.0));
        assertThat(Vec.centreOf(stars).distanceTo(new Vec(166, 60))).isLessThan(4);
    }

    @Test
    void theGustingLeavesAreOursLeafForLeaf() throws Exception {
        List<Bitmap> ours = subjects("gusts", List.of(100, 200, 203));

        assertThat(missed(ours.get(0), "gusts-100")).isLessThan(0.01);
        assertThat(missed(ours.get(1), "gusts-200")).isLessThan(0.01);
        assertThat(missed(ours.get(2), "gusts-200")).as("three ticks on").isGreaterThan(0.5);
        assertThat(missed(ours.get(1), "other-gusts")).as("a second tree").isGreaterThan(0.5);
    }

    @Test
    void eachPlacedTreeHasItsOwnPhaseAndAStillTrunk() throws Exception {
        assertThat(Stream.of(0, 1, 2).map(tree -> measured.get("phase-" + tree).asDouble()))
                .doesNotHaveDuplicates();
        for (int tree = 0; tree < 3; tree++) {
            int tick = measured.get("whole-" + tree).asInt();
            // A whole round takes 300 ticks.
            int ahead = (int) Math.round(300 * measured.get("phase-" + tree).asDouble());
            List<Bitmap> ours = subjects("whole", List.of(tick + ahead, tick + ahead + 100));

            assertThat(missed(ours.get(0), "whole-" + tree)).isLessThan(0.01);
            assertThat(missed(ours.get(1), "whole-" + tree)).isGreaterThan(0.05);
            assertThat(Trim.bounds(theirs("whole-" + tree), 178, 1)).isEqualTo(new Box(233, 178, 15, 57));
        }
    }

    private void export(String name, String scene, String take, String values, String... flags)
            throws BadInputException {
        String preset = at(name + ".json");
        succeed(Stream.of(
                        Stream.of("save", scene, "--take", take, "--out", preset),
                        Stream.of(values.split(" ")).flatMap(assignment -> Stream.of("--set", assignment)),
                        Stream.of(flags))
                .flatMap(words -> words)
                .toArray(String[]::new));
        toGodot(preset, "--name", name);
        documents.put(name, Catalogue.readPreset(Path.of(preset)).document());
    }

    private String picture(String name, Bitmap picture) throws IOException {
        return Files.write(game.resolveSibling(name), PictureFiles.encodePng(picture))
                .toString();
    }

    private Playhead play(String name) throws BadInputException {
        return new Playhead(
                documents.get(name),
                LoadedDocument.checked(documents.get(name), "", warning -> {}).assets());
    }

    private List<Map<String, Double>> probes(String name) throws BadInputException {
        try (Playhead playhead = play(name)) {
            return IntStream.range(0, TICKS)
                    .mapToObj(tick -> {
                        playhead.seek(tick);
                        return Map.copyOf(playhead.probes());
                    })
                    .toList();
        }
    }

    private List<Bitmap> subjects(String name, List<Integer> ticks) throws BadInputException {
        try (GlContext unused = GlContext.open();
                Canvas canvas = new Canvas(Set.of(Layer.SUBJECT));
                Playhead playhead = play(name)) {
            return ticks.stream()
                    .map(tick -> {
                        playhead.seek(tick);
                        return playhead.draw(canvas).toBitmap();
                    })
                    .toList();
        }
    }

    private Bitmap theirs(String photograph) throws IOException {
        return PictureFiles.read(game.resolve(photograph + ".png"));
    }

    private double missed(Bitmap ours, String photograph) throws IOException {
        return FrameAgreement.missedShare(
                ours, theirs(photograph), Bitmap.of(ours.width(), ours.height(), (x, y) -> 0));
    }
}
