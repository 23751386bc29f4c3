package juicebench.scenes.particles.play;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import juicebench.effects.particles.CpuParticles;
import juicebench.effects.particles.GpuParticles;
import juicebench.effects.particles.ParticleEmitter;
import juicebench.effects.particles.ParticleFrame;
import juicebench.effects.particles.ParticleSettings;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterKind;
import juicebench.scenes.particles.model.EmitterRules;
import juicebench.shaders.gl.Transform;
import juicebench.shaders.gl.context.Cancellation;
import juicebench.shaders.gl.context.DrawLock;

/** The runs of one emitter. When it is fired again, the particles of earlier runs live on. */
public final class EmitterRuns {
    /** A further one takes the place of the oldest. */
    public static final int MOST = 8;

    // Turbulence drifts with TIME, which a scene that Godot opens at its launch starts with.
    private static final double TIME_AT_START = Simulation.TICK;

    private final Assets assets;
    private final List<ParticleEmitter> runs = new ArrayList<>();
    // What leads from the particles of each to the world. It is its place, if they move with it.
    private final Map<ParticleEmitter, Transform> models = new HashMap<>();
    private final ParticleFrame frame = new ParticleFrame();
    private Emitter emitter;
    private ParticleSettings settings;
    private boolean readsFile;
    private Transform world = Transform.IDENTITY;

    public EmitterRuns(Emitter emitter, Assets assets) {
        this.assets = assets;
        this.emitter = emitter;
        settings = EmitterRules.of(emitter, assets);
        readsFile = EmitterRules.readsFile(emitter);
    }

    public Emitter emitter() {
        return emitter;
    }

    /** For the next run, and for those that are then told to {@link #follow}. Another kind of node ends all runs. */
    public void use(Emitter other, Transform place) {
        if (other.kind() != emitter.kind()) {
            clear();
        }
        boolean isSame = other.equals(emitter);
        readsFile = isSame ? readsFile : EmitterRules.readsFile(other);
        // A picture may have been saved since.
        settings = isSame && !readsFile ? settings : EmitterRules.of(other, assets);
        emitter = other;
        world = place;
    }

    /** So many of the latest runs take what is in use. */
    public void follow(int count) {
        runs.subList(Math.max(0, runs.size() - count), runs.size()).forEach(this::update);
    }

    /** It has taken no step yet. */
    public ParticleEmitter fire(int seed) {
        runs.removeIf(ParticleEmitter::isOver);
        if (runs.size() == MOST) {
            runs.remove(0);
        }
        ParticleEmitter run = emitter.kind() == EmitterKind.CPU
                ? new CpuParticles(settings)
                : new GpuParticles(settings, TIME_AT_START, TurbulenceCache.of(emitter));
        run.cancelWhen(Cancellation.ofThisThread());
        models.keySet().retainAll(runs);
        update(run);
        run.restart(seed);
        runs.add(run);
        return run;
    }

    public Optional<ParticleEmitter> latest() {
        return runs.isEmpty() ? Optional.empty() : Optional.of(runs.get(runs.size() - 1));
    }

    public void step(double delta) {
        runs.forEach(run -> run.step(delta));
    }

    public void clear() {
        runs.clear();
        models.clear();
    }

    public int count() {
        return runs.stream().mapToInt(ParticleEmitter::count).sum();
    }

    /** Each run that has living particles, the latest last, with what leads from their pixels to the world. */
    public void forEach(BiConsumer<ParticleFrame, Transform> viewer) {
        for (ParticleEmitter run : runs) {
            frame.clear();
            // It catches up first, which other contexts must not wait for.
            DrawLock.without(() -> run.addTo(frame));
            if (frame.count() > 0) {
                viewer.accept(frame, requireNonNull(models.get(run)));
            }
        }
    }

    private void update(ParticleEmitter run) {
        run.use(
                settings,
                new ParticleEmitter.Place(world.xx(), world.xy(), world.yx(), world.yy(), world.right(), world.down()));
        models.put(run, settings.births().local() ? world : Transform.IDENTITY);
    }
}
