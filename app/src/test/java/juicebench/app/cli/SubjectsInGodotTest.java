package juicebench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.subject.TestGame;
import juicebench.scenes.file.Json;
import juicebench.scenes.godot.project.ResourceLoader;
import juicebench.scenes.godot.resource.GodotFile;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.godot.texture.TextureReader;
import juicebench.scenes.subject.SpriteFiles;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.ArrayUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Our own small scenes and textures, against what real Godot makes of them. */
class SubjectsInGodotTest extends CommandTest {
    private static final int BACKGROUND = 0xff203040;

    private final List<Map<String, Object>> jobs = new ArrayList<>();
    private Path game;

    @BeforeEach
    void makeGame() throws IOException {
        game = TestGame.copyTo(folder.resolve("game"));
    }

    @Test
    void scenesAreDrawnAsGodotDrawsThem() throws Exception {
        Map<String, List<Integer>> scenes = Map.of(
                "boss",
                List.of(1),
                "level",
                List.of(1),
                "hud",
                List.of(3),
                "moving",
                IntStream.rangeClosed(1, 50).boxed().toList());
        scenes.forEach(
                (name, ticks) -> jobs.add(Map.of("file", "res://" + name + ".tscn", "ticks", ticks, "out", at(name))));
        judge();
        SoftAssertions softly = new SoftAssertions();
        for (Map.Entry<String, List<Integer>> scene : scenes.entrySet()) {
            for (int tick : scene.getValue()) {
                Bitmap ours = render(
                        at("game/" + scene.getKey() + ".tscn"),
                        "--background",
                        "#203040",
                        "--time",
                        String.valueOf(tick / 60.0));
                Bitmap theirs = PictureFiles.read(folder.resolve(scene.getKey() + "-" + tick + ".png"));
                softly.assertThat(share(theirs, (x, y) -> theirs.pixel(x, y) != BACKGROUND))
                        .isGreaterThan(0.05);
                softly.assertThat(share(theirs, (x, y) -> distance(ours.pixel(x, y), theirs.pixel(x, y)) > 8))
                        .as(scene.getKey() + " at tick " + tick)
                        .isLessThan(0.002);
            }
        }
        softly.assertAll();
    }

    /** Each is also written back from our own model, and Godot must make the same of that. */
    @Test
    void generatedTexturesHaveGodotsPixels() throws Exception {
        Random random = new Random(17);
        List<String> textures = IntStream.range(0, 150)
                .mapToObj(i -> i < 108 ? noise(i, random) : i < 138 ? gradient(random) : curve(random))
                .toList();
        for (int i = 0; i < textures.size(); i++) {
            Path file = Path.of(write("game/t" + i + ".tres", textures.get(i)));
            ResourceLoader loader = new ResourceLoader(file);
            GodotTexture read = (GodotTexture) new TextureReader(loader).read(loader.resource(file));
            assertThat(read.reading(
                            (Map<?, ?>) Json.parse(Json.oneLine(read.write())).orElseThrow()))
                    .isEqualTo(read);
            write(
                    "game/again" + i + ".tres",
                    GodotFile.ofResource(read.resource(), UnaryOperator.identity())
                            .text());
            for (String name : List.of("t" + i, "again" + i)) {
                jobs.add(Map.of("file", "res://" + name + ".tres", "out", at(name + ".png")));
            }
        }
        judge();
        SoftAssertions softly = new SoftAssertions();
        for (int i = 0; i < textures.size(); i++) {
            Bitmap ours = SpriteFiles.read(game.resolve("t" + i + ".tres")).first();
            Bitmap theirs = PictureFiles.read(folder.resolve("t" + i + ".png"));
            assertThat(List.of(ours.width(), ours.height())).containsExactly(theirs.width(), theirs.height());
            softly.assertThat(share(theirs, (x, y) -> distance(ours.pixel(x, y), theirs.pixel(x, y)) > 3))
                    .as(textures.get(i))
                    .isLessThan(0.02);
            softly.assertThat(PictureFiles.read(folder.resolve("again" + i + ".png"))
                            .hasPixelsOf(theirs))
                    .as("written again: " + textures.get(i))
                    .isTrue();
        }
        softly.assertAll();
    }

