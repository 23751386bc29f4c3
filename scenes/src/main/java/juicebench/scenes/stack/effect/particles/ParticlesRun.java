package juicebench.scenes.stack.effect.particles;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Guides;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.play.EmitterHandles;
import juicebench.scenes.particles.play.EmitterRuns;
import juicebench.scenes.particles.play.ParticleView;
import juicebench.scenes.stack.effect.EffectRun;
import juicebench.scenes.stack.effect.Firing;
import juicebench.scenes.stack.effect.Placing;
import juicebench.scenes.stack.effect.Pose;
import juicebench.scenes.stack.effect.Setup;
import juicebench.scenes.stack.effect.Subject;
import juicebench.scenes.stack.effect.Timing;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.shaders.gl.Transform;

/** Plays an emitter as particles.gd does: each firing is a run of its own, which takes its first step in that very frame. */
final class ParticlesRun implements EffectRun {
    // In a hit-stop Godot's time all but stands, and a burst is still born.
    private static final double SHORTEST_STEP = 1e-8;

    private final ParticlesEffect effect;
    private final Setup setup;
    private final EmitterRuns runs;

    private boolean isDue;
    private Transform place = Transform.IDENTITY;
    private List<Object> playedFor = List.of();
    private Emitter played;

    ParticlesRun(ParticlesEffect effect, Setup setup) {
        this.effect = effect;
        this.setup = setup;
        played = effect.emitter(Values.NONE);
        runs = new EmitterRuns(played, setup.assets());
    }

    @Override
    public void start(Firing firing) {
        isDue = true;
    }

    @Override
    public double step(Firing firing, double delta, Pose pose) {

        return firing.endless()
                ? 1
                : Math.max(0, 1 - firing.age() / effect.length(firing.values(), 1, setup.subject()));
    }

    @Override
    public OptionalDouble follow(Firing firing, double delta, Placing placing) {
        if (placing.step().isEmpty()) {
            return OptionalDouble.empty();
        }
        Emitter emitter = played(firing);
        boolean bursts = emitter.get(EmitterParams.ONE_SHOT);
        place = isDue || !bursts ? placeOf(emitter, firing, placing) : place;
        runs.use(emitter, place);
        if (isDue) {
            runs.latest().filter(unused -> !bursts).ifPresent(run -> run.setEmitting(false));
            runs.fire(setup.seed() + 1_000_003 * firing.count());
            isDue = false;
        }
        runs.follow(1);
        if (!bursts && !firing.endless() && firing.age() > firing.get(Timing.DURATION) + Firing.ROUNDING) {
            runs.latest().ifPresent(run -> run.setEmitting(false));
        }
        runs.step(Math.max(SHORTEST_STEP, placing.step().getAsDouble()));
        return OptionalDouble.empty();
    }

    @Override
    public void end() {
        runs.clear();
    }

    @Override
    public void draw(Canvas canvas, Firing firing, Placing placing, boolean inFront) {
        if (inFront == played.get(ParticlesEffect.IN_FRONT)) {
            ParticleView view = ParticleView.of(
                    played,
                    NodeProperties.sampling(played, placing.subject().sampling()),
                    effect.material(firing.values(), setup.assets()),
                    setup.assets());
            List<Double> modulate =
                    Colours.times(played.get(NodeProperties.MODULATE), played.get(NodeProperties.OWN_MODULATE));
            runs.forEach((frame, model) -> view.item(canvas, frame, model, Transform.IDENTITY, placing.seconds())
                    .modulate(modulate, Colours.WHITE)
                    .draw());
        }
    }

    @Override
    public List<Guides.Handle> handles(
            Firing firing, Placing placing, Transform view, Vec frameSize, Function<String, Optional<Param<?>>> own) {
        Emitter emitter = effect.emitter(firing.values());
        // The event gives the direction of one that aims.
        String unused =
                emitter.get(ParticlesEffect.AIMS) ? emitter.kind().direction().name() : "";
        return new EmitterHandles(
                        emitter,
                        view.after(placeOf(emitter, firing, placing)),
                        frameSize,
                        name -> name.equals(unused) ? Optional.empty() : own.apply(name))
                .all();
    }

    /** The strength scales its speed.  */
    private Emitter played(Firing firing) {
        List<Object> causes = List.of(firing.values(), firing.strength());
        if (!causes.equals(playedFor)) {
            Emitter tuned = effect.emitter(firing.values());
            playedFor = causes;
            played = tuned.with(EmitterParams.SPEED.scaled(tuned.values(), firing.strength()))
                    .with(EmitterParams.ONE_SHOT, tuned.get(EmitterParams.ONE_SHOT) && !firing.endless())
                    .fittedToScale(tuned.get(ParticlesEffect.SIZE));
        }
        return played;
    }

    /** A burst stays where the game has the subject, and a stream goes with its pose. */
    private static Transform placeOf(Emitter emitter, Firing firing, Placing placing) {
        Subject subject = placing.subject();
        Vec own = (ParticlesEffect.PLACE.is("feet").test(emitter) ? subject.feet() : subject.middle())
                .plus(emitter.get(ParticlesEffect.OFFSET));
        Transform body = emitter.get(EmitterParams.ONE_SHOT) ? placing.rest() : placing.posed();
        boolean aims = emitter.get(ParticlesEffect.AIMS) && firing.direction().length() > 0;
        double size = emitter.get(ParticlesEffect.SIZE);
        return Transform.turning(
                        aims
                                ? firing.direction().degrees()
                                        - emitter.planar(emitter.kind().direction())
                                                .degrees()
                                : 0,
                        body.x(own.x(), own.y()),
                        body.y(own.x(), own.y()))
                .after(Transform.scaling(aims ? size : size * placing.facing(), size));
    }
}
