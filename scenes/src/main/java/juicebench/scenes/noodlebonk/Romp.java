package juicebench.scenes.noodlebonk;

import static juicebench.scenes.contract.Simulation.TICK;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import juicebench.effects.creature.CrossFade;
import juicebench.effects.creature.Wiggle;
import juicebench.scenes.contract.Guides;
import juicebench.scenes.contract.Input;
import juicebench.scenes.contract.Simulation;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Layer;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;

/** A run of the Noodlebonk scene. */
final class Romp implements Simulation {

    final Troupe troupe;
    private final Assets assets;
    private int tick;
    private final StatesView states = new StatesView();

    Romp(long seed, Values values, Assets assets) {
        this.assets = assets;
        troupe = new Troupe(seed, Rig.of(values, assets), values);
    }

    @Override
    public void step(Input input, Values values) {
        tick++;
        troupe.step(input, Rig.of(values, assets), values);
        states.record(first().figure.wiggle.fade());
    }

    @Override
    public void draw(Painter painter, Values values) {
        Costume costume = new Costume(painter, Rig.of(values, assets), values, assets);
        switch (values.get(Steps.VIEW)) {
            case "parts" -> PartsView.draw(costume);
            case "bones" -> BonesView.draw(costume, Likeness.of(0, first(), costume.rig(), values));
            case "states" -> states.draw(painter, first(), () -> drawScene(costume));
            case "passes" -> PassesView.draw(costume, seconds(), first().centre(), pixel -> drawCast(costume, pixel));
            default -> drawScene(costume);
        }
    }

    private void drawScene(Costume costume) {
        Painter painter = costume.painter();
        int pixel = Passes.pixel(costume.values());
        Passes passes = Passes.run(costume, seconds(), pixel, () -> drawCast(costume, pixel));
        painter.on(Layer.BACKDROP, () -> Playroom.draw(painter, troupe, passes, costume.values(), assets));
        painter.on(Layer.SUBJECT, () -> passes.result(painter).draw());
        painter.on(Layer.OVERLAY, () -> Playroom.drawGlove(painter, troupe.hand));
    }

    /** All that goes into the small target. */
    private void drawCast(Costume costume, int pixel) {
        costume.draw(IntStream.range(0, troupe.creatures.size())
                .mapToObj(i -> Likeness.of(i, troupe.creatures.get(i), costume.rig(), costume.values()))
                .map(likeness -> likeness.in(likeness.stance().inTarget(pixel)))
                .toList());
        if (costume.values().get(Steps.BONKS)) {
            troupe.sparks.draw(costume.painter(), pixel);
        }
    }

    @Override
    public void probe(Values values, ObjDoubleConsumer<String> out) {
        Creature first = first();
        CrossFade<Wiggle.Pose> fade = first.figure.wiggle.fade();
        out.accept("body_angle", first.angle());
        out.accept(
                "eye_angle",
                Likeness.of(0, first, Rig.of(values, assets), values).eyeAngle());
        out.accept("horn_angle", first.figure.hornAngle(0));
        out.accept("weight_rest", fade.weight(Wiggle.Pose.REST));
        out.accept("weight_up", fade.weight(Wiggle.Pose.UP));
        out.accept("weight_down", fade.weight(Wiggle.Pose.DOWN));
        troupe.probeTotals(out);
        out.accept("x", first.centre().x());
        out.accept("y", first.centre().y());
        out.accept("facing", first.facing());
        out.accept("grounded", first.footing().isPresent() ? 1 : 0);
    }

    @Override
    public Guides guides(Values values) {
        Map<String, String> notes = new HashMap<>();
        if (MotionParams.scale(values) < values.get(MotionParams.SIZE)) {
            notes.put(
                    MotionParams.SIZE.key(),
                    String.format(Locale.ROOT, "Shrunk to %.2f, so that all fit", MotionParams.scale(values)));
        }
        boolean showsParts = Steps.VIEW.is("parts").test(values);
        if (!showsParts && values.get(ArtParams.BODY) instanceof Art.Own) {
            notes.put(ArtParams.BODY.key(), "Place the eyes and horns in the Parts view");
        }
        return new Guides(showsParts ? PartsView.anchors(Rig.of(values, assets), values) : List.of(), notes);
    }

    private Creature first() {
        return troupe.creatures.get(0);
    }

    /** The built-in shaders need no time, but the user's copies of them may. */
    private double seconds() {
        return tick * TICK;
    }
}
