package juicebench.scenes.demo.noodlebonk;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import juicebench.effects.creature.CrossFade;
import juicebench.effects.creature.Wiggle;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.MotionParams;
import juicebench.scenes.demo.noodlebonk.sim.Creature;
import juicebench.scenes.demo.noodlebonk.sim.CreatureGroup;
import juicebench.scenes.demo.noodlebonk.sim.OwnBody;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.demo.noodlebonk.view.BonesView;
import juicebench.scenes.demo.noodlebonk.view.CreaturePartsView;
import juicebench.scenes.demo.noodlebonk.view.CreatureSnapshot;
import juicebench.scenes.demo.noodlebonk.view.CreatureSprites;
import juicebench.scenes.demo.noodlebonk.view.PassesView;
import juicebench.scenes.demo.noodlebonk.view.RoomView;
import juicebench.scenes.demo.noodlebonk.view.ShaderPasses;
import juicebench.scenes.demo.noodlebonk.view.SparksView;
import juicebench.scenes.demo.noodlebonk.view.StatesView;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Guides;
import juicebench.scenes.document.Input;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;

/** A run of the Noodlebonk scene. */
public final class NoodlebonkSimulation implements Simulation {

    public final CreatureGroup group;
    private final Assets assets;
    private int tick;
    private final StatesView states = new StatesView();

    NoodlebonkSimulation(long seed, Values values, Assets assets) {
        this.assets = assets;
        group = new CreatureGroup(seed, Rig.of(values, assets), values);
    }

    @Override
    public void step(Input input, Document document) {
        Values values = document.main();
        tick++;
        group.step(input, Rig.of(values, assets), values);
        states.record(first().animation.wiggle.fade());
    }

    @Override
    public void draw(Canvas canvas, Document tuned) {
        Document document = OwnBody.suited(tuned, assets);
        Values values = document.main();
        CreatureSprites sprites = new CreatureSprites(canvas, Rig.of(values, assets), document, assets);
        switch (values.get(CreatureSteps.VIEW)) {
            case "parts" -> CreaturePartsView.draw(sprites);
            case "bones" -> BonesView.draw(sprites, CreatureSnapshot.of(0, first(), sprites.rig(), values));
            case "states" -> states.draw(canvas, first(), () -> drawScene(sprites));
            case "passes" -> PassesView.draw(sprites, seconds(), first().centre(), pixel -> drawActors(sprites, pixel));
            default -> drawScene(sprites);
        }
    }

    private void drawScene(CreatureSprites sprites) {
        Canvas canvas = sprites.canvas();
        double pixel = sprites.pixel();
        ShaderPasses passes = ShaderPasses.run(sprites, seconds(), pixel, () -> drawActors(sprites, pixel));
        canvas.on(Layer.BACKDROP, () -> RoomView.draw(canvas, group, passes, sprites.values(), assets));
        canvas.on(Layer.SUBJECT, () -> passes.result(canvas).draw());
        canvas.on(Layer.OVERLAY, () -> RoomView.drawGlove(canvas, group.grip));
    }

    /** All that goes into the small target. */
    private void drawActors(CreatureSprites sprites, double pixel) {
        sprites.draw(IntStream.range(0, group.creatures.size())
                .mapToObj(i -> CreatureSnapshot.of(i, group.creatures.get(i), sprites.rig(), sprites.values()))
                .map(snapshot -> snapshot.in(snapshot.placement().inTarget(pixel)))
                .toList());
        if (sprites.values().get(CreatureSteps.BONKS)) {
            SparksView.draw(sprites.canvas(), group.sparks, pixel);
        }
    }

    @Override
    public void probe(Document document, ObjDoubleConsumer<String> out) {
        Values values = document.main();
        Creature first = first();
        CrossFade<Wiggle.Pose> fade = first.animation.wiggle.fade();
        out.accept("body_angle", first.angle());
        out.accept(
                "eye_angle",
                CreatureSnapshot.of(0, first, Rig.of(values, assets), values).eyeAngle());
        out.accept("horn_angle", first.animation.hornAngle(0));
        out.accept("weight_rest", fade.weight(Wiggle.Pose.REST));
        out.accept("weight_up", fade.weight(Wiggle.Pose.UP));
        out.accept("weight_down", fade.weight(Wiggle.Pose.DOWN));
        group.probeTotals(out);
        out.accept("x", first.centre().x());
        out.accept("y", first.centre().y());
        out.accept("facing", first.facing());
        out.accept("grounded", first.footing().isPresent() ? 1 : 0);
    }

    @Override
    public Guides guides(Document document) {
        Values values = document.main();
        Map<String, String> notes = new HashMap<>();
        if (MotionParams.scale(values) < values.get(MotionParams.SIZE)) {
            notes.put(
                    MotionParams.SIZE.key(),
                    String.format(Locale.ROOT, "Shrunk to %.2f, so that all fit", MotionParams.scale(values)));
        }
        boolean showsParts = CreatureSteps.VIEW.is("parts").test(values);
        if (!showsParts
                && values.get(CreatureArtParams.BODY) instanceof Art.Own
                && CreatureArtParams.SHOWS_STOCK.test(values)) {
            notes.put(CreatureArtParams.BODY.key(), "Place the eyes and horns in the Parts view");
        }
        return new Guides(showsParts ? CreaturePartsView.anchors(Rig.of(values, assets), values) : List.of(), notes);
    }

    private Creature first() {
        return group.creatures.get(0);
    }

    /** The built-in shaders need no time, but the user's copies of them may. */
    private double seconds() {
        return tick * TICK;
    }
}
