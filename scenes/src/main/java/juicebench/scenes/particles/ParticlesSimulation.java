package juicebench.scenes.particles;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Vec;
import juicebench.scenes.particles.model.Emitter;
import juicebench.scenes.particles.model.EmitterParams;
import juicebench.scenes.particles.play.EmitterDrag;
import juicebench.scenes.particles.play.EmitterHandles;
import juicebench.scenes.particles.play.EmitterStage;
import juicebench.scenes.particles.play.ParticleView;
import juicebench.scenes.particles.play.StagedEmitter;
import juicebench.scenes.subject.tree.NodeProperties;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.Target;
import juicebench.shaders.gl.Transform;

/** One emitter, which the user can drag about. */
final class ParticlesSimulation implements Simulation {

    private final Function<Document, Emitter> tuning;
    private final Assets assets;
    private final EmitterDrag drag = new EmitterDrag();
    private final StagedEmitter staged;
    private Document used;
    private Emitter played;

    ParticlesSimulation(Function<Document, Emitter> tuning, Document document, Assets assets) {
        this.tuning = tuning;
        this.assets = assets;
        used = document;
        played = EmitterStage.played(tuning.apply(document), document);
        staged = new StagedEmitter(played, world(), cue(), assets);
    }

    @Override
    public void step(Input input, Document document) {
        drag.step(input);
        follow(document);
        if (input.pressed().contains(Input.Key.ACTION)) {
            staged.restart();
        }
        staged.step();
    }

    @Override
    public Optional<Vec> size(Document document) {
        return Optional.of(ParticleStage.size(document));
    }

    @Override
    public void draw(Canvas canvas, Document document) {
        follow(document);
        canvas.on(Layer.BACKDROP, () -> ParticleStage.draw(canvas, document, assets));
        ParticleView view =
                ParticleView.of(played, NodeProperties.sampling(played, Sampling.NEAREST), Optional.empty(), assets);
        canvas.on(
                Layer.SUBJECT,
                () -> staged.forEachRun((frame, model) -> view.item(canvas, frame, model, toFrame(document), 0)
                        .modulate(Colours.WHITE, Colours.WHITE)
                        .draw()));
        canvas.finish(frame -> frame.readAlphaAs(view.addsLight() ? Target.Alpha.LIGHT : Target.Alpha.COVERAGE));
        canvas.on(Layer.BACKDROP, () -> canvas.finish(frame -> frame.readAlphaAs(Target.Alpha.COVERAGE_AND_LIGHT)));
        if (document.get(ParticleStage.BACKGROUND) >>> 24 == 0xff) {
            // A game's window ignores the alpha that a blend mode leaves.
            canvas.on(Layer.BACKDROP, () -> canvas.finish(Target::dropAlpha));
        }
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        out.accept("particles", staged.count());
        out.accept("x", world().right());
        out.accept("y", world().down());
    }

    @Override
    public Guides guides(Document document) {
        return new Guides(
                new EmitterHandles(
                                tuning.apply(document),
                                toFrame(document).after(world()),
                                ParticleStage.size(document),
                                document::param)
                        .all(),
                Map.of());
    }

    @SuppressWarnings("ReferenceEquality") // An equal document would only cost the time of looking at it again.
    private void follow(Document document) {
        double preprocess = played.get(EmitterParams.PREPROCESS);
        played = document == used ? played : EmitterStage.played(tuning.apply(document), document);
        used = document;
        staged.use(played, world(), cue());
        if (played.get(EmitterParams.PREPROCESS) != preprocess) {
            // It acts only at the start, so snow that is picked while playing would begin with an empty sky.
            staged.restart();
        }
    }

    private StagedEmitter.Cue cue() {
        return EmitterStage.cue(used, used.seed(), false, StagedEmitter.periodOf(Stream.of(played)));
    }

    /** It rests at the world's origin, as an exported node does. */
    private Transform world() {
        return Transform.moving(drag.offset().x(), drag.offset().y());
    }

    private static Transform toFrame(Document document) {
        return Transform.moving(
                ParticleStage.origin(document).x(),
                ParticleStage.origin(document).y());
    }
}
