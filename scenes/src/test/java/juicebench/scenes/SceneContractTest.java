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
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.playback.Shot;
import juicebench.scenes.playback.Trace;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureFiles;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.opengl.GL33C;

/** What holds for every scene in the catalogue, and the manual's example. Its factory presets are tested with the preset reader. */
@ParameterizedClass
@MethodSource("scenes")
class SceneContractTest {
    private static final int TICK = 131;
    private static final int LATER_TICK = 3 * TICK;

    private final SceneFixture fixture = new SceneFixture();
    private final Map<List<Object>, List<Object>> unchanged = new HashMap<>();
    private final Scene scene;
    private final Shot defaults;

    SceneContractTest(Scene scene) {
        this.scene = scene;
        defaults = Shot.of(scene);
    }

    static Stream<Named<Scene>> scenes() throws IOException, ReflectiveOperationException {
        return Stream.concat(Catalogue.SCENES.stream(), Stream.of(ManualScene.compile()))
                .map(scene -> Named.of(scene.id(), scene));
    }

    @AfterEach
    void close() {
        assertThat(glGetError()).isZero();
        fixture.close();
    }

    @Test
    void seekingEqualsPlayingStraightThrough() {
        for (Shot shot : takes()) {
            Playhead played = fixture.at(shot, 0);
            for (int i = 0; i < TICK; i++) {
                played.play(Input.NONE);
            }
            Playhead sought = fixture.at(shot, LATER_TICK);
            sought.seek(TICK);

            assertThat(fixture.state(sought)).isEqualTo(fixture.state(played));
        }
    }

    @Test
    void interleavedRunsEqualSoloRunsAndDrawingChangesNothing() {
        Shot other = new Shot(scene, defaults.values(), 2, defaults.take());
        List<Object> firstAlone = fixture.state(fixture.at(defaults, 12));
        List<Object> secondAlone = fixture.state(fixture.at(other, 12));
        Playhead first = fixture.at(defaults, 0);
        Playhead second = fixture.at(other, 0);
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
        List<Values> modes = new ArrayList<>(List.of(defaults.values()));
        scene.params().forEach(param -> modes.addAll(others(defaults.values(), param)));
        // Some show only together with another: a scale's randomness needs a scale other than 1.
        // Others need a take that gets somewhere, such as a late phase of a fight.
        List<String> idle = scene.params().stream()
                .filter(param -> !matters(param, defaults, TICK))
                .filter(param -> takes().stream().noneMatch(shot -> matters(param, shot, LATER_TICK)))
                .filter(param -> modes.stream().noneMatch(mode -> matters(param, defaults.with(mode), TICK)))
                .filter(param -> takes().stream()
                        .noneMatch(shot -> matters(param, shot, shot.take().length())))
                .map(Param::key)
                .toList();

        assertThat(idle).isEmpty();
    }

    @Test
    void aDisabledRowReallyHasNoEffect() {
        List<Values> modes = new ArrayList<>(List.of(defaults.values()));
        scene.params().stream()
                .filter(param -> param instanceof ToggleParam || param instanceof ChoiceParam)
                .forEach(param -> modes.addAll(others(defaults.values(), param)));
        for (Param<?> param : scene.params()) {
            modes.stream()
                    .filter(param.info().applies().negate())
                    .findFirst()
                    .ifPresent(mode -> assertThat(fixture.draw(
                                            defaults.with(others(mode, param).get(0)), TICK)
                                    .pixels())
                            .as(param.key())
                            .isEqualTo(fixture.draw(defaults.with(mode), TICK).pixels()));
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
        ChoiceParam view = (ChoiceParam) scene.param("view").orElseThrow();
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
        assertThat(scene.params())
                .extracting(Param::key)
                .doesNotHaveDuplicates()
                .contains("view", "backdrop")
                .allMatch(key -> key.matches("[a-z_.0-9]+"));
        for (Param<?> param : scene.params()) {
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
        long before = liveGlObjects();
        for (Values view : others(defaults.values(), scene.param("view").orElseThrow())) {
            try (Canvas canvas = new Canvas();
                    Playhead playhead = fixture.at(defaults, 5)) {
                playhead.draw(canvas);
                playhead.edit(defaults.with(view));
                playhead.seek(5);
                playhead.draw(canvas);
                assertThat(liveGlObjects()).isGreaterThan(before);
            }
        }
        assertThat(liveGlObjects()).isEqualTo(before);
    }

    private static long liveGlObjects() {
        List<IntPredicate> kinds = List.of(
                GL33C::glIsTexture,
                GL33C::glIsFramebuffer,
                GL33C::glIsRenderbuffer,
                GL33C::glIsBuffer,
                GL33C::glIsProgram,
                GL33C::glIsShader,
                GL33C::glIsVertexArray);
        return kinds.stream()
                .mapToLong(kind -> IntStream.range(1, 2000).filter(kind).count())
                .sum();
    }

    private List<Shot> takes() {
        return scene.takes().stream()
                .map(take -> new Shot(scene, defaults.values().with(take.setup()), 7, take))
                .toList();
    }

    private boolean matters(Param<?> param, Shot shot, int tick) {
        if (!param.info().applies().test(shot.values())) {
            return false;
        }
        List<Object> before =
                unchanged.computeIfAbsent(List.of(shot, tick), unused -> fixture.state(fixture.at(shot, tick)));
        return others(shot.values(), param).stream()
                .anyMatch(other ->
                        !fixture.state(fixture.at(shot.with(other), tick)).equals(before));
    }

    /** The values with two or so other choices for one parameter. */
    private List<Values> others(Values values, Param<?> param) {
        if (param instanceof PictureParam picture) {
            return List.of(values.with(
                    picture,
                    new Art.Own(Path.of(fixture.file(Bitmap.of(40, 30, (x, y) -> 0xff000000 | (x * y * 0x2f1b07)))))));
        }
        Random random = new Random(1);
        return Stream.generate(() -> AnyValues.with(values, param, random))
                .limit(30)
                .filter(other -> !other.equals(values))
                .distinct()
                .limit(2)
                .toList();
    }
}
