package juicebench.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.subject.TestGame;
import juicebench.scenes.Catalogue;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.preset.PresetWriter;
import juicebench.scenes.stack.model.Effects;
import juicebench.shaders.Resources;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import juicebench.shaders.sound.SoundClip;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class StackCommandsTest extends CommandTest {
    private static final String TINT =
            "shader_type canvas_item; uniform float amount; void fragment() { COLOR.g = amount; }";
    private static final String FLASH = "{\"id\": \"white\", \"type\": \"flash\", \"on\": \"hit\"}";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "values: {duration: 'long'}|effect \"white\": \"duration\": expected a number",
                "delay: -1|effect \"white\": \"delay\": expected a number from 0",
                "clock: 'wall'|effect \"white\": \"clock\": expected one of game, real",
                "values: {solid: {from: 0, to: 7}}|effect \"white\": \"solid\": \"to\": expected a number",
                "values: {solid: {ease: 'quack'}}|effect \"white\": \"solid\": \"ease\": expected one of linear",
                "values: [1]|effect \"white\": \"values\": expected keys and values"
            })
    void aBadValueNamesItsLineItsEffectAndItsKey(String field, String message) throws IOException {
        assertThat(refuse("check", stack("'ring',\n{id: 'white', type: 'flash', " + field + "}")))
                .contains("line 3: " + message);
    }

    @Test
    void anUnknownTypeAndAnUnknownKeyAreKeptOnSaving() throws IOException {
        String later = "{id: 'dust', type: 'sparkles', on: 'hit', values: {amount: [1, {a: 2}]}}";
        Result saved =
                run("save", stack(later + ", {type: 'flash', values: {colour: 'red'}}"), "--out", at("saved.json"));
        JsonNode effects =
                new JsonMapper().readTree(folder.resolve("saved.json").toFile()).get("effects");

        assertThat(saved.status()).isZero();
        assertThat(saved.err())
                .contains("effect \"dust\": \"type\": there is no \"sparkles\"", "did you mean \"color\"");
        assertThat(effects.get(0))
                .hasToString(
                        "{\"id\":\"dust\",\"type\":\"sparkles\",\"on\":\"hit\",\"values\":{\"amount\":[1,{\"a\":2}]}}");
        assertThat(effects.at("/1/values/colour").asString()).isEqualTo("red");
    }

    @Test
    void anEventWithAnUnknownKeyPlaysAndOneThatIsMisspeltSaysSo() throws IOException {
        String file = write(
                "stack.json",
                "{format: 2, scene: 'stack', effects: [" + FLASH
                        + "], events: [{time: 0, name: 'hit', note: 'mine'},\n{time: 1, name: 'Hit.'}]}");
        Result saved = run("save", file, "--out", at("saved.json"));

        assertThat(saved.status()).isZero();
        assertThat(saved.err())
                .contains(
                        "event 1: \"note\": this key is unknown",
                        "line 2: event 2: no effect waits for \"Hit.\"; did you mean \"hit\"?");
        assertThat(folder.resolve("saved.json")).content().contains("\"direction\": [1, 0], \"note\": \"mine\"}");
    }

    @Test
    void aMissingShaderOrSoundMutesOnlyItsOwnEffectAndKeepsItsValues() throws IOException {
        Bitmap whole = render(stack(FLASH));
        String file = stack(
                "{type: 'shader', file: 'gone.gdshader', values: {amount: 0.5}}, {type: 'sound', file: 'gone.ogg'}, "
                        + FLASH);
        Result result = run("render", file, "--time", "0.5", "--out", at("frame.png"));
        run("save", file, "--out", at("saved.json"));

        assertThat(result.status()).isZero();
        assertThat(result.err().lines())
                .hasSize(2)
                .allMatch(line -> line.matches("warning: .*effect \"s\\w+\": .*gone.*, so it is muted"));
        assertThat(PictureFiles.read(folder.resolve("frame.png")).pixels())
                .isEqualTo(whole.pixels())
                .isNotEqualTo(render(stack("")).pixels());
        assertThat(folder.resolve("saved.json"))
                .content()
                .contains("\"gone.gdshader\"", "\"amount\": 0.5", "\"gone.ogg\"");
    }

    @Test
    void aFaultInAShaderNamesTheEffectAndTheLine() throws IOException {
        write("bad.gdshader", "shader_type canvas_item;\nvoid fragment() { COLOR = nothing; }");

        assertThat(refuse("check", stack("{id: 'mine', type: 'shader', file: 'bad.gdshader'}")))
                .contains("effect \"mine\"", "line 2", "nothing");
    }

    @Test
    void setReachesAnEffectsValueAndAnimatesOne() throws IOException {
        write("tint.gdshader", TINT);
        String file = stack(FLASH + ", {id: 'tint', type: 'shader', file: 'tint.gdshader', on: 'hit'}");
        List<String> rows = succeed(
                        "trace",
                        file,
                        "--seconds",
                        "1",
                        "--set",
                        "white.duration=0.6",
                        "--set",
                        "tint.amount.to=0.8",
                        "--set",
                        "tint.amount.ease=quad_in")
                .lines()
                .toList();
        List<String> names = List.of(rows.get(0).split(","));
        List<String> halfWay = List.of(rows.get(27 + 15).split(","));

        assertThat(halfWay.get(names.indexOf("white.effect"))).isEqualTo("1");
        assertThat(Double.parseDouble(halfWay.get(names.indexOf("tint.amount"))))
                .isCloseTo(0.8 / 4, within(1e-6));
    }

    @Test
    void aShaderAloneIsAnimatedWithItsCodeUntouched() throws IOException {
        String shader = write("tint.gdshader", TINT);

        assertThat(render(shader, "--set", "amount={from: 0, to: 1, duration: 2}")
                        .pixels())
                .isEqualTo(render(shader, "--set", "amount=0.25").pixels())
                .isNotEqualTo(render(shader).pixels());
    }

    /** The knock-back takes the block 6 px to the right, and the camera's kick is no part of a sheet. */
    @Test
    void aSheetBakesOneEventAtTheArtsOwnSize() throws IOException {
        Path block = Files.write(
                folder.resolve("block.png"), PictureFiles.encodePng(Bitmap.of(10, 12, (x, y) -> 0xffff0000)));
        String file = stack(
                "{type: 'knockback', on: 'shove', values: {distance: 6, out: 0.1, back: 0.2}}, {type: 'kick', on: 'shove', values: {back: 2}}, "
                        + FLASH);

        assertThat(run(
                                "export",
                                file,
                                "--texture",
                                block.toString(),
                                "--format",
                                "frames",
                                "--event",
                                "shove",
                                "--transparent",
                                "--out",
                                at("frames"))
                        .status())
                .isZero();

        try (Stream<Path> files = Files.list(folder.resolve("frames"))) {
            List<Bitmap> frames = files.filter(each -> each.toString().endsWith(".png"))
                    .sorted()
                    .map(each -> Uncheck.apply(PictureFiles::read, each))
                    .toList();
            assertThat(frames).hasSizeBetween(9, 10).allSatisfy(frame -> {
                assertThat(List.of(frame.width(), frame.height())).containsExactly(16, 12);
                assertThat(IntStream.range(0, 16).filter(x -> frame.pixel(x, 5) == 0xffff0000))
                        .hasSize(10);
            });
        }
        assertThat(refuse("export", file, "--format", "gif", "--event", "jump", "--out", at("a.gif")))
                .contains("no event \"jump\"", "shove");
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 256})
    void everyFactoryStackKeepsTheUsersSubjectAndMovesItInProportion(int side) throws IOException {
        String block = Files.write(
                        folder.resolve("block.png"),
                        PictureFiles.encodePng(Bitmap.of(side, side, (x, y) -> 0xffff0000)))
                .toString();
        for (String preset : Catalogue.find("stack").orElseThrow().presets()) {
            List<String[]> rows = succeed("trace", "stack", "--preset", preset, "--texture", block, "--seconds", "3")
                    .lines()
                    .map(row -> row.split(",", -1))
                    .toList();
            int column = List.of(rows.get(0)).indexOf("offset_x");
            double furthest = rows.stream()
                    .skip(1)
                    .mapToDouble(row -> Math.abs(Double.parseDouble(row[column])))
                    .max()
                    .orElseThrow();

            assertThat(furthest / side).as(preset).isBetween(preset.endsWith("hit") ? 0.08 : 0, 0.8);
        }
    }

    @Test
    void savingWithArtTakesTheShadersAndSoundsAlong() throws IOException {
        write("own/tint.gdshader", TINT);
        Files.write(
                folder.resolve("own/bang.wav"),
                SoundClip.of(new double[] {0, 0.5, 0}, 8000).file());
        String file = stack(
                "{type: 'shader', file: 'own/tint.gdshader', values: {amount: 1}}, {type: 'sound', file: 'own/bang.wav'}");
        Bitmap before = render(file);

        succeed("save", file, "--with-art", "--out", at("share/Hit.json"));
        Files.move(folder.resolve("own"), folder.resolve("away"));

        assertThat(render(at("share/Hit.json")).pixels()).isEqualTo(before.pixels());
        assertThat(contentsOf("share")).containsKeys("Hit art/tint.gdshader", "Hit art/bang.wav");
    }

    @Test
    void aSpriteOfASceneIsASubjectAndIsSavedByItsNode() throws IOException {
        TestGame.copyTo(folder.resolve("game"));
        String[] ofScene = {stack(FLASH), "--texture", at("game/moving.tscn"), "--node", "Falling"};
        succeed(ArrayUtils.insert(0, ofScene, "save", "--out", at("saved.json")));

        assertThat(folder.resolve("saved.json")).content().contains("\"game/moving.tscn\"", "\"node\": \"Falling\"");
        assertThat(render(at("saved.json")).pixels())
                .isEqualTo(render(ofScene[0], "--texture", at("game/walk.tres"), "--animation", "fall")
                        .pixels());
        assertThat(refuse("params", at("game/sheet.png"), "--node", "Body")).contains("sheet.png", "no sprite node");
    }

    @Test
    void moreEffectsThanTheLimitAreRefused() throws IOException {
        assertThat(refuse("check", stack("'flash',".repeat(65)))).contains("up to 64 effects");
    }

    @Property(tries = 300, seed = "1")
    void aDamagedStackIsReadOrRefusedInPlainWords(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> others = List.of("null", "[]", "{}", "-1", "\"\"", "true", "{\"to\": []}", "1e99", "[[1]]");
        String text = Pattern.compile("(?<=: )(\"[^\"]*\"|[-\\d.]+|\\[[^\\[\\]{}]*])")
                .matcher(Resources.text(getClass(), "/format-2/stack.json"))
                .replaceAll(found -> found.start() > 60 && random.nextInt(40) == 0
                        ? others.get(random.nextInt(others.size()))
                        : found.group());

        PresetReading reading = Failable.get(() -> Catalogue.readPreset(
                new JsonFile("a.json", text.getBytes(UTF_8)), Path.of("src/test/resources/format-2")));

        assertThat(reading.remarks())
                .allSatisfy(message ->
                        assertThat(message).startsWith("a.json: line ").doesNotContain("Exception"));
        assertThat(reading.document().arrangement().slots()).hasSameSizeAs(Effects.ALL);
        assertThat(PresetWriter.valuesText(reading.document())).contains("\"effects\"");
    }

    /** Its hit comes three ticks before the moment that is rendered. */
    private String stack(String effects) throws IOException {
        return write(
                "stack.json",
                "{format: 2, scene: 'stack', events: [{time: 0.45, name: 'hit'}],\neffects: [" + effects + "]}");
    }
}
