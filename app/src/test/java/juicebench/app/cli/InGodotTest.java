package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.export.clip.ExportOptions;
import juicebench.app.preset.Draft;
import juicebench.app.preset.LoadedDocument;
import juicebench.effects.chain.Chain;
import juicebench.effects.chain.ChainSettings;
import juicebench.effects.chain.Glow;
import juicebench.effects.chain.GlowSettings;
import juicebench.effects.creature.Horn;
import juicebench.effects.creature.HornSettings;
import juicebench.scenes.Catalogue;
import juicebench.scenes.ShaderTemplate;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.document.Document;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.godot.export.GodotExport;
import juicebench.scenes.godot.project.GodotProject;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Exports everything into one project, and has real Godot 4 import it, run it and report what drive.gd measures. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InGodotTest extends CommandTest {
    private static final String[] TREE = {"leaf-sway", "--preset", "Gale", "--set", "trees=1"};
    private static final String[] SHAKE = {
        "screen-shake",
        "--take",
        "barrage",
        "--seed",
        "7",
        "--set",
        "roll=3",
        "--set",
        "hits_add_up=true",
        "--set",
        "noise.strength=200"
    };
    private static final String[] HARSH = {
        "screen-shake", "--take", "barrage", "--set", "mode=random", "--set", "decay=1"
    };
    private static final String[] LOOPED = {
        "screen-shake", "--take", "barrage", "--set", "noise.loop=0.755", "--set", "decay=0"
    };
    // With no double quote, since Godot cannot import a picture that has one in its name.
    private static final String AWKWARD = "a 'b' #é] %s=";
    private static final String EVERY_TYPE = """
            shader_type canvas_item;
            #include "lib/parts.gdshaderinc"
            // A "quote", a \\ and \"\"\" stay text.
            uniform vec3 tint : source_color;
            uniform mat2 two;
            uniform mat3 three;
            uniform mat4 four;
            uniform bvec3 flags;
            uniform ivec2 cells;
            uniform uint count;
            uniform vec2 points[2];
            uniform vec4 inks[2] : source_color;
            uniform float levels[2];
            uniform int mode : hint_enum("Calm", "Wild:5");
            global uniform float wind;
            uniform sampler2D ramp;
            uniform sampler2D mask : filter_nearest;
            uniform sampler2D grain : filter_linear_mipmap, repeat_enable;
            void fragment() {
                vec3 bands[8] = {
                    tint * half_of(2.0), vec3(two[0].y, three[2].x, four[3].y), vec3(flags), vec3(vec2(cells), float(count)) / 8.0,
                    vec3(points[1], levels[1]) * inks[1].rgb, vec3(float(mode) / 8.0, wind, 0.0),
                    texture(ramp, UV).rgb, texture(mask, UV).rgb * textureLod(grain, UV, 2.0).r};
                COLOR = vec4(bands[int(UV.y * 8.0)], 1.0);
            }
            """;

    private static final Bitmap TUFT =
            Bitmap.of(32, 24, (x, y) -> 0xff000000 | (x << 19) | ((10 * y) << 8) | (255 * ((x + y) % 2)));

    private Path root;
    private Path game;
    private String[] shader;
    private String[] leaves;
    private String[] coarse;
    private String[] inverted;
    private Outside.Run inGodot;
    private JsonNode measured;

    @BeforeAll
    void exportAndRun(@TempDir Path temporary) throws Exception {
        makeFolder(temporary);
        root = folder;
        game = folder.resolve("game");
        String dot = Files.write(
                        folder.resolve("dot.png"),
                        PictureFiles.encodePng(Bitmap.solid(-1).enlarged(2)))
                .toString();
        write("lib/parts.gdshaderinc", "float half_of(float whole) { return whole / 2.0; }");
        shader = withValues(
                write("own.gdshader", EVERY_TYPE),
                "tint=#e08020 two=0,.3,0,0 three=0,0,0,0,0,0,.6,0,0 four=0,0,0,0,0,0,0,0,0,0,0,0,0,.9,0,0 flags=true,false,true cells=2,5 count=7"
                        + " points=0,0,.4,.8 inks=#000000,#80ff40 levels=0,.7 mode=wild wind=.4 ramp=builtin:gradient grain=builtin:noise");
        shader = ArrayUtils.addAll(
                shader,
                "--set",
                "mask=" + Fixtures.picture(game.resolve("art/" + AWKWARD + ".png"), 0xffff80c0),
                "--texture",
                Fixtures.picture(folder.resolve("sprite.png"), -1).toString());
        leaves = ArrayUtils.addAll(
                withValues(
                        "flying-leaves",
                        "view=leaves amount=90 lifetime=2 preprocess=2 speed=110 speed_random=0.2 spread=25 direction=10 gravity=0,10 emitter.extents=0,0 step.shrink=false step.spin=false angle=0 step.tint=false"),
                "--set",
                "leaf=" + dot);
        String waves = Files.write(
                        folder.resolve("waves.png"),
                        PictureFiles.encodePng(Bitmap.of(
                                64,
                                64,
                                (x, y) -> 0xff000000
                                        | (int) (128 + 40 * Math.sin(x * Math.PI / 16) * Math.cos(y * Math.PI / 8))
                                                << 16)))
                .toString();
        coarse = ArrayUtils.addAll(TREE, "--set", "noise_a=" + waves, "--set", "noise_b=" + waves);
        Map<String, String[]> exports = new TreeMap<>(
                Map.of("tree", TREE, "shake", SHAKE, "harsh", HARSH, "looped", LOOPED, "own", shader, "dots", leaves));
        exports.put("coarse", coarse);
        Files.write(folder.resolve("tuft.png"), PictureFiles.encodePng(TUFT));
        exports.put(
                "tuft",
                ArrayUtils.addAll(
                        withValues("leaf-sway", "bark=builtin:none distortion=0"),
                        "--set",
                        "leaves=" + at("tuft.png")));
        inverted = withValues(
                write(
                        "inverted.gdshader",
                        "shader_type canvas_item; void fragment() { COLOR.rgb = 1.0 - texture(TEXTURE, UV).rgb; }"),
                "stage.layout=screen");
        exports.put("inverted", inverted);
        exports.put("noodlebonk", withValues("noodlebonk", "horn.max_angle=30 horn.resistance=0.2"));
        exports.put("squirmer", withValues("squirmer", "momentum=0.9 joint_length=9"));
        exports.put(
                "rigid_player",
                withValues(
                        "rigid-player",
                        "jump_height=2 walk_speed=4 camera.yaw=30 camera.pitch=25 camera.distance=9 camera.lag=0.1"));
        exports.put("squall", new String[] {"flying-leaves", "--preset", "Squall"});
        exports.put("ripple", new String[] {
            write("ripple.gdshader", ShaderTemplate.all().get(5).source())
        });
        for (Map.Entry<String, String[]> export : exports.entrySet()) {
            Result result = run(ArrayUtils.addAll(
                    new String[] {"export", "--format", "godot", "--name", export.getKey(), "--out", game.toString()},
                    export.getValue()));
            assertThat(result.status()).as(result.err()).isZero();
        }
        succeed(
                "export",
                "noodlebonk",
                "--format",
                "sheet",
                "--transparent",
                "--seconds",
                "0.5",
                "--fps",
                "10",
                "--out",
                at("game/sheet/" + AWKWARD + ".png"));
        writeSnippets();
        Files.copy(Path.of("src/test/resources/godot/drive.gd"), game.resolve("drive.gd"));

        inGodot = Outside.drive(game, "drive.gd", 3000);
        measured = inGodot.measured();
    }

    @Test
    void everythingRunsWithNoErrorAndNoWarning() {
        assertThat(measured.get("ran").size()).isEqualTo(14);
        assertThat(measured.get("pasted").size()).isEqualTo(13);

        assertThat(inGodot.faults()).as(inGodot.log()).isEmpty();
    }

    @Test
    void theSpriteFramesHoldTheClip() {
        assertThat(numbers("sheet")).containsExactly(5, 10, 1);
    }

    @Test
    void theTreeMatchesOursAsNearlyAsOtherMipmapsAllow() throws Exception {
        // Godot 4 averages its mipmaps itself, and ours are the driver's, which rounds up.
        assertTreeMatches("tree", TREE, 80);
    }

    @Test
    void withNoiseThatNeedsNoMipmapsTheTreeIsOurs() throws Exception {
        assertTreeMatches("coarse", coarse, 8);
    }

    private void assertTreeMatches(String name, String[] target, int of4096) throws Exception {
        Bitmap godot = PictureFiles.read(game.resolve(name + ".png"));
        int tick = measured.get(name).asInt();
        long allowed = 192L * 192 * of4096 / 4096;
        assertThat(differing(godot, subject(target, tick))).isLessThanOrEqualTo(allowed);
        assertThat(differing(godot, subject(target, tick + 1))).isGreaterThan(2 * allowed);
    }

    @Test
    void aUsersShaderGetsEveryKindOfValue() throws Exception {
        Bitmap ours = subject(shader, 0);

        assertThat(differing(PictureFiles.read(game.resolve("own.png")), ours)).isZero();
        // But for the last band, whose noise is Godot's own there.
        for (String pasted : List.of("own-material.png", "own-script.png")) {
            assertThat(differing(
                            PictureFiles.read(game.resolve(pasted)).cropped(0, 0, 32, 21), ours.cropped(0, 0, 32, 21)))
                    .as(pasted)
                    .isZero();
        }
    }

    @Test
    void theCameraShakesAsOurTraceDoes() {
        Map.of("shake", SHAKE, "harsh", HARSH, "looped", LOOPED)
                .forEach((name, target) -> assertThat(numbers(name))
                        .as(name)
                        .containsExactly(
                                succeed(ArrayUtils.addAll(new String[] {"trace", "--seconds", "15"}, target))
                                        .lines()
                                        .skip(1)
                                        .flatMapToDouble(row -> IntStream.of(1, 2, 4)
                                                .mapToDouble(column -> Double.parseDouble(row.split(",", -1)[column])))
                                        .toArray(),
                                within(0.01)));
    }

    @Test
    void theUsersOwnCameraGetsTheSamePathAroundItsOffsetAndStaysUpright() {
        assertThat(numbers("own_camera")).containsExactly(Arrays.copyOf(numbers("shake"), 900), within(0.01));
        assertThat(numbers("resting")).containsExactly(-20, 5, 0, 1);
    }

    @Test
    void ownArtIsPixelForPixel() throws IOException {
        assertThat(differing(PictureFiles.read(game.resolve("tuft.png")), TUFT)).isZero();
    }

    @Test
    void eachInstanceHasValuesOfItsOwn() {
        assertThat(numbers("counts")).containsExactly(99, 7);
    }

    @Test
    void aShaderThatReadsTheWholeScreenAsItsTextureGetsTheGame() throws IOException {
        assertThat(differing(PictureFiles.read(game.resolve("inverted.png")), render(inverted)))
                .isZero();
    }

    @Test
    void theHornLagsAsOursDoes() {
        Horn horn = new Horn();

        assertThat(numbers("horn"))
                .containsExactly(
                        IntStream.range(0, 200)
                                .mapToDouble(tick -> {
                                    horn.step(
                                            new HornSettings(30, 0.2),
                                            25 * Math.sin(tick / 9.0),
                                            tick < 100 ? 0 : 12,
                                            1 / 60.0);
                                    return horn.angle();
                                })
                                .toArray(),
                        within(0.01));
    }

    @Test
    void theChainWhipsAndGlowsAsOursDoes() {
        Chain chain = new Chain(24, 0, 0);
        Glow glow = new Glow();
        GlowSettings pulses = new GlowSettings(1, 11, 13, 0.6);

        assertThat(numbers("chain"))
                .containsExactly(
                        IntStream.range(0, 300)
                                .boxed()
                                .flatMapToDouble(tick -> {
                                    chain.step(
                                            new ChainSettings(9, 0.9, ChainSettings.MomentumFrom.MOVE),
                                            3.0 * tick,
                                            40 * Math.sin(tick / 12.0),
                                            1 / 60.0);
                                    glow.step(pulses, 1 / 60.0);
                                    return DoubleStream.of(chain.x(24), chain.y(24), glow.topAlpha(pulses, 7));
                                })
                                .toArray(),
                        within(0.01));
    }

    @Test
    void thePlayerWalksAndJumpsAsTuned() {
        assertThat(numbers("player")).containsExactly(new double[] {2, 4, 90, 0}, within(0.1));
    }

    @Test
    void theCourierThrowsUpTheirArmsSwingsTheirLegsAndLandsWithASquash() {
        assertThat(Arrays.copyOf(numbers("courier"), 2)).containsExactly(new double[] {117, 55}, within(1.5));
        assertThat(numbers("courier")[2]).isBetween(0.7, 0.9);
    }

    @Test
    void theCameraFollowsAtItsAnglesAndLagsByItsTime() {
        // At 4 m/s, a lag of 0.1 s leaves it 0.4 m behind, less half a step.
        assertThat(numbers("follow")).containsExactly(new double[] {-25, 30, 0.4 - 4 / 120.0, 0}, within(0.02));
    }

    @Test
    void theParticlesMatchInCountSpreadAndReach() throws Exception {
        List<Bitmap> godot = new ArrayList<>();
        List<Bitmap> ours = new ArrayList<>();
        for (int life = 0; life < 6; life++) {
            godot.add(PictureFiles.read(game.resolve("dots-" + life + ".png")));
            ours.add(subject(leaves, 120 * life));
        }
        Vec emitter = new Vec(numbers("emitter")[0], numbers("emitter")[1]);

        assertThat(cloud(godot, emitter)[0])
                .isCloseTo(cloud(ours, emitter)[0], within(2.0))
                .isCloseTo(90, within(4.0));
        assertThat(cloud(godot, emitter)[1]).as("heading").isCloseTo(cloud(ours, emitter)[1], within(3.0));
        assertThat(cloud(godot, emitter)[2]).as("spread").isCloseTo(cloud(ours, emitter)[2], within(2.0));
        assertThat(cloud(godot, emitter)[3]).as("reach").isCloseTo(cloud(ours, emitter)[3], within(8.0));
    }

    /** Of dots of four pixels: how many a frame has, the mean and the deviation of their bearings, and the farthest. */
    private static double[] cloud(List<Bitmap> frames, Vec emitter) {
        List<Vec> pixels = frames.stream()
                .flatMap(frame -> IntStream.range(0, 480 * 270)
                        .filter(i -> frame.pixels().get(i) == -1)
                        .mapToObj(i -> new Vec(i % 480, Math.floorDiv(i, 480)).minus(emitter)))
                .toList();
        double[] bearings = pixels.stream()
                .filter(at -> at.length() > 20)
                .mapToDouble(Vec::degrees)
                .toArray();
        double mean = Arrays.stream(bearings).average().orElseThrow();
        return new double[] {
            pixels.size() / 4.0 / frames.size(),
            mean,
            Math.sqrt(Arrays.stream(bearings)
                    .map(bearing -> (bearing - mean) * (bearing - mean))
                    .average()
                    .orElseThrow()),
            pixels.stream().mapToDouble(Vec::length).max().orElseThrow()
        };
    }

    /** What the two Copy commands give, saved as a user would paste it. */
    private void writeSnippets() throws Exception {
        Map<String, Document> presets = new TreeMap<>(Map.of("own", saved(shader)));
        Catalogue.SCENES.stream()
                .filter(scene -> !(scene instanceof HasEffects))
                .forEach(scene -> presets.put(scene.id(), Draft.opening(scene).current()));
        for (Map.Entry<String, Document> preset : presets.entrySet()) {
            GodotExport godot =
                    Fixtures.export(preset.getValue(), ExportOptions.USUAL).forGodot();
            UnaryOperator<String> paths = path -> GodotProject.spell(Path.of(path));
            write(
                    "game/pasted/" + preset.getKey() + ".gd",
                    godot.script().text().apply(paths));
            for (Map.Entry<String, GodotExport.Snippet> material :
                    godot.materials().entrySet()) {
                write(
                        "game/pasted/" + preset.getKey() + "-" + material.getKey() + ".tres",
                        material.getValue().text().apply(paths));
            }
        }
    }

    private Document saved(String[] target) throws BadInputException {
        assertThat(run(ArrayUtils.addAll(
                                new String[] {
                                    "save",
                                    "--force",
                                    "--out",
                                    root.resolve("saved.json").toString()
                                },
                                target))
                        .status())
                .isZero();
        return Catalogue.readPreset(root.resolve("saved.json")).document();
    }

    private Bitmap subject(String[] target, int tick) throws Exception {
        Document preset = saved(target);
        Assets assets = LoadedDocument.checked(preset, "", warning -> {}).assets();
        try (GlContext unused = GlContext.open();
                Canvas canvas = new Canvas(Set.of(Layer.SUBJECT));
                Playhead playhead = new Playhead(preset, assets)) {
            playhead.seek(tick);
            return playhead.draw(canvas).toBitmap();
        }
    }

    private double[] numbers(String name) {
        return measured.get(name).valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }

    private static long differing(Bitmap one, Bitmap other) {
        return IntStream.range(0, one.pixels().capacity())
                .filter(i ->
                        Fixtures.distance(one.pixels().get(i), other.pixels().get(i)) > 2)
                .count();
    }

    private static String[] withValues(String target, String assignments) {
        return Stream.concat(
                        Stream.of(target),
                        Stream.of(assignments.split(" ")).flatMap(assignment -> Stream.of("--set", assignment)))
                .toArray(String[]::new);
    }
}
