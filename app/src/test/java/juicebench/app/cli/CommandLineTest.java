package juicebench.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.scenes.file.Json;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CommandLineTest extends CommandTest {
    @Test
    void listsIdsAndTitles() {
        assertThat(succeed("list").lines())
                .containsExactly(
                        "noodlebonk     Noodlebonk",
                        "leaf-sway      Leaf sway",
                        "flying-leaves  Flying leaves",
                        "squirmer       Squirmer",
                        "screen-shake   Screen shake",
                        "rigid-player   Rigid player",
                        "stack          Stack",
                        "particles      Particles");
    }

    @Test
    void helpHasExamplesAndVersionWorks() {
        assertThat(succeed("--version")).matches("juicebench \\d+\\.\\d+\\.\\d+\\s*");
        for (String command : List.of("list", "params", "render", "trace", "save", "check", "export")) {
            assertThat(succeed(command, "--help")).contains("Examples:", "  juicebench " + command);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "noodlebonk|fade.to_wiggle=0.1 fade.to_rest=0.2 eyes.happy_chance=0.125 eyes.surprised_chance=0.3333333333333333 outline.mode=classic",
                "leaf-sway|distortion=0.058 time_scale=0.2 offset=0,0 auto_centre=true noise.octaves=6 noise.period=64 trees=1",
                "flying-leaves|amount=4 gravity=0,0 spread=20 spin=720 angle=720 spin_random=1 angle_random=1 gust.strength=0 flutter.size=0 use_ramp=false",
                "squirmer|mode=follow momentum=0.75 momentum_from=move start_phase=1",
                "rigid-player|controller=rigid gravity_scale=4 kinematic.workaround=none step.ride_platforms=true",
                "screen-shake|mode=noise random.strength=30 noise.strength=60 noise.speed=30 noise.period=2 noise.octaves=3 noise.loop=0 decay=5 game_size=1920,1080 intensity=1"
            })
    void aBareSceneIdHasThePublishedValues(String id, String published) {
        String params = "\n" + succeed("params", id);
        assertThat(published.split(" ", -1))
                .allSatisfy(value -> assertThat(params).contains("\n" + value.replace("=", " = ") + " "));
    }

    @Test
    void paramsAsJson() {
        List<?> params = (List<?>) Json.parse(succeed("params", "screen-shake", "--json", "--set", "decay=2,5"))
                .orElseThrow();
        assertThat(params.stream().map(Json::oneLine))
                .anyMatch(
                        entry -> entry.startsWith(
                                "{\"key\": \"decay\", \"type\": \"scalar\", \"value\": 2.5, \"default\": 5, \"min\": 0, \"max\": 59, \"unit\": \"1/s\", \"help\": \"How"));
    }

    @Test
    void traceStartsAtTickOneWithGodotsEnvelope() {
        List<String> rows =
                succeed("trace", "screen-shake", "--seconds", "0.5").lines().toList();

        assertThat(rows).hasSize(31);
        assertThat(rows.get(0)).startsWith("tick,offset_x,offset_y,strength");
        assertThat(rows.get(1)).startsWith("1,");
        assertThat(Double.parseDouble(rows.get(30).split(",", -1)[3])).isCloseTo(60 * 0.073509, within(1e-3));
        assertThat(succeed("trace", "screen-shake", "--seconds", "0.5", "--seed", "2")
                        .lines()
                        .toList())
                .isNotEqualTo(rows);
    }

    @Test
    void laterWins() {
        succeed(
                "save",
                "screen-shake",
                "--preset",
                "handheld",
                "--set",
                "noise.speed=3",
                "--set",
                "noise.speed=4",
                "--seed",
                "9",
                "--out",
                at("home/presets/screen-shake/Mine.json"));

        assertThat(succeed("params", "screen-shake", "--preset", "Mine", "--set", "roll=2"))
                .contains("noise.strength = 8 ", "noise.speed = 4 ", "roll = 2 ");
        assertThat(folder.resolve("home/presets/screen-shake/Mine.json"))
                .content(UTF_8)
                .contains("\"seed\": 9", "\"take\": \"hold\"");
    }

    @Test
    void aSavedPresetRendersTheSameFrameAsItsFlags() throws IOException {
        String leaves = "leaves=" + Fixtures.picture(folder.resolve("Krone ä.png"), 0xff12ab34);
        String curve = "scale_curve=[[0, 3, 0, 0], [1, 0, -1, 0]]";
        succeed(
                "render",
                "flying-leaves",
                "--set",
                leaves,
                "--set",
                curve,
                "--seed",
                "5",
                "--time",
                "1.5",
                "--out",
                at("flags.png"));
        succeed(
                "save",
                "flying-leaves",
                "--set",
                leaves,
                "--set",
                curve,
                "--seed",
                "5",
                "--with-art",
                "--out",
                at("share/Baum.json"));
        Files.delete(folder.resolve("Krone ä.png"));
        succeed("render", at("share/Baum.json"), "--time", "1.504", "--scale", "2", "--out", at("preset.png"));

        Bitmap byFlags = PictureFiles.read(folder.resolve("flags.png"));
        assertThat(List.of(byFlags.width(), byFlags.height(), byFlags.pixel(100, 110)))
                .containsExactly(480, 270, 0xff12ab34);
        assertThat(PictureFiles.read(folder.resolve("preset.png")).pixels())
                .isEqualTo(byFlags.enlarged(2).pixels());
    }

    @Test
    void aPaletteComesBeforeSetAndABadOneWritesNothing() throws IOException {
        Files.writeString(folder.resolve("six.hex"), "112233\n".repeat(6));
        assertThat(succeed("params", "noodlebonk", "--set", "palette.primary_2=#abcdef", "--palette", at("six.hex")))
                .contains("palette.primary_1 = #112233 ", "palette.primary_2 = #abcdef ");

        Files.writeString(folder.resolve("bad.gpl"), "GIMP Palette\n1 2 300\n");
        Result result = run("save", "noodlebonk", "--palette", at("bad.gpl"), "--out", at("a.json"));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("bad.gpl: line 2: expected red, green and blue");
        assertThat(folder.resolve("a.json")).doesNotExist();
    }

    @Test
    void pngsHaveStraightAlpha() throws IOException {
        succeed(
                "render",
                "leaf-sway",
                "--set",
                "backdrop=" + Fixtures.picture(folder.resolve("veil.png"), 0x80ff0000),
                "--out",
                at("a.png"));
        assertThat(PictureFiles.read(folder.resolve("a.png")).pixel(0, 0)).isEqualTo(0x80ff0000);
    }

    @Test
    void checkGivesALineForEachFileAndGoesOnPastABrokenOne() throws IOException {
        Files.writeString(
                folder.resolve("broken.json"),
                "{\"scene\": \"leaf-sway\",\n\"values\": {\"trees\": 0, \"bark\": \"gone.png\"}}");
        Files.writeString(folder.resolve("typo.json"), "{\"scene\": \"leaf-sway\", \"values\": {\"tres\": 2}}");
        Result result = run("check", at("broken.json"), at("absent.json"), at("typo.json"));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("error " + at("broken.json")
                                        + ": line 2: \"trees\": expected a whole number from 1 to 1000")
                                .contains("gone.png does not exist"),
                        line -> assertThat(line).isEqualTo("error " + at("absent.json") + ": does not exist"),
                        line -> assertThat(line).isEqualTo("ok " + at("typo.json")));
        assertThat(result.err()).startsWith("warning: ").contains("did you mean \"trees\"?");
        assertThat(run("render", at("broken.json"), "--out", at("a.png")).status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "params leaf-swey|did you mean \"leaf-sway\"?",
                "rendr|did you mean \"render\"?",
                "rendr leaf-sway --out a.png|did you mean \"render\"?",
                "params leaf-sway --set distorsion=1|did you mean \"distortion\"?",
                "params leaf-sway --set trees|expected KEY=VALUE",
                "params leaf-sway --set trees=1001|from 1 to 1000",
                "params leaf-sway --preset Nope|expected one of Breeze",
                "params screen-shake --take nope|expected one of impacts",
                "params leaf-sway --seed x|a whole number",
                "params leaf-sway --set leaves=@/no.png|no.png does not exist",
                "params leaf-sway --set leaves=@|is a folder",
                "params flying-leaves --set scale_curve=[[0,1|left slope",
                "trace leaf-sway --seconds -1|from 0 to 86400",
                "trace leaf-sway|--seconds",
                "render leaf-sway --out @/a.png --scale 0|from 1 to 17",
                "render leaf-sway --out @/a.png --time NaN|--time: expected a number",
                "render leaf-sway --out @/a.jpg|ends in .png",
                "render leaf-sway --out @|is a folder",
                "--seed 2|need a TARGET",
                "render leaf-sway --versus leaf-swya --out @/a.png|did you mean \"leaf-sway\"",
                "render leaf-sway --versus leaf-sway --scale 9 --out @/a.png|from 1 to 8",
                "--seed 2 list|the command comes first"
            })
    void badInputGetsStatus2AndAdvice(String command, String advice) {
        Result result = run(Stream.of(command.split(" ", -1))
                .map(word -> word.replace("@", folder.toString()))
                .toArray(String[]::new));

        assertThat(result.err()).startsWith("error: ").contains(advice).doesNotContain("Exception", "\tat ");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void versusPutsEachTargetsOwnRenderSideBySideAndTheFlagsApplyToTheFirst() throws IOException {
        succeed("save", "leaf-sway", "--preset", "Gale", "--seed", "4", "--out", at("gale.json"));
        Bitmap left = render("leaf-sway", "--set", "trees=3", "--seed", "2");
        for (String other : List.of(at("gale.json"), "screen-shake")) {
            Bitmap right = render(other);
            assertThat(render("leaf-sway", "--set", "trees=3", "--seed", "2", "--versus", other)
                            .pixels())
                    .isEqualTo(Bitmap.of(
                                    left.width() + right.width(),
                                    right.height(),
                                    (x, y) -> x >= left.width()
                                            ? right.pixel(x - left.width(), y)
                                            : y < left.height() ? left.pixel(x, y) : 0)
                            .pixels());
        }
    }

    @Test
    void aPresetsRecordingPlaysUnlessAnotherTakeIsNamed() {
        String file = "src/test/resources/format-1/home/takes/screen-shake.json";
        String demonstration = succeed("trace", "screen-shake", "--seconds", "1");
        succeed("save", file, "--seed", "1", "--out", at("copy.json"));

        assertThat(succeed("trace", at("copy.json"), "--seconds", "1"))
                .contains("\n31,")
                .isNotEqualTo(demonstration)
                .startsWith(demonstration.substring(0, demonstration.indexOf("\n31,")))
                .isEqualTo(succeed("trace", file, "--take", "recorded", "--seconds", "1"));
        assertThat(succeed("trace", file, "--take", "impacts", "--seconds", "1"))
                .isEqualTo(demonstration);
    }

    @Test
    void aFileThatCannotBeWrittenGetsStatus1() throws IOException {
        Files.writeString(folder.resolve("file"), "");
        Result result = run("save", "leaf-sway", "--out", at("file/a.json"));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("a.json could not be written");
    }

    @Test
    void renderingNeverOverwritesTheArtItReads() throws IOException {
        Path art = Fixtures.picture(folder.resolve("tree.png"), -1);

        assertThat(run("render", "leaf-sway", "--set", "leaves=" + art, "--out", art.toString())
                        .status())
                .isEqualTo(2);
        assertThat(art).hasBinaryContent(Fixtures.png(-1));
    }

    @Test
    void benchPrintsItsMediansAndSavesWhatItDrew() throws IOException {
        JsonNode results =
                new JsonMapper().readTree(succeed("bench", "--json", "--seconds", "0.01", "--shots", at("shots")));

        assertThat(List.of("trees_1000", "leaves_100000", "particles_100000", "chain_10000"))
                .allMatch(key -> results.get(key).asDouble() > 0);
        assertThat(shareDrawnOn("trees_1000")).isBetween(0.9, 1.0);
        assertThat(shareDrawnOn("leaves_100000")).isBetween(0.5, 0.75);
        assertThat(shareDrawnOn("particles_100000")).isBetween(0.3, 0.75);
        assertThat(shareDrawnOn("chain_10000")).isBetween(0.03, 0.15);
        assertThat(refuse("bench", "--seconds", "0")).contains("--seconds");
    }

    private double shareDrawnOn(String workload) throws IOException {
        Bitmap picture = PictureFiles.read(folder.resolve("shots/" + workload + ".png"));
        assertThat(List.of(picture.width(), picture.height())).containsExactly(1280, 720);
        return IntStream.range(0, 1280 * 720)
                        .filter(i -> ((picture.pixels().get(i) >> 8) & 0xff) > 0x60)
                        .count()
                / (1280.0 * 720);
    }

    @Test
    void aWordTooManyIsNamed() {
        assertThat(refuse("bench", "leaf-sway")).contains("bench has no use for \"leaf-sway\"", "bench --help");
        assertThat(refuse("params", "leaf-sway", "--preset", "My", "tree")).contains("\"tree\"", "needs quotes");
        assertThat(refuse("params", "leaf-sway", "--sett")).contains("--sett").doesNotContain("quotes");
    }
}
