package juicebench.app.preset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import juicebench.app.engine.StillRenderer;
import juicebench.app.flash.DocumentMeter;
import juicebench.app.flash.meter.FlashReport;
import juicebench.app.store.Home;
import juicebench.app.store.Settings;
import juicebench.scenes.Catalogue;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.preset.PresetWriter;
import juicebench.shaders.Resources;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShippedPresetsTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");

    @ParameterizedTest
    @MethodSource("juicebench.scenes.Catalogue#ids")
    void factoryPresetsLoadCleanlyAndLookDifferent(String id) {
        Scene scene = Catalogue.find(id).orElseThrow();
        Assets assets = new Assets(file -> Optional.empty());
        List<PresetReading> readings = scene.presets().stream()
                .map(name -> new PresetRef.Factory(scene, name).read())
                .toList();

        assertThat(readings)
                .hasSizeGreaterThanOrEqualTo(4)
                .allSatisfy(reading -> assertThat(reading.remarks()).isEmpty());
        assertThat(readings.stream()
                        .map(reading -> Failable.get(() -> StillRenderer.renderOne(
                                        reading.document(), firstEvent(reading.document()) + 14, assets))
                                .pixels()))
                .doesNotHaveDuplicates();
        assertThat(new PresetRef.Factory(scene, "Original").read().document()).isEqualTo(Document.defaults(scene));
    }

    @ParameterizedTest
    @MethodSource("juicebench.scenes.Catalogue#ids")
    void aDemonstrationIsTheSameWhicheverCameBeforeAndTheFirstOverrulesNoValue(String id) {
        Scene scene = Catalogue.find(id).orElseThrow();
        Document defaults = Document.defaults(scene);
        assertThat(Document.defaults(scene).withTakeSetup()).isEqualTo(Document.defaults(scene));
        for (Take before : scene.takes()) {
            for (Take after : scene.takes()) {
                assertThat(defaults.demonstrating(before).demonstrating(after))
                        .isEqualTo(defaults.withTake(after).withTakeSetup());
            }
        }
    }

    // The scenes that flash or shake the whole screen, over their hits. scripts/check-flashes plays every preset in
    // full.
    @ParameterizedTest
    @CsvSource({
        "stack, Original, 0, 260", "stack, Light hit, 25, 95", "stack, Heavy hit, 25, 95", "stack, Death, 25, 110",
        "squirmer, Boss fight, 3140, 3240", "screen-shake, Harsh, 0, 45", "screen-shake, Heavy thud, 0, 50",
                "screen-shake, Rising panic, 0, 75"
    })
    void theMostViolentPresetsStayWithinTheFlashThresholds(String id, String preset, int from, int to)
            throws BadInputException {
        Document document = new PresetRef.Factory(Catalogue.find(id).orElseThrow(), preset)
                .read()
                .document();
        try (DocumentMeter meter = new DocumentMeter(new Assets(file -> Optional.empty()), OptionalDouble.empty())) {
            FlashReport report = meter.measure(document, from, to, share -> {});
            assertThat(report.stretches()).isEmpty();
            assertThat(report.worst()).isPresent();
        }
    }

    // These files hold every key that format 1 was released with, so a key that is renamed or dropped fails here.
    @ParameterizedTest
    @ValueSource(
            strings = {
                "noodlebonk",
                "leaf-sway",
                "flying-leaves",
                "squirmer",
                "screen-shake",
                "rigid-player",
                "particles"
            })
    void aFormat1PresetOpensWhole(String id) throws BadInputException {
        Path file = FORMAT_1.resolve(id + ".json");
        PresetReading reading = Catalogue.readPreset(file);
        String rewritten = Json.document(PresetWriter.fields(reading.document(), FORMAT_1));

        assertThat(reading.remarks()).isEmpty();
        assertThat(rewritten.replace(",\n", "\n").lines())
                .containsAll(Resources.text(getClass(), "/format-1/" + id + ".json")
                        .replace(",\n", "\n")
                        .lines()
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"stack", "animated"})
    void aFormat2PresetOpensWhole(String name) throws BadInputException, IOException {
        Path file = FORMAT_1.resolveSibling("format-2").resolve(name + ".json");
        PresetReading reading = Catalogue.readPreset(file);

        assertThat(reading.remarks()).isEmpty();
        assertThat(Json.document(PresetWriter.fields(reading.document(), file.getParent()))
                        .replace(",\n", "\n")
                        .lines())
                .containsSubsequence(
                        Files.readString(file).replace(",\n", "\n").lines().toList());
    }

    @Test
    void aFormat1DraftAndSettingsOpenWhole() {
        Home home = new Home(FORMAT_1.resolve("home"));
        Scene shake = Catalogue.find("screen-shake").orElseThrow();
        List<String> warnings = new ArrayList<>();
        Draft draft = new DraftStore(home, warnings::add).load(shake);
        Settings settings = new Settings(home, warnings::add);

        assertThat(warnings).isEmpty();
        assertThat(draft.source().name()).isEqualTo("Handheld");
        assertThat(draft.current())
                .isEqualTo(draft.saved()
                        .with(
                                (ScalarParam)
                                        Document.defaults(shake).param("decay").orElseThrow(),
                                1.5));
        assertThat(List.<Object>of(
                        settings.text("theme", ""), settings.flag("anchors", true), settings.number("width", 0)))
                .containsExactly("light", false, 1200.0);
    }

    @Property(tries = 400, seed = "1")
    void aDamagedPresetIsReadOrRefusedInPlainWords(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(Resources.text(getClass(), "/format-1/flying-leaves.json"));
        int from = random.nextInt(text.length());
        text.replace(
                from,
                from + random.nextInt(12),
                List.of("", "\"", "}", "[", ",", "null", "-", "\\", "1e999999999", "/", "\0")
                        .get(random.nextInt(11)));
        List<String> messages;
        try {
            messages = Catalogue.readPreset(
                            new JsonFile("a.json", text.toString().getBytes(UTF_8)), Path.of(""))
                    .remarks();
        } catch (BadInputException e) {
            messages = List.of(e.getMessage());
        }
        assertThat(messages)
                .allSatisfy(message -> assertThat(message)
                        .startsWith("a.json: ")
                        .doesNotContain("Feature", "Source:", "jackson", "Exception"));
    }

    private static int firstEvent(Document document) {
        return document.arrangement().events().stream()
                .mapToInt(Arrangement.Event::tick)
                .min()
                .orElse(0);
    }
}