    @Test
    void picturesAreImportedAsGodotImportsThem() throws Exception {
        Bitmap soft = Bitmap.of(
                24,
                20,
                (x, y) -> (Math.max(0, 255 - 40 * (Math.abs(x - 9) + Math.abs(y - 8))) << 24)
                        | ((x * 10) << 16)
                        | ((y * 12) << 8)
                        | 90);
        Map<String, String> settings = Map.of(
                "usual.png",
                "",
                "plain.png",
                "process/fix_alpha_border=false",
                "scaled.svg",
                "svg/scale=3.0",
                "premultiplied.png",
                "process/premult_alpha=true",
                "remapped.png",
                "process/normal_map_invert_y=true\nprocess/channel_remap/red=2\nprocess/channel_remap/blue=4",
                "lossless.webp",
                "",
                "linear.png",
                "");
        for (Map.Entry<String, String> picture : settings.entrySet()) {
            Files.write(game.resolve(picture.getKey()), PictureFiles.encodePng(soft));
            write(
                    "game/" + picture.getKey() + ".import",
                    "[remap]\nimporter=\"texture\"\n[params]\n" + picture.getValue() + "\n");
            jobs.add(Map.of("file", "res://" + picture.getKey(), "out", at(picture.getKey() + ".png")));
        }
        write(
                "game/scaled.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='12' height='10' viewBox='0 0 6 5'><path d='M1 1h3v2h-3z' fill='#2a6'/><text y='4'>No</text></svg>");
        Outside.python(game, """
                from PIL import Image, PngImagePlugin
                picture = Image.open("usual.png")
                picture.save("lossless.webp", lossless=True, exact=True)
                gamma = PngImagePlugin.PngInfo()
                gamma.add(b"gAMA", (100000).to_bytes(4, "big"))
                picture.convert("RGB").save("linear.png", pnginfo=gamma)
                """);
        judge();
        for (String name : settings.keySet()) {
            Bitmap ours = SpriteFiles.read(game.resolve(name)).first();
            Bitmap theirs = PictureFiles.read(folder.resolve(name + ".png"));
            assertThat(ours.width()).as(name).isEqualTo(theirs.width());
            assertThat(share(theirs, (x, y) -> distance(ours.pixel(x, y), theirs.pixel(x, y)) > 1))
                    .as(name)
                    .isZero();
        }
    }

    @Test
    void godotReadsWhatWasApplied() throws Exception {
        Fixtures.picture(game.resolve("art/new one.png"), 0xff112233);
        for (String line : List.of(
                "Boss/Body/Sprite frame=6 hframes=8 glow=0.5 modulate=#ff000080 texture_filter=linear",
                "Left/Body/Sprite amount=0.75 shader_parameter/offset=3,4 pattern.width=32",
                "Under rotation=0.5 flip_v=true texture=" + "builtin:NoiseTexture2D texture.noise.seed=9",
                "Sorted/Low offset=1.5,2")) {
            String[] words = line.split(" ", -1);
            assertThat(run(Stream.concat(
                                            Stream.of("apply", at("game/level.tscn"), "--node", words[0]),
                                            Stream.of(words).skip(1).map(set -> "--set=" + set))
                                    .toArray(String[]::new))
                            .status())
                    .as(line)
                    .isZero();
        }
        assertThat(run(
                                "apply",
                                at("game/level.tscn"),
                                "--node",
                                "Sorted/High",
                                "--set",
                                "texture=" + at("game/art/new one.png"))
                        .status())
                .isZero();
        assertThat(run(
                                "apply",
                                at("game/moving.tscn"),
                                "--node",
                                "Still",
                                "--set",
                                "animation=fall",
                                "--set",
                                "frame=1")
                        .status())
                .isZero();
        assertThat(run(
                                "apply",
                                at("game/tint.tres"),
                                "--set",
                                "pattern.gradient=[[0,\"#ff0000\"],[0.5,\"#00ff00\"],[1,\"#0000ff\"]]")
                        .status())
                .isZero();
        Map<String, String> inLevel = Map.ofEntries(
                Map.entry("Boss/Body/Sprite:frame", "6"),
                Map.entry("Boss/Body/Sprite:hframes", "8"),
                Map.entry("Boss/Body/Sprite:flip_h", "true"),
                Map.entry("Boss/Body/Sprite:instance_shader_parameters/glow", "0.5"),
                Map.entry("Boss/Body/Sprite:modulate", "(1.0, 0.0, 0.0, 0.502)"),
                Map.entry("Boss/Body/Sprite:texture_filter", "2"),
                Map.entry("Left/Body/Sprite:frame", "5"),
                Map.entry("Left/Body/Sprite:material:shader_parameter/amount", "0.75"),
                Map.entry("Left/Body/Sprite:material:shader_parameter/offset", "(3.0, 4.0)"),
                Map.entry("Left/Body/Sprite:material:shader_parameter/pattern:width", "32"),
                Map.entry(
                        "Left/Body/Sprite:material:shader_parameter/pattern:gradient:colors",
                        "[(1.0, 0.0, 0.0, 1.0), (0.0, 1.0, 0.0, 1.0), (0.0, 0.0, 2.0, 1.0)]"),
                Map.entry("Under:rotation", "0.5"),
                Map.entry("Under:flip_v", "true"),
                Map.entry("Under:texture:noise:seed", "9"),
                Map.entry("Sorted/Low:offset", "(1.5, 2.0)"),
                Map.entry("Sorted/High:texture:resource_path", "res://art/new one.png"));
        jobs.add(Map.of("file", "res://level.tscn", "read", inLevel.keySet()));
        jobs.add(Map.of("file", "res://moving.tscn", "read", List.of("Still:animation", "Still:frame")));
        assertThat(judge().lines())
                .contains("read Still:animation fall", "read Still:frame 1")
                .containsAll(inLevel.entrySet().stream()
                        .map(read -> "read " + read.getKey() + " " + read.getValue())
                        .toList());
    }

