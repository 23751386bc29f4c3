package juicebench.scenes.particles;

import static juicebench.scenes.particles.EmitterEdits.factory;
import static juicebench.scenes.particles.EmitterEdits.set;
import static juicebench.scenes.particles.EmitterEdits.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import juicebench.effects.particles.CurlCache;
import juicebench.effects.particles.GpuParticles;
import juicebench.effects.particles.ParticleEmitter;
import juicebench.effects.particles.ParticleFrame;
import juicebench.scenes.AnyValues;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.BadValueException;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.model.EmitterRules;
import juicebench.scenes.particles.model.KindChange;
import juicebench.scenes.particles.play.EmitterRuns;
import juicebench.scenes.particles.play.StagedEmitter;
import juicebench.scenes.stack.StackScene;
import juicebench.shaders.gl.Transform;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** However an emitter reaches a tick, it has the same particles. */
class EmitterStepsTest {
    private static final ParticlesScene SCENE = new ParticlesScene();

    @AutoClose
    private static final SceneFixture FIXTURE = new SceneFixture();

    /** Whoever looks at each tick makes the emitter take every step. A seek leaves out the old ones, and shares the rest out. */
    @Property(tries = 60, seed = "1")
    void scrubbingEqualsPlayingWithAnyValuesOfEitherKind(@ForAll long seed) {
        Random random = new Random(seed);
        Emitter emitter = anyEmitter(random, random.nextBoolean() ? EmitterKind.CPU : EmitterKind.GPU);
        Emitter edited = with(with(emitter, "damping_max", 30), "radial_accel_max", 50);
        StagedEmitter.Cue cue = new StagedEmitter.Cue(random.nextInt(), true, 50, false);
        StagedEmitter played = new StagedEmitter(emitter, Transform.IDENTITY, cue, FIXTURE.assets());
        StagedEmitter sought = new StagedEmitter(emitter, Transform.IDENTITY, cue, FIXTURE.assets());
        for (int tick = random.nextInt(200); tick > 0; tick--) {
            for (StagedEmitter each : List.of(played, sought)) {
                each.use(tick > 9 ? emitter : edited, Transform.turning(tick, 2 * tick, 0), cue);
                each.step();
            }
            assertThat(played.count()).isBetween(0, EmitterRuns.MOST * emitter.get(EmitterParams.AMOUNT));
            played.forEachRun(
                    (frame, model) -> assertThat(frame.count()).isBetween(1, emitter.get(EmitterParams.AMOUNT)));
        }
        assertThat(numbersOf(sought)).isEqualTo(numbersOf(played));
    }

    @ParameterizedTest
    @EnumSource
    void aSeekOfMoreStepsThanMayWaitEqualsPlaying(EmitterKind kind) {
        Emitter slow = KindChange.of(ParticlesScene.emitterOf(Document.defaults(SCENE)), kind)
                .with(EmitterParams.LIFETIME, 100.0)
                .with(kind.fixedFps(), 0);
        ParticleEmitter played = started(slow);
        ParticleEmitter sought = started(slow);
        for (int tick = 0; tick < 9000; tick++) {
            sought.step(Simulation.TICK);
            played.step(Simulation.TICK);
            played.addTo(new ParticleFrame());
        }
        assertThat(numbersOf(sought)).hasSize(40 * ParticleFrame.STRIDE).isEqualTo(numbersOf(played));
    }

    @ParameterizedTest
    @EnumSource
    void aCatchUpCanBeGivenUpHalfway(EmitterKind kind) {
        ParticleEmitter run = started(KindChange.of(ParticlesScene.emitterOf(Document.defaults(SCENE)), kind)
                .with(EmitterParams.AMOUNT, 5000));
        for (int tick = 0; tick < 60; tick++) {
            run.step(Simulation.TICK);
        }
        AtomicInteger asked = new AtomicInteger();
        run.cancelWhen(() -> asked.incrementAndGet() > 20);

        assertThatThrownBy(() -> run.addTo(new ParticleFrame())).isInstanceOf(CancellationException.class);
    }

    /** The cache is far too small for them, and their threads write over each other's entries. */
    @Property(tries = 8, seed = "1")
    void aCacheThatOtherEmittersShareChangesNoParticle(@ForAll long seed) {
        Random random = new Random(seed);
        Emitter first = with(anyEmitter(random, EmitterKind.GPU), "turbulence_enabled", true);
        CurlCache shared = new CurlCache(random.nextInt(1, 3000));
        // Each differs from the first in one thing that the field depends on.
        List<Emitter> all = List.of(
                first,
                with(first, "turbulence_noise_strength", 7.5),
                with(first, "turbulence_noise_scale", 3.5),
                with(first, "turbulence_noise_speed_random", 1.5),
                with(first, "turbulence_noise_speed", "0,0,1.5"),
                first);

        assertThat(all.parallelStream().map(each -> afterASecond(each, shared)).toList())
                .isEqualTo(all.stream()
                        .map(each -> afterASecond(each, CurlCache.NONE))
                        .toList());
    }

