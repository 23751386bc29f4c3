package juicebench.app.preset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static juicebench.app.Fixtures.DISTORTION;
import static juicebench.app.Fixtures.LEAF_SWAY;
import static juicebench.app.Fixtures.LEAVES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import juicebench.app.Fixtures;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.preset.PresetReading;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PresetFileTest {
    private static final String HEAD = "{\"format\": 1, \"scene\": \"leaf-sway\",\n\"values\": {\n";

    private Path folder;
    private Path file;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        assertThat(String.format(Locale.getDefault(), "%.1f", 0.5))
                .as("the tests run under a German locale")
                .isEqualTo("0,5");
        folder = Fixtures.awkwardFolder(temporary);
        file = folder.resolve("Föhn.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsPeopleTypeItEqualsACleanOne(String encoding) throws Exception {
        Document clean = read(HEAD
                        + "\"distortion\": 0.5, \"time_scale\": 5.0, \"trees\": 3, \"light\": \"#aabbcc\", \"view\": \"noise\", \"leaves\": \"a/ö.png\"}}")
                .document();
        Files.write(file, """
                \ufeff// My tree
                { "values": { /* größer */
                    "view": "NOISE", "light": "#AABBCC", "trees": 3.0,
                    "time_scale": 5, "distortion": "0.5", "leaves": "a\\\\ö.png",
                  },
                  "scene": "leaf-sway", "format": 1.0,
                }
                """.replace("\n", "\r\n").getBytes(Charset.forName(encoding)));

        assertThat(Catalogue.readPreset(file)).isEqualTo(new PresetReading(clean, List.of(), List.of()));
        assertThat(clean.get(DISTORTION)).isEqualTo(0.5);
    }

    @Test
    void aMissingKeyTakesItsDefault() throws Exception {
        assertThat(read("{\"scene\": \"leaf-sway\"}").document()).isEqualTo(Document.defaults(LEAF_SWAY));
    }

    @Test
    void aTakesSetupWinsOverThePresetAndLosesToWhatIsSetAfterIt() {
        Take stormy = new Take(
                "stormy", document -> document.with(DISTORTION, 0.3), 0, false, (tick, simulation) -> Input.NONE);
        Document staged = Document.defaults(LEAF_SWAY)
                .with(DISTORTION, 0.1)
                .withTake(stormy)
                .withTakeSetup();

        assertThat(staged.get(DISTORTION)).isEqualTo(0.3);
        assertThat(staged.with(DISTORTION, 0.2).get(DISTORTION)).isEqualTo(0.2);
    }

    @Test
    void anUnknownKeyIsNamedWithTheNearestAndKept() throws Exception {
        PresetReading reading = read(
                HEAD + "\"distorsion\": 0.1000000000000000000001,\n\"octaves\": [null, {\"a\": 1}]}, \"sede\": \"ü\"}");
        PresetFiles.write(reading.document(), file);

        assertThat(reading.errors()).isEmpty();
        assertThat(reading.warnings())
                .containsExactlyInAnyOrder(
                        file + ": line 3: unknown key \"distorsion\" is ignored; did you mean \"distortion\"?",
                        file + ": line 4: unknown key \"octaves\" is ignored; did you mean \"noise.octaves\"?",
                        file + ": line 4: unknown key \"sede\" is ignored; did you mean \"seed\"?");
        assertThat(file)
                .content(UTF_8)
                .contains(
                        "\"distorsion\": 0.1000000000000000000001",
                        "\"octaves\": [null, {\"a\": 1}]",
                        "\"sede\": \"ü\"");
    }

    @Test
    void aBadValueIsSkippedAndKeptUntilItIsEdited() throws Exception {
        PresetReading reading = read(HEAD + "\"trees\": 4,\n\"distortion\": \"lots\"}}");
        assertThat(reading.errors())
                .containsExactly(file + ": line 4: \"distortion\": expected a number from -1 to 1, but found \"lots\"");

        PresetFiles.write(reading.document(), file);
        assertThat(file).content(UTF_8).contains("\"trees\": 4,", "\"distortion\": \"lots\"");
        PresetFiles.write(reading.document().with(DISTORTION, 0.25), file);
        assertThat(file).content(UTF_8).contains("\"distortion\": 0.25,").doesNotContain("lots");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "\"trees\": 2 \"fit\": true}}|line 3: a comma is missing",
                "\"trees\": 2, \"trees\": 3}}|line 3: \"trees\" is there twice",
                "\"distortion\": 0,5}}|decimal point",
                "\"fit\": True}}|True is not JSON",
                "\"leaves\": \"art\\oak.png\"}}|write paths with /",
                "“trees”: 2}}|curly quote",
                "\"view\": “noise”}}|curly quote",
                "\"trees\": 2|ends too soon",
                "\"distortion\": NaN}}|NaN is not a number",
                "}} {}|more after the closing"
            })
    void brokenJsonIsExplainedWithItsLine(String rest, String explanation) {
        assertThatThrownBy(() -> read(HEAD + rest))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": line 3: ")
                .hasMessageContaining(explanation);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "``|is empty",
                "[]|does not start with {",
                "{}|\"scene\" is missing",
                "{\"scene\": \"oak\"}|expected one of noodlebonk",
                "{\"scene\": \"leaf-sway\", \"values\": 3}|within { }",
                "{\"format\": \"new\"}|expected 1"
            })
    void whatIsNoPresetSaysSo(String text, String explanation) {
        assertThatThrownBy(() -> read(text)).hasMessageStartingWith(file + ": ").hasMessageContaining(explanation);
    }

    @Test
    void aLegacyEncodingIsNamedAsTheCause() throws IOException {
        Files.write(file, (HEAD + "\"leaves\": \"Blätter.png\"}}").getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> Catalogue.readPreset(file)).hasMessageContaining("line 3: is not UTF-8");
    }

    @Test
    void aNewerFormatIsRefusedAndLeftUntouched() {
        String newer = "{\"format\": 3, \"scene\": \"from-the-future\"}";

        assertThatThrownBy(() -> read(newer)).hasMessageContaining("format 3 is newer");
        assertThatThrownBy(() -> PresetFiles.write(Document.defaults(LEAF_SWAY), file))
                .hasMessageContaining("left untouched");
        assertThat(file).hasContent(newer);
    }

    @Test
    void sizeAndDepthAreLimitedByName() throws Exception {
        String small = HEAD + "}}";
        assertThat(read(small + " ".repeat(8 * 1024 * 1024 - small.length())).errors())
                .isEmpty();
        assertThatThrownBy(() -> read(small + " ".repeat(8 * 1024 * 1024))).hasMessageContaining("larger than 8 MB");

        assertThat(read(HEAD + "\"x\": " + "[".repeat(30) + "]".repeat(30) + "}}")
                        .warnings())
                .hasSize(1);
        assertThatThrownBy(() -> read(HEAD + "\"x\": " + "[".repeat(31) + "]".repeat(31) + "}}"))
                .hasMessageContaining("nested more than 32 deep");
        assertThatThrownBy(() -> read("{\"a\":".repeat(100_000))).hasMessageContaining("nested more than 32 deep");
    }

    @Test
    void everyValueIsWrittenInAStableOrderWithRelativePaths() throws Exception {
        Document preset =
                Document.defaults(LEAF_SWAY).with(LEAVES, new Art.Own(folder.resolve("art/Blätter \"1\".png")));
        PresetFiles.write(preset, file);

        assertThat(file)
                .content(UTF_8)
                .startsWith("{\n  \"format\": 1,\n  \"scene\": \"leaf-sway\",\n  \"seed\": 1,\n")
                .contains(
                        "\n    \"distortion\": 0.058,\n",
                        "\"offset\": [0, 0],",
                        "\"leaves\": \"art/Blätter \\\"1\\\".png\"",
                        "\"bark\": \"builtin:oak-bark\"")
                .containsSubsequence(LEAF_SWAY.params().stream()
                        .map(param -> "\"" + param.key() + "\":")
                        .toList());
        assertThat(Catalogue.readPreset(file).document()).isEqualTo(preset);
        assertThat(Catalogue.readPreset(Files.createSymbolicLink(folder.resolveSibling("link.json"), file))
                        .document())
                .isEqualTo(preset);
    }

    @Test
    void savingWithArtMakesAFolderThatCanBeMoved() throws Exception {
        PictureParam bark =
                (PictureParam) Document.defaults(LEAF_SWAY).param("bark").orElseThrow();
        Document preset = Document.defaults(LEAF_SWAY)
                .with(LEAVES, new Art.Own(Fixtures.picture(folder.resolve("crown/tree.png"), 0xff00ff00)))
                .with(bark, new Art.Own(Fixtures.picture(folder.resolve("trunk/tree.png"), 0xff804000)));
        PresetFiles.writeWithArt(preset, folder.resolve("out/Oak.json"));
        PresetFiles.writeWithArt(preset, folder.resolve("out/Oak.json"));
        Path moved = Files.move(folder.resolve("out"), folder.resolveSibling("elsewhere"));

        Map<PictureParam, Path> pictures =
                Catalogue.readPreset(moved.resolve("Oak.json")).document().ownPictures();
        assertThat(pictures.get(LEAVES)).startsWith(moved).hasBinaryContent(Fixtures.png(0xff00ff00));
        assertThat(pictures.get(bark)).startsWith(moved).hasBinaryContent(Fixtures.png(0xff804000));
        assertThat(moved.resolve("Oak art").toFile().list()).containsExactlyInAnyOrder("tree.png", "tree 2.png");
    }

    private PresetReading read(String text) throws IOException, BadInputException {
        return Catalogue.readPreset(Files.writeString(file, text));
    }
}
