package juicebench.scenes.noodlebonk;

import java.util.List;
import java.util.stream.Stream;
import juicebench.effects.creature.Eyes;
import juicebench.scenes.contract.Guides;
import juicebench.scenes.paint.Layer;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** A creature held still and large, beside its horns' pictures, so that the anchors can be dragged. */
final class PartsView {
    private static final double ZOOM = 3;
    private static final Vec BODY = new Vec(170, 165);
    private static final Vec HORN = new Vec(400, 122);
    private static final Vec SPINE = new Vec(400, 230);
    private static final List<Box> PANELS =
            List.of(new Box(6, 6, 328, 258), new Box(340, 6, 134, 146), new Box(340, 158, 134, 106));
    private static final int MAT = 0xff8c84bc;

    private PartsView() {}

    static void draw(Costume costume) {
        Painter painter = costume.painter();
        Values values = costume.values();
        Pen pen = new Pen(painter, 1);
        pen.paper();
        painter.on(Layer.BACKDROP, () -> PANELS.forEach(panel -> pen.fill(panel, MAT)));
        Passes parts = Passes.run(costume, 0, 1, () -> {
            costume.draw(List.of(new Likeness(
                    0,
                    Stance.posed(BODY, ZOOM),
                    Figure.skeleton(costume.rig(), values, 0),
                    mount -> 0,
                    Eyes.Look.OPEN,
                    Vec.ZERO)));
            if (values.get(Steps.HORNS)) {
                costume.horn(Costume.HornKind.ANTENNA, 0, ZOOM, 1, Vec.ZERO)
                        .at(HORN.x(), HORN.y())
                        .draw();
                costume.horn(Costume.HornKind.SPINE, 0, ZOOM, 1, Vec.ZERO)
                        .at(SPINE.x(), SPINE.y())
                        .draw();
            }
        });
        painter.on(Layer.SUBJECT, () -> parts.result(painter).draw());
        painter.on(Layer.OVERLAY, () -> {
            pen.label("Point here, and drag the anchors", BODY.x(), 249, Pen.CHALK);
            pen.label("Horn", HORN.x() + 7, 137, Pen.GOLD);
            pen.label("Spine", SPINE.x() + 7, 249, Pen.GOLD);
        });
    }

    static List<Guides.Anchor> anchors(Rig rig, Values values) {
        return Stream.of(
                        new Guides.Anchor(ArtParams.FACE, BODY.plus(rig.head().times(ZOOM)), ZOOM),
                        new Guides.Anchor(
                                ArtParams.HORN_ROOT, BODY.plus(rig.crown().times(ZOOM)), ZOOM),
                        new Guides.Anchor(
                                ArtParams.SPINE_ROOT, BODY.plus(rig.back().times(ZOOM)), ZOOM),
                        new Guides.Anchor(ArtParams.HORN_PIVOT, HORN, ZOOM),
                        new Guides.Anchor(ArtParams.SPINE_PIVOT, SPINE, ZOOM))
                .filter(anchor -> anchor.param().info().applies().test(values))
                .toList();
    }
}
