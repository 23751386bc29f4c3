package juicebench.scenes.demo.noodlebonk.view;

import java.util.List;
import java.util.stream.Stream;
import juicebench.effects.creature.Eyes;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.sim.CreatureAnimation;
import juicebench.scenes.demo.noodlebonk.sim.CreaturePlacement;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.document.Guides;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** A creature held still and large, beside its horns' pictures, so that the anchors can be dragged. */
public final class CreaturePartsView {
    private static final double ZOOM = 3;
    private static final Vec BODY = new Vec(170, 165);
    private static final Vec HORN = new Vec(400, 122);
    private static final Vec SPINE = new Vec(400, 230);
    private static final List<Box> PANELS =
            List.of(new Box(6, 6, 328, 258), new Box(340, 6, 134, 146), new Box(340, 158, 134, 106));
    private static final int MAT = 0xff8c84bc;

    private CreaturePartsView() {}

    public static void draw(CreatureSprites sprites) {
        Canvas canvas = sprites.canvas();
        Values values = sprites.values();
        Pen pen = new Pen(canvas, 1);
        pen.paper();
        canvas.on(Layer.BACKDROP, () -> PANELS.forEach(panel -> pen.fill(panel, MAT)));
        ShaderPasses parts = ShaderPasses.run(sprites, 0, 1, () -> {
            sprites.draw(List.of(new CreatureSnapshot(
                    0,
                    CreaturePlacement.posed(BODY, ZOOM),
                    CreatureAnimation.skeleton(sprites.rig(), values, 0),
                    mount -> 0,
                    Eyes.Look.OPEN,
                    Vec.ZERO)));
            if (values.get(CreatureSteps.HORNS)) {
                sprites.horn(CreatureSprites.HornKind.ANTENNA, 0, ZOOM, 1, Vec.ZERO)
                        .at(HORN.x(), HORN.y())
                        .draw();
                sprites.horn(CreatureSprites.HornKind.SPINE, 0, ZOOM, 1, Vec.ZERO)
                        .at(SPINE.x(), SPINE.y())
                        .draw();
            }
        });
        canvas.on(Layer.SUBJECT, () -> parts.result(canvas).draw());
        canvas.on(Layer.OVERLAY, () -> {
            boolean bare = anchors(sprites.rig(), values).isEmpty();
            pen.label(
                    bare ? "It has no eyes or horns to place" : "Point here, and drag the anchors",
                    BODY.x(),
                    bare ? 12 : 249,
                    Pen.CHALK);
            pen.label("Horn", HORN.x() + 7, 137, Pen.GOLD);
            pen.label("Spine", SPINE.x() + 7, 249, Pen.GOLD);
        });
    }

    public static List<Guides.Anchor> anchors(Rig rig, Values values) {
        return Stream.of(
                        new Guides.Anchor(
                                CreatureArtParams.FACE, BODY.plus(rig.head().times(ZOOM)), ZOOM),
                        new Guides.Anchor(
                                CreatureArtParams.HORN_ROOT,
                                BODY.plus(rig.crown().times(ZOOM)),
                                ZOOM),
                        new Guides.Anchor(
                                CreatureArtParams.SPINE_ROOT,
                                BODY.plus(rig.back().times(ZOOM)),
                                ZOOM),
                        new Guides.Anchor(CreatureArtParams.HORN_PIVOT, HORN, ZOOM),
                        new Guides.Anchor(CreatureArtParams.SPINE_PIVOT, SPINE, ZOOM))
                .filter(anchor -> anchor.param().info().applies().test(values))
                .toList();
    }
}
