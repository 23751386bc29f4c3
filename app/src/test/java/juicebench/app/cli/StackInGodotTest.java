package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import juicebench.app.export.Export;
import juicebench.app.export.clip.ExportFormat;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.preset.LoadedDocument;
import juicebench.app.preset.PresetRef;
import juicebench.app.subject.AsepriteBuilder;
import juicebench.app.subject.TestEmitters;
import juicebench.app.subject.TestGame;
import juicebench.effects.noise.GodotRandom;
import juicebench.effects.tween.Ease;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.stack.EffectSample;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.sound.SoundEffect;
import juicebench.scenes.stack.model.Effects;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Exports each effect and each factory stack, and has real Godot 4 play the demos and put the stacks in a small game. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StackInGodotTest extends CommandTest {
    private static final String AWKWARD = "a \"b\" \\ %s {0} é]\n[node name=\"X\"] $Y";
    private static final String PLAIN_HIT = """
            {"type": "flash", "on": "hit"}, {"type": "hit_stop", "on": "hit"}, {"type": "squash", "on": "hit", "values": {"hold": 0.1}},
            {"type": "knockback", "on": "hit"}, {"type": "punch", "on": "hit", "values": {"scale": 1, "turn": 10, "damping": 20}},
            {"type": "shake", "on": "hit", "values": {"strength": 3}}, {"type": "zoom", "on": "hit", "values": {"scale": 1.02}}""";
    private static final String WAVY = """
            shader_type canvas_item;
            uniform float amount = 0.0;
            uniform vec3 ink : source_color = vec3(0.2, 0.9, 0.4);
            uniform vec2 push;
            uniform int bands = 3;
            varying float height;
            void vertex() { height = UV.y; VERTEX.x += (1.0 - UV.y) * push.x; }
            void fragment() { COLOR.rgb = mix(COLOR.rgb, ink, amount * step(0.5, fract(height * float(bands) + TIME))); }
            """;

    private record Job(String name, Document document, List<Integer> ticks) {}

    private final List<Job> jobs = new ArrayList<>();
    private Path root;
    private Outside.Run inGodot;
    private JsonNode measured;

    @BeforeAll
    void exportAndRun(@TempDir Path temporary) throws Exception {
        makeFolder(temporary);
        root = folder;
        write("game/project.godot", """
                config_version=5
                [debug]
                gdscript/warnings/untyped_declaration=2
                gdscript/warnings/inferred_declaration=2
                gdscript/warnings/unused_variable=2
                gdscript/warnings/shadowed_variable=2
                gdscript/warnings/shadowed_variable_base_class=2
                gdscript/warnings/shadowed_global_identifier=2
                gdscript/warnings/integer_division=2
                gdscript/warnings/narrowing_conversion=2
                gdscript/warnings/unused_parameter=2
                gdscript/warnings/confusable_local_declaration=2
                gdscript/warnings/incompatible_ternary=2
                [rendering]
                renderer/rendering_method="gl_compatibility"
                """);
        addEffects();
        addFactoryStacks();
        addOwnWork();
        addOwnEmitters();
        export("plain_hit", stack("", PLAIN_HIT, ""));
        export(
                "outlined",
                stack(
                        "",
                        "{\"type\": \"outline\", \"on\": \"hit\", \"duration\": 0.3, \"values\": {\"color\": \"#ffff00\"}}",
                        ""));
        export(
                "named",
                stack(
                        "",
                        Json.oneLine(Map.of("id", AWKWARD, "type", "flash", "on", AWKWARD)),
                        Json.oneLine(Map.of("name", AWKWARD))));
        write("game/event.txt", AWKWARD);
        TestGame.copyTo(folder.resolve("own"));
        for (String file : List.of("knight.tscn", "sheet.png", "large.png")) {
            Files.copy(folder.resolve("own/" + file), folder.resolve("game/" + file));
        }
        jobs.add(new Job(
                "knight",
                stack(
                        "\"subject\": \"own/knight.tscn\",",
                        "{\"type\": \"animation\", \"on\": \"hit\", \"values\": {\"animation\": \"hurt\"}}",
                        "{\"time\": 0.3, \"name\": \"hit\"}"),
                List.of(3, 9, 21, 28, 40)));
        write(
                "game/plain_hit/hop.gd",
                StringUtils.substringBetween(
                                Files.readString(Path.of("../docs/adding-an-effect.md")), "```gdscript\n", "```")
                        .stripIndent());
        List<Map<String, Object>> asked = new ArrayList<>();
        for (Job job : jobs) {
            export(job.name(), job.document());
            try (Playhead playhead =
                    new Playhead(job.document(), loaded(job.document()).assets())) {
                asked.add(Map.of(
                        "file", "res://" + job.name() + "/demo.tscn",
                        "ticks", job.ticks(),
                        "size", List.of(playhead.size().x(), playhead.size().y()),
                        "out", at(job.name())));
            }
        }
        write("game/jobs.json", Json.oneLine(asked));
        for (String script : List.of("demos.gd", "in_game.gd")) {
            Files.copy(Path.of("src/test/resources/godot/stack", script), folder.resolve("game/" + script));
        }
        Path game = folder.resolve("game");
        inGodot = Outside.drive(game, "demos.gd", 8000, "--resolution", "64x64");
        measured = inGodot.measured();
    }

    @Test
    void everyScriptIsTypedAndRunsWithNoErrorAndNoWarning() {
        assertThat(inGodot.faults()).as(inGodot.log()).isEmpty();
    }

    /** The rule is that 95% of the drawn pixels have a like one within a pixel. Scenery would hide a fault, so only what has changed counts. */
    @Test
    void eachDemoHasOurFramesAtRestAndInTheMiddle() throws Exception {
        SoftAssertions softly = new SoftAssertions();
        try (GlContext unused = GlContext.open();
                Canvas canvas = new Canvas();
                Canvas scenery = new Canvas(Set.of(Layer.BACKDROP))) {
            for (Job job : jobs) {
                try (Playhead playhead =
                        new Playhead(job.document(), loaded(job.document()).assets())) {
                    Bitmap stage = playhead.draw(scenery).toBitmap();
                    for (int tick : job.ticks()) {
                        playhead.seek(tick);
                        Bitmap ours = playhead.draw(canvas).toBitmap();
                        Bitmap theirs = PictureFiles.read(root.resolve(job.name() + "-" + tick + ".png"));
                        double missed = FrameAgreement.missedShare(ours, theirs, stage);
                        softly.assertThat(missed)
                                .as(job.name() + " at tick " + tick)
                                .isLessThan(0.02);
                    }
                }
            }
        }
        softly.assertAll();
    }

    @Test
    void aHitPlaysWhileTheGameMovesAndFlipsTheSpriteAndTheGameSeesOnlyItsOwnValues() {
        JsonNode moving = measured.get("moving");
        assertThat(moving.get("white").asInt()).isBetween(50, 80);
        assertThat(List.of("posed", "shaken", "same", "rested"))
                .allMatch(name -> moving.get(name).asBoolean());
        assertThat(moving.get("ends").asInt()).isOne();
    }

    @Test
    void twoInstancesFlashSeparately() {
        assertThat(measured.get("apart").get(0).asInt()).isGreaterThan(50);
        assertThat(measured.get("apart").get(1).asInt()).isZero();
        assertThat(measured.get("apart").get(2).asInt()).isGreaterThanOrEqualTo(64);
    }

    @Test
    void freeingOneDuringAHitStopLeavesTheClockAndTheCameraAsTheyWere() {
        JsonNode freed = measured.get("freed");
        assertThat(freed.get("during").get(0).asDouble()).isLessThan(1e-5);
        assertThat(freed.get("during").toString()).endsWith("true,true]");
        assertThat(List.of(freed.get("at_once").toString(), freed.get("later").toString()))
                .containsOnly("[0.5,true,true]");
        assertThat(measured.get("paused").toString()).isEqualTo("[0.0,1.0]");
        assertThat(measured.get("pooled").toString()).isEqualTo("[true,64,true]");
    }

    @Test
    void stacksOfSeveralExportsShareTheClockSoThatAFlurryNeverHangs() {
        assertThat(measured.get("flurry").get("game_frames").asDouble()).isBetween(18.0, 30.0);
        assertThat(measured.get("flurry").get("rested").asBoolean()).isTrue();
    }

    @Test
    void aCrowdThatIsHitAtOnceMakesOneSoundAndItsShakeOutlivesTheFirstOfThem() {
        JsonNode crowd = measured.get("crowd");
        assertThat(List.of(crowd.get("whole").toString(), crowd.get("left").toString()))
                .containsOnly("[1,true,true]");
        assertThat(crowd.get("ends")).hasSize(2).containsOnly(crowd.get("ends").get(0));
        assertThat(crowd.get("rested").asBoolean()).isTrue();
    }

    /** An outline round 8 x 8 pixels has 36. The frame beside it in the sheet must not cut it or join it. */
    @Test
    void theSpriteKeepsItsOwnMaterialUnderTheLooks() {
        assertThat(measured.get("material").toString())
                .isEqualTo("{\"after\":[64,0],\"before\":[64,0],\"changed\":[64,36],\"during\":[64,36],\"kept\":true}");
        assertThat(measured.get("flipped").asBoolean()).isTrue();
    }

    @Test
    void atRestNothingCanRunAScript() {
        JsonNode counts = measured.get("rest");
        assertThat(List.of(counts.get(0).asInt(), counts.get(2).asInt())).containsOnly(0);
        assertThat(counts.get(1).asInt()).isPositive();
    }

    @Test
    void oneSettingTurnsDownEveryStacksShakeAndFlashAndNothingElse() {
        assertThat(measured.get("comfort").toString()).isEqualTo("[0,true,true]");
    }

    /** The scene's shadow comes before its body, whose hurt frames are on another sheet. */
    @Test
    void addedToTheSceneThatItWasTunedOnItShowsWhatThatScenesOwnAnimationDoes() {
        assertThat(measured.get("knight").toString()).isEqualTo("[[true,false],[true,false],[true,true]]");
    }

    @Test
    void theManualsExampleHops() {
        assertThat(measured.get("hop").asDouble()).isCloseTo(-8, within(0.2));
    }

    @Test
    void anEventsNameStaysText() {
        assertThat(measured.get("named").asInt()).isEqualTo(64);
    }

    @Test
    void ourEasesAndOurChanceAreGodots() {
        int place = 0;
        for (Ease ease : Ease.values()) {
            for (Ease.Side side : Ease.Side.values()) {
                for (int step = 1; step < 40; step++) {
                    assertThat(ease.at(side, step / 40.0))
                            .as("%s %s %d", ease, side, step)
                            .isCloseTo(measured.get("eases").get(place++).asDouble(), within(1e-3));
                }
            }
        }
        assertThat(LongStream.of(0, 1, -5, 1234567890123L)
                        .mapToObj(GodotRandom::new)
                        .flatMap(random -> Stream.generate(random::next).limit(3)))
                .containsExactlyElementsOf(measured.get("draws")
                        .valueStream()
                        .map(JsonNode::asLong)
                        .toList());
    }

    /** Of the other kind, and with all that a firing changes: a delay, a strength, a direction, a size and animated values. */
    private void addOwnEmitters() throws Exception {
        TestEmitters.addFeatures(TestEmitters.copyTo(folder.resolve("sparks")));
        jobs.add(new Job(
                "own_emitters",
                stack(
                        "",
                        """
        {"type": "particles", "file": "sparks/torch.tscn#Arm/Embers", "on": "hit", "delay": 0.06, "duration": 0.2,
         "values": {"aims": true, "size": 2, "inherit_velocity_ratio": 0, "spread": {"from": 5, "to": 90, "duration": 0.3}}},
        {"type": "particles", "file": "sparks/shader_cpu.tscn", "values": {"place": "feet", "in_front": false, "offset": [9, 0],
         "gravity": {"from": [0, 0], "to": [0, 300], "duration": 0.5}, "shader_parameter/lean": -1}},
        {"type": "knockback", "on": "hit"}, {"type": "slow_motion", "on": "hit"}""",
                        "{\"time\": 0.2, \"name\": \"hit\", \"strength\": 1.5, \"direction\": [-1, -2]}, {\"time\": 0.6, \"name\": \"hit\"}"),
                List.of(9, 24, 35, 50, 80)));
    }

    /** As the gallery shows each, which moves the subject for those that need it. */
    private void addEffects() {
        for (EffectChoice choice : Effects.choices()) {
            Document sample = EffectSample.of(choice);
            if (choice.effect() instanceof SoundEffect) {
                sample = Failable.get(() ->
                        stack("", "{\"type\": \"sound\", \"on\": \"hit\"}", "{\"time\": 0.1, \"name\": \"hit\"}"));
            }
            if (!choice.needsFile()) {
                jobs.add(
                        new Job(folderName(choice.title()) + "_alone", sample, List.of(8, 10, 13, 19, 27, 38, 53, 88)));
            }
        }
    }

    private void addFactoryStacks() throws IOException {
        HasEffects scene = (HasEffects) Catalogue.find("stack").orElseThrow();
        for (String name : scene.presets()) {
            Document factory = new PresetRef.Factory(scene, name).read().document();
            int first = factory.arrangement().events().stream()
                    .mapToInt(Arrangement.Event::tick)
                    .min()
                    .orElse(1);
            List<Integer> ticks = IntStream.of(
                            0, 1, 4, 9, 15, 24, 40, name.equals("Death") ? 75 : 50, name.equals("Death") ? 160 : 75)
                    .mapToObj(tick -> first + tick)
                    .toList();
            jobs.add(new Job(folderName(name), factory, ticks));
        }
        Document heavy = new PresetRef.Factory(scene, "Heavy hit").read().document();
        for (int side : List.of(15, 256)) {
            Bitmap sheet = Bitmap.of(
                    2 * side,
                    side,
                    (x, y) -> x % side < y ? 0xff000000 | (0x3050a0 << (x / side)) + 60 * (3 * y / side) : 0);
            Path file = Files.write(folder.resolve(side + ".png"), PictureFiles.encodePng(sheet));
            Art art = new Art.Own(file).with(Selection.WHOLE.withGrid(new Vec(2, 1)));
            jobs.add(new Job(
                    "heavy_on_" + side,
                    scene.onSubjectOf(heavy, heavy.with(scene.subject(), art)),
                    List.of(6, 33, 42)));
        }
    }

    private void addOwnWork() throws IOException, BadInputException {
        write("wavy.gdshader", WAVY);
        String hits = """
                {"time": 0.1, "name": "hit", "direction": [-3, 4]}, {"time": 0.2, "name": "hit", "strength": 1.5, "move": [-20, 0]},
                {"time": 0.9, "name": "hit", "strength": 0.5}""";
        List<Integer> ticks = List.of(3, 8, 14, 18, 25, 35, 50, 58, 66);
        jobs.add(new Job("overlapping", stack("", PLAIN_HIT + """
                , {"type": "shake", "on": "hit", "delay": 0.025, "values": {"mode": "trauma"}},
                {"type": "slow_motion", "on": "hit", "delay": 0.1}, {"type": "tail"}, {"type": "lag"},
                {"type": "animation", "on": "hit", "values": {"animation": "hurt", "duration": 0.5}},
                {"type": "animation", "on": "hit", "delay": 0.05, "values": {"animation": "jump", "hold": 0.15}},
                {"type": "shake", "values": {"mode": "random", "strength": 2}}, {"type": "ring", "every": 0.3, "values": {"place": "ground"}}""", hits), ticks));
        jobs.add(new Job("animated", stack("", """
                {"type": "shader", "file": "wavy.gdshader", "on": "hit", "values": {
                  "amount": {"from": 0.2, "to": 1, "duration": 0.4, "ease": [[0, 0], [0.3, 1], [1, 0.5]]},
                  "push": {"from": [0, 0], "to": [14, 0], "duration": 0.5, "ease": "damped_spring", "repeat": "hold"},
                  "ink": {"from": "#ff0000", "to": "#0080ff", "duration": 0.3, "ease": "bounce_out"},
                  "bands": {"from": 2, "to": 7, "duration": 0.45}}},
                {"type": "outline", "values": {"width": {"from": 0, "to": 3, "duration": 0.21, "repeat": "ping_pong"},
                  "color": {"from": "#ffffff", "to": "#ff00ff80", "duration": 0.37, "repeat": "loop"}}},
                {"type": "hit_stop", "on": "hit"}""", hits), ticks));
        Path file = Files.write(
                folder.resolve("layers.aseprite"),
                new AsepriteBuilder(13, 17, 32)
                        .frame(100)
                        .layer("Body")
                        .layer("Ear")
                        .cel(
                                0,
                                2,
                                7,
                                9,
                                IntStream.range(0, 81).map(i -> 0xff4080c0).toArray())
                        .cel(
                                1,
                                4,
                                0,
                                3,
                                IntStream.range(0, 24).map(i -> 0xffe0c040).toArray())
                        .bytes());
        jobs.add(new Job(
                "layered",
                stack(
                        "\"subject\": " + Json.oneLine(file.toString()) + ",",
                        "{\"type\": \"lag\", \"values\": {\"layer\": \"Ear\"}}, {\"type\": \"knockback\", \"on\": \"hit\"}",
                        hits),
                ticks));
        write("alone.json", """
                {"format": 2, "scene": "shader", "shader": "still.gdshader", "stage": {"size": [160, 120], "backdrop": "builtin:none"},
                 "values": {"amount": {"from": 0, "to": 1, "duration": 0.5, "ease": "cubic_in_out"}}}""");
        write("still.gdshader", WAVY.replace(" + TIME", ""));
        jobs.add(new Job(
                "shader_alone",
                Catalogue.readPreset(folder.resolve("alone.json")).document(),
                List.of(1, 12, 18, 40)));
    }

    private Document stack(String subject, String effects, String events) throws IOException, BadInputException {
        PresetReading reading = Catalogue.readPreset(Path.of(write(
                "stack.json",
                "{\"format\": 2, \"scene\": \"stack\", " + subject
                        + " \"stage\": {\"size\": [161, 101]}, \"effects\": [" + effects + "], \"events\": [" + events
                        + "]}")));
        assertThat(reading.remarks()).isEmpty();
        return reading.document();
    }

    private void export(String name, Document document) throws IOException, BadInputException {
        Export.of(
                        PresetRef.Factory.opening(document.scene()),
                        loaded(document),
                        new ExportOptions(ExportFormat.GODOT, 1, false, 30, 1, false, name))
                .run(folder.resolve("game"), false, share -> {});
    }

    private static LoadedDocument loaded(Document document) throws BadInputException {
        return LoadedDocument.checked(document, "test", warning -> {});
    }

    private static String folderName(String title) {
        return title.toLowerCase(Locale.ROOT).replaceAll("\\W+", "_");
    }
}
