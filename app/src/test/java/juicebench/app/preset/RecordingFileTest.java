package juicebench.app.preset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.app.Fixtures;
import juicebench.app.store.Home;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.document.Scene;
import juicebench.scenes.document.Take;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.file.Json;
import juicebench.scenes.file.JsonFile;
import juicebench.scenes.param.Vec;
import juicebench.scenes.playback.Trace;
import juicebench.scenes.preset.PresetReading;
import juicebench.scenes.preset.PresetWriter;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingFileTest {
    private static final Scene SHAKE = Catalogue.find("screen-shake").orElseThrow();
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");

    @Property(tries = 50, seed = "3")
    void anyRecordingComesBackAsItWasPlayed(@ForAll long seed) throws BadInputException {
        Random random = new Random(seed);
        Supplier<Set<Input.Key>> keys = () -> Stream.of(Input.Key.values())
                .filter(key -> random.nextInt(6) == 0)
                .collect(Collectors.toSet());
        List<Input> inputs = new ArrayList<>();
        for (int change = random.nextInt(20); change >= 0; change--) {
            inputs.addAll(Collections.nCopies(
                    1 + random.nextInt(5),
                    new Input(keys.get(), keys.get(), new Vec(random.nextGaussian() * 500, random.nextInt(3)))));
        }
        Take leadIn = SHAKE.takes().get(random.nextInt(SHAKE.takes().size()));
        Document preset = Document.defaults(SHAKE).withTake(new Recording(leadIn, random.nextInt(900), inputs).take());

        PresetReading reading = read(text(preset));
        assertThat(reading.remarks()).isEmpty();
        assertThat(reading.document()).isEqualTo(preset);
    }

    @Test
    void aFormat1TakeOpensWholeAndPlaysAsWritten() throws BadInputException, IOException {
        Path file = FORMAT_1.resolve("home/takes/screen-shake.json");
        Document preset = Catalogue.readPreset(file).document();
        Trace trace = Trace.of(preset, Fixtures.builtInArt(), 90, () -> false).orElseThrow();

        assertThat(text(preset)).endsWith(Files.readString(file).replaceFirst("(?s).*(?=\"recording\")", ""));
        assertThat(new TakeStore(
                                new Home(FORMAT_1.resolve("home")),
                                warning -> assertThat(warning).isEmpty())
                        .load(SHAKE))
                .contains(preset.take());
        // The lead-in's hit at tick 0, and the recorded one at 30. Each tick keeps eleven twelfths of the strength.
        assertThat(trace.at("strength", 30)).isCloseTo(60 * Math.pow(11.0 / 12, 30), within(1e-9));
        assertThat(trace.at("strength", 90)).isCloseTo(60 * Math.pow(11.0 / 12, 60), within(1e-9));
        assertThat(trace.at("camera_x", 40)).isZero();
        assertThat(trace.at("camera_x", 60)).isPositive();
    }

    @Test
    void fiveMinutesOfUnceasingInputFitInAPreset() throws BadInputException {
        Set<Input.Key> all = Set.of(Input.Key.values());
        List<Input> inputs = IntStream.range(0, Recording.LIMIT)
                .mapToObj(tick -> new Input(all, all, new Vec(-99_999.99, tick + 0.01)))
                .toList();
        String text = text(
                Document.defaults(SHAKE).withTake(new Recording(SHAKE.takes().get(0), 0, inputs).take()));

        assertThat(text.length()).isLessThan(8_000_000);
        assertThat(read(text).document().take().length()).isEqualTo(Recording.LIMIT);
    }

    @Test
    void linesAsPeopleTypeThemMeanTheSame() throws BadInputException {
        assertThat(recording("{inputs: {'7': ['1,5', 2.0, 'Right, HOVER', ''], ' 5': [0, 0, '', 'action'],}, end: '9'}")
                        .document())
                .isEqualTo(
                        recording("{'end': 9, 'inputs': {'5': [0, 0, '', 'action'], '7': [1.5, 2, 'right hover', '']}}")
                                .document())
                .extracting(preset -> preset.take().length())
                .isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "[1, 2]|expected \"end\" and \"inputs\"",
                "null|expected \"end\" and \"inputs\"",
                "{end: 5, inputs: {}}|at least one tick",
                "{end: 2000000000, inputs: {'0': [0, 0, '', '']}}|up to 5 minutes",
                "{end: 5, inputs: {'5': [0, 0, '', '']}}|a tick before the end, which is 5",
                "{end: 5, inputs: {'-1': [0, 0, '', '']}}|from 0 to 18000",
                "{end: 5, inputs: {'1': [0, 0, '', ''], '01': [0, 0, '', '']}}|tick 1 is given twice",
                "{end: 5, inputs: {'1': [0, 0]}}|expected [x, y,",
                "{end: 5, inputs: {'1': [1e999, 0, '', '']}}|two numbers from",
                "{end: 5, inputs: {'1': [0, 0, 'jump', '']}}|but found \"jump\""
            })
    void aBadRecordingIsNamedAndKeptWhileTheRestLoads(String recording, String advice) throws BadInputException {
        PresetReading reading = recording(recording);

        assertThat(reading.errors())
                .singleElement()
                .asString()
                .startsWith("take.json: line 2: \"recording\": ")
                .contains(advice);
        assertThat(reading.document().take().name()).isEqualTo("pan");
        assertThat(read(text(reading.document())).document()).isEqualTo(reading.document());
        assertThat(text(reading.document())).contains("\"recording\"");
    }

    private static PresetReading recording(String json) throws BadInputException {
        return read("{scene: 'screen-shake',\nrecording: " + json + ", take: 'pan'}");
    }

    private static PresetReading read(String text) throws BadInputException {
        return Catalogue.readPreset(new JsonFile("take.json", text.getBytes(UTF_8)), FORMAT_1);
    }

    private static String text(Document preset) {
        return Json.document(PresetWriter.fields(preset, FORMAT_1));
    }
}