    @Test
    void anExportIntoTheProjectRefersToItsFilesAndLooksTheSame() throws Exception {
        String shader = write(
                "game/fx/grain.gdshader",
                "shader_type canvas_item;\nuniform sampler2D grain;\nvoid fragment() { COLOR.rgb *= texture(grain, UV).rgb; }\n");
        String[] tuned = {
            shader,
            "--texture",
            at("game/sheet.png"),
            "--set",
            "grain={\"type\": \"NoiseTexture2D\", \"width\": 64, \"height\": 32, \"noise.frequency\": 0.1}"
        };
        toGodot(tuned);
        toGodot(ArrayUtils.addAll(tuned, "--grid", "4x2", "--animation", "all", "--name", "played"));
        assertThat(contentsOf("game/grain").keySet()).noneMatch(file -> file.matches("sprite.*|grain.*|.*gdshader"));
        assertThat(contentsOf("game/played").keySet()).contains("frame_7.png");
        assertThat(game.resolve("grain/effect.tscn"))
                .content()
                .contains("path=\"res://sheet.png\"", "path=\"res://fx/grain.gdshader\"", "NoiseTexture2D");
        jobs.add(Map.of("file", "res://grain/effect.tscn", "ticks", List.of(20), "out", at("whole")));
        jobs.add(Map.of("file", "res://played/effect.tscn", "ticks", List.of(20), "out", at("played")));
        judge();
        for (String name : List.of("whole", "played")) {
            Bitmap ours = render(ArrayUtils.addAll(
                    ArrayUtils.addAll(tuned, "--background", "#203040", "--time", "0.333"),
                    name.equals("whole") ? new String[0] : new String[] {"--grid", "4x2", "--animation", "all"}));
            Bitmap theirs = PictureFiles.read(folder.resolve(name + "-20.png"))
                    .cropped(80 - ours.width() / 2, 60 - ours.height() / 2, ours.width(), ours.height());
            assertThat(share(ours, (x, y) -> distance(ours.pixel(x, y), theirs.pixel(x, y)) > 3))
                    .as(name)
                    .isZero();
        }
    }

    private String judge() throws IOException, InterruptedException {
        write("game/jobs.json", Json.oneLine(jobs));
        Outside.godot(game, "--headless", "--import");
        String log = Outside.godot(
                game, "--rendering-method", "gl_compatibility", "--fixed-fps", "60", "--script", "judge.gd");
        assertThat(log.lines()
                        .filter(line -> line.contains("ERROR") && !line.matches(".*(leaked|still in use|at exit).*")))
                .isEmpty();
        return log;
    }

