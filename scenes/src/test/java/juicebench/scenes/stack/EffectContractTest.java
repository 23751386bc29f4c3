package juicebench.scenes.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.scenes.AnyValues;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.document.Arrangement;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Recording;
import juicebench.scenes.file.BadInputException;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.playback.Playhead;
import juicebench.scenes.stack.edit.StackEdits;
import juicebench.scenes.stack.effect.Effect;
import juicebench.scenes.stack.effect.EffectChoice;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.stack.effect.lag.LagEffect;
import juicebench.scenes.stack.effect.particles.ParticlesEffect;
import juicebench.scenes.stack.effect.slowmotion.SlowMotionEffect;
import juicebench.scenes.stack.effect.tail.TailEffect;
import juicebench.scenes.stack.model.Effects;
import juicebench.scenes.stack.model.PlayableStack;
import juicebench.scenes.stack.model.StackParams;
import juicebench.scenes.stack.model.StackedEffect;
import juicebench.scenes.stack.model.Subjects;
import juicebench.scenes.stack.run.StackPlayer;
import juicebench.scenes.stack.run.StackSimulation;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What every effect must do. A new one is tested as soon as it is in {@link Effects}. */
class EffectContractTest {
    private static final String EVENT = "go";
    private static final int STORM_TICKS = 90;
    // A sixth of a second is a whole number of frames at 30, 60 and 144 Hz.
    private static final int SAMPLES_PER_SECOND = 6;

    @AutoClose
    private static final SceneFixture FIXTURE = new SceneFixture();

    static Stream<Named<EffectChoice>> choices() {
        return Effects.choices().stream()
                .filter(choice -> !choice.needsFile())
                .map(choice -> Named.of(choice.title(), choice));
    }

    @ParameterizedTest
    @MethodSource("choices")
    void itChangesThePictureOrIsHeard(EffectChoice choice) throws BadInputException {
        Document usual = fired(choice);
        Document with = usual.arranged(usual.arrangement().withEvents(List.of(dash(0))));
        // Every tick, since a blink shows in some and not in their neighbours.
        boolean seen = IntStream.rangeClosed(1, 24)
                .anyMatch(tick -> SceneFixture.differing(
                                FIXTURE.draw(with, tick), FIXTURE.draw(Stacks.withoutEffects(with), tick), 8)
                        > 20);

        assertThat(seen).isNotEqualTo(firstSound(with).stream().anyMatch(sample -> sample > 0.1));
    }

    @ParameterizedTest
    @FieldSource("juicebench.scenes.stack.model.Effects#ALL")
    void eachOfItsNumbersChangesSomething(Effect effect) throws BadInputException {
        Document usual = fired(firstChoiceOf(effect));
        Document document = usual.arranged(usual.arrangement().withEvents(List.of(dash(0))));

        assertThat(StackEdits.last(document).params().own())
                .filteredOn(ScalarParam.class::isInstance)
                // Godot decides what each property of an emitter does, in EmittersInGodotTest.
                .filteredOn(param -> !(effect instanceof ParticlesEffect)
                        || EmitterKind.CPU.params().stream()
                                .noneMatch(own -> own.name().equals(param.name())))
                .allSatisfy(param -> assertThat(modesOf(document))
                        .as(param.key())
                        .anyMatch(mode ->
                                othersThanNow(mode, (ScalarParam) param).anyMatch(other -> differ(mode, other))));
    }

