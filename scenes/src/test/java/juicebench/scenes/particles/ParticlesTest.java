package juicebench.scenes.particles;

import static juicebench.scenes.particles.EmitterEdits.factory;
import static juicebench.scenes.particles.EmitterEdits.set;
import static juicebench.scenes.particles.EmitterEdits.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import juicebench.effects.particles.ParticleFrame;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.ability.UnfitException;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.model.KindChange;
import juicebench.scenes.particles.play.EmitterRuns;
import juicebench.scenes.playback.Playhead;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.picture.Bitmap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParticlesTest {
    private static final ParticlesScene SCENE = new ParticlesScene();

    @AutoClose
    private static final SceneFixture FIXTURE = new SceneFixture();

    @ParameterizedTest
    @ValueSource(strings = {"CPU", "GPU"})
    void eachFactoryEmitterLoopsExactlyAndAStreamHasNoGapAtTheSeam(String kind)
            throws BadValueException, UnfitException {
        for (String name : ParticlesScene.FACTORY) {
            Document tuned = set(factory(name), "stage.kind=" + kind);
            Cycle cycle = SCENE.cycle(tuned, 2);
            try (Playhead playhead = FIXTURE.at(cycle.document(), cycle.firstTick())) {
                List<Object> first = FIXTURE.state(playhead);
                DoubleSummaryStatistics counts = new DoubleSummaryStatistics();
                for (int tick = 0; tick < cycle.ticks(); tick++) {
                    playhead.step();
                    counts.accept(playhead.probes().get("particles"));
                }
                int amount = tuned.get(EmitterParams.AMOUNT);
                assertThat(FIXTURE.state(playhead)).as(name).isEqualTo(first);
                assertThat(counts.getMax()).as(name).isBetween(amount - 1.0, 1.06 * amount + 1);
                assertThat(counts.getMin())
                        .as(name)
                        .isCloseTo(tuned.get(EmitterParams.ONE_SHOT) ? 0 : amount, within(0.03 * amount + 1));
            }
        }
    }

    /** A file's frame always comes from OpenGL, and the window's from the processor where there is a crowd. */
    @ParameterizedTest
    @ValueSource(strings = {"blend_mode=mix texture_filter=linear", "blend_mode=add texture_filter=nearest"})
    void aCrowdLooksTheSameInTheWindowAsInAFile(String look) throws BadValueException {
        Document crowd = set(
                Document.defaults(SCENE),
                look
                        + " amount=12000 preprocess=1 texture=builtin:flake scale_amount_min=0.1 scale_amount_max=0.4 angle_max=360"
                        + " color=1.4,0.7,0.4,0.6 emission_shape=rectangle emission_rect_extents=200,150");
        try (Playhead playhead = FIXTURE.at(crowd, 3);
                Canvas window = new Canvas();
                Canvas file = new Canvas()) {
            file.watchEveryPixel();
            Bitmap quick = playhead.draw(window).toBitmap();
            Bitmap exact = playhead.draw(file).toBitmap();

            assertThat(List.of(window.compilations(), file.compilations())).containsExactly(0, 1);
            assertThat(SceneFixture.differing(exact, FIXTURE.draw(set(crowd, "amount=1"), 3), 8))
                    .isGreaterThan(10_000);
            assertThat(SceneFixture.differing(quick, exact, 8)).isLessThan(150);
        }
    }

    @Test
    void aDragLeavesAWakeChangesNoValueAndIsReplayed() throws BadValueException {
        Document still = set(
                Document.defaults(SCENE),
                "initial_velocity_min=0 initial_velocity_max=0 gravity=0,0 stage.position=0,0");
        try (Playhead playhead = FIXTURE.at(still, 0)) {
            for (int x = 0; x <= 100; x += 5) {
                playhead.play(new Input(Set.of(Input.Key.POINTER), Set.of(), new Vec(20 + x, 30)));
            }
            List<Object> dragged = FIXTURE.state(playhead);
            Bitmap frame = FIXTURE.draw(playhead);
            assertThat(SceneFixture.count(
                            frame, (x, y) -> y == 90 && x > 170 && x < 250 && frame.pixel(x, y) == 0xffffffff))
                    .isGreaterThan(20);
            assertThat(playhead.document().parts()).isEqualTo(still.parts());

            playhead.seek(0);
            playhead.seek(21);
            assertThat(FIXTURE.state(playhead)).isEqualTo(dragged);
            playhead.seek(80);
            assertThat(playhead.probes().get("x")).isZero();
        }
    }

    @Test
    void aHandleEndsWhereItIsDraggedAndSetsGodotsValue() throws BadValueException {
        Document document = set(Document.defaults(SCENE), "emission_shape=rectangle stage.position=0,0");
        Map<String, Vec> goals = Map.of("Direction", new Vec(160 - 54, 90), "Extents", new Vec(190, 102));
        for (Map.Entry<String, Vec> goal : goals.entrySet()) {
            document = handle(document, goal.getKey()).movedTo(goal.getValue(), document);
            assertThat(handle(document, goal.getKey()).at(document).distanceTo(goal.getValue()))
                    .isLessThan(0.01);
        }
        document = handle(document, "Spread").movedTo(new Vec(150, 100), document);

        assertThat(document.parts())
                .isEqualTo(set(document, "direction=-1,0 spread=45 emission_rect_extents=30,12")
                        .parts());
    }

    @ParameterizedTest
    @EnumSource
    void aScaledEmitterIsTheSamePictureSoManyTimesAsLarge(EmitterKind kind) {
        for (String name : ParticlesScene.FACTORY) {
            for (boolean local : List.of(false, true)) {
                Emitter emitter = KindChange.of(ParticlesScene.emitterOf(factory(name)), kind)
                        .with(EmitterParams.LOCAL, local);
                double[] usual = cornersAtScale(emitter, 1);

                assertThat(cornersAtScale(emitter, 3))
                        .as(name + (local ? ", local" : ""))
                        .isNotEmpty()
                        .containsExactly(
                                Arrays.stream(usual).map(place -> 3 * place).toArray(), within(0.1));
            }
        }
    }

    @Test
    void snowThatIsPickedWhilePlayingFillsTheSkyAtOnce() {
        try (Playhead playhead = FIXTURE.at(factory("Fire"), 30)) {
            playhead.edit(factory("Snow"));
            playhead.step();

            assertThat(playhead.probes().get("particles")).isGreaterThan(200);
        }
    }

    @Test
    void theOtherKindNamesWhatItLacksAndAChangeThereAndBackLosesNothingOfAFactoryEmitter() {
        for (String name : ParticlesScene.FACTORY) {
            Emitter own = ParticlesScene.emitterOf(factory(name));
            Emitter other = KindChange.of(own, EmitterKind.GPU);
            Emitter back = KindChange.of(other, EmitterKind.CPU);

            assertThat(EmitterKind.CPU.params())
                    .as(name)
                    .allMatch(param -> back.get(param).equals(own.get(param)));
            assertThat(KindChange.lost(own, EmitterKind.GPU)).as(name).isEmpty();
            assertThat(KindChange.lost(with(other, "radial_velocity_max", 9), EmitterKind.CPU))
                    .containsExactly("radial_velocity_max");
        }
    }

    /** Of each particle after ten ticks, the x and y of the point (4, 4) in its picture. */
    private static double[] cornersAtScale(Emitter emitter, double scale) {
        EmitterRuns runs = new EmitterRuns(emitter, FIXTURE.assets());
        runs.use(emitter.fittedToScale(scale), Transform.scaling(scale, scale));
        runs.fire(3);
        IntStream.range(0, 10).forEach(tick -> runs.step(Simulation.TICK));
        DoubleStream.Builder corners = DoubleStream.builder();
        runs.forEach((frame, model) -> {
            float[] numbers = frame.numbers();
            for (int at = 0; at < frame.count() * ParticleFrame.STRIDE; at += ParticleFrame.STRIDE) {
                double x = numbers[at + ParticleFrame.POSITION] + 4 * (numbers[at] + numbers[at + 2]);
                double y = numbers[at + ParticleFrame.POSITION + 1] + 4 * (numbers[at + 1] + numbers[at + 3]);
                corners.add(model.x(x, y)).add(model.y(x, y));
            }
        });
        return corners.build().toArray();
    }

    private static Guides.Handle handle(Document document, String label) {
        try (Playhead playhead = FIXTURE.at(document, 0)) {
            return playhead.guides().anchors().stream()
                    .filter(each -> each.label().equals(label))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
