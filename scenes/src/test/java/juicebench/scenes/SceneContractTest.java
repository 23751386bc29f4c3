package juicebench.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.ability.HasEffects;
import juicebench.scenes.ability.HasEmitters;
import juicebench.scenes.ability.HasGodotExport;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Trace;
import juicebench.scenes.preset.PresetFormat;
import juicebench.scenes.usershader.StageParams;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds, beyond {@link DocumentContractTest}, for a scene that is all ours: each scene in the catalogue, the manual's example, and a user's shader. Its factory presets are tested with the preset reader. */
@ParameterizedClass
@MethodSource("documents")
class SceneContractTest {
    private static final int TICK = 131;
    private static final int LATER_TICK = 3 * TICK;

    private final SceneFixture fixture = new SceneFixture();
    private final Map<List<Object>, List<Object>> unchanged = new HashMap<>();
    private final Scene scene;
    private final Document defaults;

    SceneContractTest(Document defaults) {
        this.defaults = defaults;
        scene = defaults.scene();
    }

    static Stream<Named<Document>> documents() throws IOException, ReflectiveOperationException, BadInputException {
        Scene own = Catalogue.open(Path.of("src/test/resources/every-uniform.gdshader"));
        // Over a scene, which is all that its seed decides.
        Document shader = PresetFormat.of(own)
                .factory(own.presets().get(0))
                .document()
                .with(StageParams.SCENE, "flying-leaves")
                .with(StageParams.BACKDROP, Art.NONE);
        return Stream.concat(
                        Stream.concat(
                                        Catalogue.SCENES.stream(),
                                        Stream.of(ManualExample.compile(
                                                "adding-a-scene.md",
                                                "juicebench.scenes.demo.bounce.BounceScene",
                                                Scene.class)))
                                .map(scene -> Document.defaults(scene).withTakeSetup()),
                        Stream.of(shader))
                .map(document -> Named.of(document.scene().id(), document));
    }

    @AfterEach
    void close() {
        assertThat(glGetError()).isZero();
        fixture.close();
    }

    @Test
    void interleavedRunsEqualSoloRunsAndDrawingChangesNothing() {
        Document other = defaults.withSeed(2);
        // A stack has no chance before its first event.
        int start = defaults.arrangement().events().stream()
                .mapToInt(Arrangement.Event::tick)
                .min()
                .orElse(0);
        List<Object> firstAlone = fixture.state(fixture.at(defaults, start + 12));
        List<Object> secondAlone = fixture.state(fixture.at(other, start + 12));

        Playhead first = fixture.at(defaults, start);
        Playhead second = fixture.at(other, start);
        for (int i = 0; i < 12; i++) {
            first.step();
            second.step();
            fixture.draw(i % 6 == 0 ? second : first);
        }

        assertThat(fixture.state(first)).isEqualTo(firstAlone).isNotEqualTo(secondAlone);
        assertThat(fixture.state(second)).isEqualTo(secondAlone);
    }

    @Test
    void everyParameterChangesSomethingWhereItApplies() {
        List<Document> modes = new ArrayList<>(List.of(defaults));
        defaults.params().forEach(param -> modes.addAll(others(defaults, param)));
        defaults.differences(Values.NONE).forEach(param -> modes.add(defaults.taking(List.of(param), Values.NONE)));
        // Some show only together with another: a scale's randomness needs a scale other than 1.
        // Others need a take that gets somewhere, such as a late phase of a fight.
        // The values of every kind of effect, and not just of this stack's, are tried in EffectContractTest.
        List<String> idle = (scene instanceof HasEffects ? scene.params() : defaults.params())
                .stream()
                        // Godot decides what each property of an emitter does, in EmittersInGodotTest.
                        .filter(param -> !(scene instanceof HasEmitters emitters
                                && emitters.isOfEmitter(param.info(), defaults)))
                        .filter(param -> others(defaults, param).stream()
                                .allMatch(other -> lengthOf(other) == lengthOf(defaults)))
                        .filter(param -> !matters(param, defaults, TICK))
                        .filter(param -> takes().stream().noneMatch(document -> matters(param, document, LATER_TICK)))
                        .filter(param -> modes.stream().noneMatch(mode -> matters(param, mode, TICK)))
                        .filter(param -> takes().stream()
                                .noneMatch(document ->
                                        matters(param, document, document.take().length())))
                        .filter(param -> !changesTheExport(param))
                        .map(Param::key)
                        .toList();
        assertThat(idle).isEmpty();
    }

    @Test
    void aDisabledRowReallyHasNoEffect() {
        List<Document> modes = new ArrayList<>(List.of(defaults));
        defaults.params().stream()
                .filter(param -> param instanceof ToggleParam || param instanceof ChoiceParam)
                .forEach(param -> modes.addAll(others(defaults, param)));
        for (Param<?> param : defaults.params()) {
            modes.stream()
                    .filter(mode -> !scene.applies(param.info(), mode))
                    .findFirst()
                    .ifPresent(mode -> assertThat(
                                    fixture.draw(others(mode, param).get(0), TICK)
                                            .pixels())
                            .as(param.key())
                            .isEqualTo(fixture.draw(mode, TICK).pixels()));
        }
    }