    @ParameterizedTest
    @MethodSource("choices")
    void restIsExactAfterAStormOfEvents(EffectChoice choice) throws BadInputException {
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            assertRestsAfterAStorm(tuned(fired(choice), random), random);
        }
    }

    @Test
    void restIsExactWithEveryEffectInOneStack() throws BadInputException {
        Document all = stage();
        for (Effect effect : Effects.ALL) {
            all = with(all, firstChoiceOf(effect));
        }
        assertThat(PlayableStack.of(all).effects()).hasSameSizeAs(Effects.ALL);

        assertRestsAfterAStorm(all, new Random(1));
    }

    @ParameterizedTest
    @MethodSource("choices")
    void theCurveIsTheSameAtAnyFrameRate(EffectChoice choice) throws BadInputException {
        // The knock-back gives a path to those that follow the subject.
        Document fired = with(
                Stacks.of(
                        "effects: [{id: 'path', type: 'knockback', on: 'go', values: {distance: 20, out: 0.3, back: 0.4}}]"),
                choice);
        // These two are made to be always on, and know that path only at each frame.
        boolean follows = choice.effect() instanceof TailEffect || choice.effect() instanceof LagEffect;
        // Where two slow motions cross within a frame, the slower one counts for all of it.
        double tolerance = follows ? 0.06 : choice.effect() instanceof SlowMotionEffect ? 2e-3 : 1e-6;
        // The delay puts a sample within the shortest effect, and its start between two frames.
        modesOf(
                        follows
                                ? StackEdits.with(fired, StackEdits.last(fired), Timing.ON, "")
                                : StackEdits.with(fired, StackEdits.last(fired), Timing.DELAY, 0.11))
                .forEach(mode -> assertSameAtAnyRate(mode, tolerance));
    }

    @ParameterizedTest
    @FieldSource("juicebench.scenes.stack.model.Effects#ALL")
    void itExplainsItselfInTwoSentencesAndEachOfItsValues(Effect effect) {
        assertThat(effect.about().howItWorks().split("(?<=\\.) ")).hasSize(2);
        assertThat(effect.params())
                .allSatisfy(param -> assertThat(param.info().help()).endsWith("."));
    }

    /** Only the clock and the subject's own animation may have been held up. */
    private static void assertRestsAfterAStorm(Document calm, Random random) {
        List<Arrangement.Event> storm = Stream.generate(() -> new Arrangement.Event(
                        random.nextInt(STORM_TICKS) / 60.0,
                        EVENT,
                        random.nextDouble(3),
                        new Vec(random.nextGaussian(), random.nextGaussian()),
                        Vec.ZERO,
                        random.nextInt(2) * 8,
                        0.2))
                .limit(25)
                .toList();
        Document document = calm.arranged(calm.arrangement().withEvents(storm))
                .with(StackParams.LENGTH, 300.0)
                .with(
                        StackParams.SUBJECT,
                        new Art.Own(Path.of(FIXTURE.file(Subjects.HERO.frames().at(0)))));
        StackSimulation simulation = new StackSimulation(document, FIXTURE.assets());
        int ticks = 0;
        while (ticks < STORM_TICKS + 60
                || simulation.player().isBusy(effect -> true)
                || simulation.player().gameTime() < 2) {
            simulation.step(Input.NONE, document);
            assertThat(++ticks).isLessThan(Recording.LIMIT);
        }

        try (Playhead stormed = FIXTURE.at(document, ticks + 1);
                Playhead untouched = FIXTURE.at(Stacks.withoutEffects(document), 0)) {
            Map<String, Double> rest = FIXTURE.at(document, 0).probes();
            stormed.probes()
                    .forEach((probe, value) -> assertThat(
                                    probe.equals("game_time")
                                            ? 0
                                            : value - untouched.probes().getOrDefault(probe, rest.get(probe)))
                            .as(probe)
                            .isZero());
            assertThat(SceneFixture.differing(FIXTURE.draw(stormed), FIXTURE.draw(untouched), 0))
                    .isZero();
        }
    }

    private static void assertSameAtAnyRate(Document document, double tolerance) {
        List<Map<String, Double>> usual = curve(document, 60);

        assertThat(usual)
                .extracting(probes -> probes.get(StackEdits.last(document).id() + ".effect"))
                .anyMatch(level -> level != 0);
        for (int rate : List.of(30, 144)) {
            List<Map<String, Double>> other = curve(document, rate);
            for (String probe : usual.get(0).keySet()) {
                double largest = usual.stream()
                        .mapToDouble(probes -> Math.abs(probes.get(probe)))
                        .max()
                        .orElseThrow();
                for (int sample = 0; sample < usual.size(); sample++) {
                    assertThat(other.get(sample).get(probe))
                            .as("%s at %d Hz, sample %d", probe, rate, sample)
                            .isCloseTo(usual.get(sample).get(probe), within(tolerance * Math.max(1, largest)));
                }
            }
        }
    }

    private static List<Map<String, Double>> curve(Document document, int rate) {
        StackPlayer player = new StackSimulation(document, FIXTURE.assets()).player();
        List<Map<String, Double>> samples = new ArrayList<>();
        for (int sample = 0; sample < 2 * SAMPLES_PER_SECOND; sample++) {
            if (sample == 0 || sample == 2) {
                player.fire(new Arrangement.Event(0, EVENT, 1 + sample / 4.0, new Vec(3, -4), Vec.ZERO, 0, 0.5));
            }
            for (int frame = 0; frame < rate / SAMPLES_PER_SECOND; frame++) {
                player.step(1.0 / rate);
            }
            Map<String, Double> probes = new LinkedHashMap<>();
            player.probe(probes::put);
            // It is a mean over the frame. Its sum is game_time.
            probes.remove("time_scale");
            samples.add(probes);
        }
        return samples;
    }

    /** Any numbers on the sliders. */
    private static Document tuned(Document document, Random random) {
        Document tuned = StackEdits.with(document, StackEdits.last(document), Timing.DELAY, random.nextDouble(0.2));
        for (Param<?> param : StackEdits.last(document).params().own()) {
            if (param instanceof ScalarParam scalar) {
                tuned = tuned.with(
                        scalar,
                        random.nextDouble(scalar.slider().min(), scalar.slider().max()));
            } else if (param instanceof ChoiceParam) {
                tuned = AnyValues.with(tuned, param, random);
            }
        }
        return tuned;
    }

    private static Document stage() {
        return Stacks.of("stage: {size: [120, 90], backdrop: 'builtin:grid'}");
    }

    private static Document fired(EffectChoice choice) throws BadInputException {
        return with(stage(), choice);
    }

    private static Document with(Document document, EffectChoice choice) throws BadInputException {
        Document added = StackEdits.add(document, choice, Optional.empty(), EVENT, Subjects.HERO);
        StackedEffect effect = StackEdits.last(added);
        return StackEdits.with(StackEdits.with(added, effect, Timing.ON, EVENT), effect, Timing.BETWEEN, false);
    }

    private static Arrangement.Event dash(double time) {
        return new Arrangement.Event(time, EVENT, 1, new Vec(1, 0), new Vec(24, 0), 0, 0.3);
    }

    private static EffectChoice firstChoiceOf(Effect effect) {
        return effect.choices().stream()
                .filter(choice -> !choice.needsFile())
                .findFirst()
                .orElseThrow();
    }

    private static List<Document> modesOf(Document document) {
        List<Document> modes = new ArrayList<>(List.of(document));
        for (Param<?> param : StackEdits.last(document).params().own()) {
            if (param instanceof ChoiceParam choice) {
                choice.options().forEach(option -> modes.add(document.with(choice, option)));
            }
        }
        return modes;
    }

    private static Stream<Document> othersThanNow(Document document, ScalarParam param) {
        return Stream.of(param.slider().max(), param.slider().min())
                .map(end -> document.with(param, (document.get(param) + 4 * end) / 5));
    }

    private static boolean differ(Document one, Document other) {
        try (Playhead first = FIXTURE.at(one, 0);
                Playhead second = FIXTURE.at(other, 0)) {
            return !firstSound(one).equals(firstSound(other))
                    || IntStream.of(1, 3, 6, 9, 14, 22, 32, 45, 62, 90).anyMatch(tick -> {
                        first.seek(tick);
                        second.seek(tick);
                        return !FIXTURE.state(first).equals(FIXTURE.state(second));
                    });
        }
    }

    /** The samples of what the first step plays. */
    private static List<Double> firstSound(Document document) {
        StackSimulation simulation = new StackSimulation(document, FIXTURE.assets());
        simulation.step(Input.NONE, document);
        return simulation.sounds().stream()
                .flatMapToDouble(sound -> Arrays.stream(sound.samples()))
                .boxed()
                .toList();
    }
}
