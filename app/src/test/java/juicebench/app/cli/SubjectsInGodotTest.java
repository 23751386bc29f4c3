package juicebench.app.cli;

import static juicebench.app.Fixtures.distance;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.subject.SeededTextures;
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
                "curved",
                List.of(3, 10, 17, 23, 29, 35, 44),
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
                .mapToObj(i -> i < 108
                        ? SeededTextures.noise(i, random)
                        : i < 138 ? SeededTextures.gradient(random) : SeededTextures.curve(random))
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
        return Outside.judged(game, jobs);
    }

    private static double share(Bitmap picture, BiPredicate<Integer, Integer> test) {
        int pixels = picture.width() * picture.height();
        return IntStream.range(0, pixels)
                        .filter(i -> test.test(i % picture.width(), i / picture.width()))
                        .count()
                / (double) pixels;
    }
}