    @Test
    void itsOpeningPlotsMoveAndStayWithinTheirEnvelopes() {
        Trace trace = Trace.of(defaults, new Assets(file -> Optional.empty()), LATER_TICK, () -> false)
                .orElseThrow();
        assertThat(scene.plots()).isNotEmpty().allSatisfy(plot -> {
            assertThat(IntStream.rangeClosed(0, LATER_TICK)
                            .mapToDouble(tick -> trace.at(plot.probe(), tick))
                            .distinct())
                    .hasSizeGreaterThan(2);
            plot.envelope()
                    .ifPresent(envelope -> assertThat(IntStream.rangeClosed(0, LATER_TICK))
                            .allMatch(tick -> Math.abs(trace.at(plot.probe(), tick)) <= trace.at(envelope, tick)));
        });
    }

    @Test
    void everyViewFillsItsFrame() {
        ChoiceParam view = view();
        for (String option : view.options()) {
            fixture.draw(defaults, 0);
            Bitmap frame = fixture.draw(defaults.with(view, option), TICK);
            assertThat(SceneFixture.count(frame, (x, y) -> frame.pixel(x, y) >>> 24 != 0xff))
                    .as(option)
                    .isZero();
        }
    }

    @Test
    void parametersAreWellDeclared() throws BadValueException {
        assertThat(defaults.params())
                .extracting(Param::key)
                .doesNotHaveDuplicates()
                .anyMatch(key -> key.endsWith("backdrop"))
                .allMatch(key -> key.matches("[a-z_.0-9]+"));
        for (Param<?> param : defaults.params()) {
            assertThat(param.info().help()).as(param.key()).endsWith(".");
            assertThat(param.read(Values.NONE.write(param, Path.of("")), Path.of("")))
                    .isEqualTo(param.initial());
        }
    }

    /** Run with -Dgolden.update=true to accept a deliberate change of look, then look at the picture. */
    @Test
    void matchesItsGoldenPicture() throws IOException {
        Path file = Path.of("src/test/resources/golden", scene.id() + ".png");
        Bitmap ours = fixture.draw(defaults, TICK);
        if (Boolean.getBoolean("golden.update")) {
            Files.write(file, PictureFiles.encodePng(ours));
        }
        Bitmap golden = PictureFiles.read(file);

        assertThat(List.of(ours.width(), ours.height())).containsExactly(golden.width(), golden.height());
        long different = SceneFixture.differing(ours, golden, 8);
        assertThat(different).isLessThan(ours.width() * ours.height() / 400);
    }

    @Test
    void openingAndClosingLeavesNoGlObjectBehind() {
        long before = SceneFixture.liveGlObjects();
        for (Document view : others(defaults, view())) {
            try (Canvas canvas = new Canvas();
                    Playhead playhead = fixture.at(defaults, 5)) {
                playhead.draw(canvas);
                playhead.edit(view);
                playhead.seek(5);
                playhead.draw(canvas);
                assertThat(SceneFixture.liveGlObjects()).isGreaterThan(before);
            }
        }
        assertThat(SceneFixture.liveGlObjects()).isEqualTo(before);
    }

    private List<Document> takes() {
        return takesOf(defaults);
    }

    static List<Document> takesOf(Document defaults) {
        return defaults.scene().takes().stream()
                .map(take -> defaults.withSeed(7).withTake(take).withTakeSetup())
                .toList();
    }

    private int lengthOf(Document document) {
        return scene.lengthOf(document.take(), document);
    }

    private boolean matters(Param<?> param, Document document, int tick) {
        if (!scene.applies(param.info(), document)) {
            return false;
        }
        List<Object> before =
                unchanged.computeIfAbsent(List.of(document, tick), unused -> fixture.state(fixture.at(document, tick)));
        return others(document, param).stream()
                .anyMatch(other -> !fixture.state(fixture.at(other, tick)).equals(before));
    }

    /** What chooses between its ways of showing the effect. */
    private ChoiceParam view() {
        return (ChoiceParam) defaults.param("view")
                .or(() -> defaults.param("stage.layout"))
                .or(() -> defaults.param("stage.filter"))
                .or(() -> defaults.param("stage.kind"))
                .orElseThrow();
    }

    private boolean changesTheExport(Param<?> param) {
        return others(defaults, param).stream()
                .anyMatch(other -> !materialsOf(other).equals(materialsOf(defaults)));
    }

    private static List<String> materialsOf(Document document) {
        return document.scene().as(HasGodotExport.class).stream()
                .map(scene -> Failable.get(() -> scene.forGodot(document, new Assets(file -> Optional.empty()))))
                .flatMap(export -> export.materials().values().stream())
                .map(material -> material.text().apply(UnaryOperator.identity()))
                .toList();
    }

    /** The document with two or so other choices for one parameter. */
    private List<Document> others(Document document, Param<?> param) {
        if (param instanceof PictureParam picture) {
            return List.of(document.with(
                    picture,
                    new Art.Own(Path.of(fixture.file(Bitmap.of(40, 30, (x, y) -> 0xff000000 | (x * y * 0x2f1b07)))))));
        }
        Random random = new Random(1);
        return Stream.generate(() -> AnyValues.with(document, param, random))
                .limit(30)
                .filter(other -> !other.equals(document))
                .distinct()
                .limit(2)
                .toList();
    }
}