    @Test
    void aReplayFindsAllItsTurbulenceInTheCacheAlsoWithAnotherLook() {
        Emitter swirling = with(
                KindChange.of(ParticlesScene.emitterOf(Document.defaults(SCENE)), EmitterKind.GPU),
                "turbulence_enabled",
                true);
        CurlCache cache = new CurlCache(40 * 64);
        List<Float> played = afterASecond(swirling, cache);
        long worked = cache.misses();

        assertThat(worked).isGreaterThan(500);
        assertThat(afterASecond(swirling, cache)).isEqualTo(played);
        assertThat(afterASecond(with(swirling, "scale_max", 9), cache)).isNotEqualTo(played);
        assertThat(cache.misses()).isEqualTo(worked);
    }

    @ParameterizedTest
    @EnumSource(EmitterKind.class)
    void aPreprocessIsTheSameAsHavingRunThatLong(EmitterKind kind) {
        // At 32 steps a second, each sum of steps is exact.
        Emitter plain = KindChange.of(ParticlesScene.emitterOf(Document.defaults(SCENE)), kind)
                .with(kind.fixedFps(), 32);
        ParticleEmitter ahead = started(plain.with(EmitterParams.PREPROCESS, 2.49));
        ParticleEmitter waiting = started(plain);
        ahead.step(1 / 32.0);
        IntStream.rangeClosed(0, 80).forEach(step -> waiting.step(1 / 32.0));

        assertThat(numbersOf(ahead)).hasSize(40 * ParticleFrame.STRIDE).isEqualTo(numbersOf(waiting));
    }

    @ParameterizedTest
    @EnumSource(EmitterKind.class)
    void aRunningEmitterAllocatesNothing(EmitterKind kind) throws BadValueException {
        Document busy = set(factory("Explosion"), "one_shot=false amount=500 orbit_velocity_max=1 emission_shape=ring");
        Emitter emitter = KindChange.of(ParticlesScene.emitterOf(busy), kind);
        ParticleEmitter run = started(kind == EmitterKind.CPU ? emitter : with(emitter, "turbulence_enabled", true));
        ParticleFrame frame = new ParticleFrame();
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int tick = 0; tick < 200; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            run.step(Simulation.TICK);
            frame.clear();
            run.addTo(frame);
            allocated += tick < 100 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(frame.count()).isGreaterThan(400);
        // Less than one of the smallest objects in a step. The compiler takes a few bytes when it sets to work.
        assertThat(allocated).isLessThan(100 * 16);
    }

    /** Any values on the sliders, with about a third of them changed. */
    private static Emitter anyEmitter(Random random, EmitterKind kind) {
        // It holds none of these keys, so each starts at the default of this kind.
        Document document = new StackScene().empty();
        for (Param<?> param : kind.params()) {
            if (random.nextInt(3) == 0) {
                document = param instanceof ScalarParam scalar
                        ? document.with(
                                scalar,
                                random.nextDouble(
                                        scalar.slider().min(), scalar.slider().max()))
                        : AnyValues.with(document, param, random);
            }
        }
        return new Emitter(kind, Values.NONE, List.of(), Map.of())
                .with(document.main()
                        .with(EmitterParams.AMOUNT, 1 + random.nextInt(random.nextInt(3) == 0 ? 600 : 30))
                        .with(EmitterParams.LIFETIME, random.nextDouble(0.02, 1.5)));
    }

    private static List<Float> afterASecond(Emitter emitter, CurlCache cache) {
        ParticleEmitter run = new GpuParticles(EmitterRules.of(emitter, FIXTURE.assets()), 0, cache);
        run.restart(3);
        IntStream.range(0, Simulation.TICKS_PER_SECOND).forEach(tick -> run.step(Simulation.TICK));
        return numbersOf(run);
    }

    private static ParticleEmitter started(Emitter emitter) {
        return new EmitterRuns(emitter, FIXTURE.assets()).fire(3);
    }

    private static List<Float> numbersOf(StagedEmitter emitter) {
        List<Float> numbers = new ArrayList<>();
        emitter.forEachRun((frame, model) -> numbers.addAll(numbersOf(frame)));
        return numbers;
    }

    private static List<Float> numbersOf(ParticleEmitter emitter) {
        ParticleFrame frame = new ParticleFrame();
        emitter.addTo(frame);
        return numbersOf(frame);
    }

    private static List<Float> numbersOf(ParticleFrame frame) {
        return IntStream.range(0, frame.count() * ParticleFrame.STRIDE)
                .mapToObj(i -> frame.numbers()[i])
                .toList();
    }
}