    /** Every type with every fractal, in the plane and in space, with the rest by chance. */
    private static String noise(int number, Random random) {
        boolean ramp = number % 5 == 4;
        boolean warp = number >= 48;
        // The last ones are as the editor makes a warp, whose octaves magnify every rounding.
        boolean usualWarp = number >= 84;
        return resource(
                "NoiseTexture2D",
                "[sub_resource type=\"FastNoiseLite\" id=\"n\"]",
                "noise_type = " + number % 6,
                "seed = " + random.nextInt(),
                "frequency = " + pick(random, 0.01, 0.03, 0.08),
                "offset = Vector3(" + (random.nextInt(200) - 100) + ", " + (random.nextInt(200) - 100) + ", 7.5)",
                "fractal_type = " + number / 6 % 4,
                "fractal_octaves = " + (1 + random.nextInt(5)),
                "fractal_lacunarity = " + pick(random, 2, 1.7),
                "fractal_gain = " + pick(random, 0.5, 0.7),
                "fractal_weighted_strength = " + pick(random, 0, 0.6),
                "fractal_ping_pong_strength = " + pick(random, 2, 1.3),
                "cellular_distance_function = " + random.nextInt(4),
                "cellular_jitter = " + pick(random, 1, 0.45),
                "cellular_return_type = " + number / 6 % 7,
                "domain_warp_enabled = " + warp,
                "domain_warp_type = " + number / 2 % 3,
                usualWarp
                        ? ""
                        : "domain_warp_amplitude = 12.0\ndomain_warp_fractal_type = " + random.nextInt(3)
                                + "\ndomain_warp_fractal_octaves = 3\ndomain_warp_fractal_lacunarity = 2.0\ndomain_warp_fractal_gain = 0.4",
                stops(random, 1),
                "[resource]",
                "width = 72",
                "height = 51",
                "noise = SubResource(\"n\")",
                ramp ? "color_ramp = SubResource(\"g\")" : "",
                "in_3d_space = " + (number / 24 % 2 == 1 && number < 96),
                "seamless = " + random.nextBoolean(),
                "seamless_blend_skirt = " + pick(random, 0.1, 0.35, 0.8),
                "invert = " + random.nextBoolean(),
                "normalize = " + random.nextBoolean(),
                "as_normal_map = " + (number % 7 == 3),
                "bump_strength = " + pick(random, 8, 2.5));
    }

    private static String gradient(Random random) {
        boolean flat = random.nextInt(3) > 0;
        return resource(
                flat ? "GradientTexture2D" : "GradientTexture1D",
                stops(random, 1.5),
                "[resource]",
                "gradient = SubResource(\"g\")",
                "width = " + (4 + random.nextInt(60)),
                "use_hdr = " + random.nextBoolean(),
                !flat
                        ? ""
                        : "height = 37\nfill = " + random.nextInt(3) + "\nrepeat = " + random.nextInt(3)
                                + "\nfill_from = Vector2(" + random.nextInt(100) / 100.0
                                + ", 0.43)\nfill_to = Vector2(0.71, " + random.nextInt(100) / 100.0 + ")");
    }

    private static String curve(Random random) {
        return resource(
                "CurveTexture",
                "[sub_resource type=\"Curve\" id=\"c\"]",
                random.nextBoolean() ? "_limits = [-1.0, 2.0, -0.5, 1.5]" : "",
                "bake_resolution = " + (int) pick(random, 100, 7),
                "_data = ["
                        + Stream.of(0.1, 0.45, 0.9)
                                .map(x -> "Vector2(" + x + ", " + random.nextInt(100) / 100.0 + "), "
                                        + pick(random, -2, 0, 1.5) + ", " + pick(random, -2, 0, 3) + ", 0, 0")
                                .collect(Collectors.joining(", "))
                        + "]",
                "point_count = 3",
                "[resource]",
                "width = " + (int) pick(random, 256, 32),
                "texture_mode = " + random.nextInt(2),
                "curve = SubResource(\"c\")");
    }

    private static String stops(Random random, double brightest) {
        return String.join(
                "\n",
                "[sub_resource type=\"Gradient\" id=\"g\"]",
                "interpolation_mode = " + random.nextInt(3),
                "interpolation_color_space = " + random.nextInt(3),
                "offsets = PackedFloat32Array(0.113, 0.807, 0.371, 0.953)",
                "colors = PackedColorArray("
                        + random.ints(16, 0, (int) (100 * brightest))
                                .mapToObj(level -> String.valueOf(level / 100.0))
                                .collect(Collectors.joining(", "))
                        + ")");
    }

    private static String resource(String type, String... lines) {
        return "[gd_resource type=\"" + type + "\" format=3]\n" + String.join("\n", lines) + "\n";
    }

    private static double pick(Random random, double... options) {
        return options[random.nextInt(options.length)];
    }

    private static double share(Bitmap picture, BiPredicate<Integer, Integer> test) {
        int pixels = picture.width() * picture.height();
        return IntStream.range(0, pixels)
                        .filter(i -> test.test(i % picture.width(), i / picture.width()))
                        .count()
                / (double) pixels;
    }

    private static int distance(int one, int other) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)))
                .max()
                .orElseThrow();
    }
}
