package juicebench.scenes.particles.play;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import juicebench.effects.particles.ParticleEmitter;
import juicebench.effects.particles.ParticleFrame;
import juicebench.scenes.ability.Cycle;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.shaders.gl.Transform;

/** An emitter in a scene, from the scene's start. It starts as Godot starts it, and again whenever the stage asks. */
public final class StagedEmitter {
    private static final double PAUSE_BETWEEN_BURSTS = 0.5;

    /**
     * What the stage asks of it.
     *
     * @param started whether it is restarted, as by a script, whatever its own "emitting" says
     * @param period the ticks after which a one-shot is fired again, or 0
     * @param loops whether a steady one too is made to repeat in that period
     */
    public record Cue(int seed, boolean started, int period, boolean loops) {}

    private final EmitterRuns runs;
    private Emitter given;
    private Cue cue;
    private int tick;
    private boolean isAhead;

    public StagedEmitter(Emitter emitter, Transform world, Cue cue, Assets assets) {
        this.cue = cue;
        given = emitter;
        runs = new EmitterRuns(fitted(), assets);
        runs.use(runs.emitter(), world);
        if (wantsToEmit()) {
            fire();
        }
    }

    /** The ticks from one firing of these one-shots to the next, so that each ends first. */
    public static int periodOf(Stream<Emitter> emitters) {
        return Cycle.ticksNear(
                emitters.filter(each -> each.get(EmitterParams.ONE_SHOT))
                                .mapToDouble(Emitter::burstSeconds)
                                .max()
                                .orElse(0)
                        + PAUSE_BETWEEN_BURSTS,
                1);
    }

    /** It holds from now on, also for the particles that are in the air. */
    public void use(Emitter emitter, Transform world, Cue other) {
        boolean emitted = wantsToEmit();
        boolean afresh = other.seed() != cue.seed() || other.started() != cue.started() || other.loops() != cue.loops();
        boolean becameSteady = given.get(EmitterParams.ONE_SHOT) && !emitter.get(EmitterParams.ONE_SHOT);
        boolean changed = !emitter.equals(given) || !other.equals(cue);
        given = emitter;
        cue = other;
        runs.use(changed ? fitted() : runs.emitter(), world);
        runs.follow(EmitterRuns.MOST);
        if (afresh) {
            runs.clear();
        }
        if (wantsToEmit() != emitted || becameSteady || runs.latest().isEmpty()) {
            setEmitting(wantsToEmit());
        }
    }

    /** As a script or an animation sets it. One that is over starts from its beginning. */
    public void setEmitting(boolean on) {
        Optional<ParticleEmitter> running = runs.latest().filter(run -> !run.isOver());
        if (running.isEmpty() && on) {
            fire();
            // Godot starts processing the node only in the next frame.
            isAhead = given.kind() == EmitterKind.CPU;
        }
        running.ifPresent(run -> run.setEmitting(on));
    }

    /** Its particles vanish, and it starts again. */
    public void restart() {
        runs.clear();
        fire();
    }

    public void step() {
        if (!isAhead) {
            runs.step(Simulation.TICK);
        }
        isAhead = false;
        tick++;
        if (cue.period() > 0
                && tick >= cue.period()
                && wantsToEmit()
                && (cue.loops() || given.get(EmitterParams.ONE_SHOT))) {
            fire();
        }
    }

    public int count() {
        return runs.count();
    }

    /** As {@link EmitterRuns#forEach}. */
    public void forEachRun(BiConsumer<ParticleFrame, Transform> viewer) {
        runs.forEach(viewer);
    }

    private boolean wantsToEmit() {
        return cue.started() || given.get(EmitterParams.EMITTING);
    }

    private void fire() {
        tick = 0;
        ParticleEmitter run = runs.fire(cue.seed());
        if (repeats()) {
            run.stopAfter(cyclesInLoop());
        }
        if (given.kind() == EmitterKind.CPU) {
            // It takes a step at once. After a restart it takes another on being drawn, if its fixed rate skipped the
            // first.
            run.step(Simulation.TICK);
            if (cue.started() && !run.hasBegun()) {
                run.step(Simulation.TICK);
            }
        }
    }

    /** A loop's runs each emit for exactly one period, so that the next one takes over with no gap. */
    private Emitter fitted() {
        return repeats()
                ? given.with(EmitterParams.PREPROCESS, 0.0)
                        .with(
                                EmitterParams.SPEED_SCALE,
                                cyclesInLoop() * given.get(EmitterParams.LIFETIME) / (cue.period() * Simulation.TICK))
                : given;
    }

    private boolean repeats() {
        return cue.loops() && !given.get(EmitterParams.ONE_SHOT);
    }

    private int cyclesInLoop() {
        return Cycle.timesIn(cue.period(), given.cycleSeconds());
    }
}
