package juicebench.scenes.demo.squirmer.view;

import java.util.List;
import java.util.stream.Stream;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.sim.Head;
import juicebench.scenes.demo.squirmer.sim.Placement;
import juicebench.scenes.document.Guides;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** The head and the plates, large and facing right, so that the anchors can be dragged. */
public final class WormPartsView {
    private static final double ZOOM = 2;
    private static final Vec HEAD = new Vec(150, 126);
    private static final Vec SEGMENT = new Vec(406, 56);
    private static final Vec SHELL = new Vec(406, 186);
    private static final List<Box> PANELS =
            List.of(new Box(6, 6, 326, 258), new Box(338, 6, 136, 102), new Box(338, 114, 136, 150));
    private static final int MAT = 0xff34506a;

    private WormPartsView() {}

    public static void draw(WormSprites sprites) {
        Canvas canvas = sprites.canvas();
        Pen pen = new Pen(canvas, 1);
        pen.paper();
        canvas.on(Layer.BACKDROP, () -> PANELS.forEach(panel -> pen.fill(panel, MAT)));
        canvas.on(Layer.SUBJECT, () -> {
            // Held still, or the anchors would move under the pointer.
            canvas.clip(PANELS.get(0), () -> HeadView.draw(sprites, new Head(), 1, new Placement(HEAD, 0, ZOOM), 0));
            sprites.draw(sprites.segment(), new Placement(SEGMENT, 0, ZOOM), Vec.ZERO, 1, 0);
            sprites.draw(sprites.shell(), new Placement(SHELL, 0, ZOOM), Vec.ZERO, 1, 0);
        });
        canvas.on(Layer.OVERLAY, () -> pen.label("Point here, and drag the anchors", 169, 249, Pen.CHALK));
    }

    public static List<Guides.Anchor> anchors(Values values) {
        return Stream.of(
                        new Guides.Anchor(WormArtParams.MOUTH, HEAD, ZOOM),
                        new Guides.Anchor(WormArtParams.ANTENNA_ROOT, HEAD, ZOOM),
                        new Guides.Anchor(WormArtParams.TENTACLE_ROOT, HEAD, ZOOM),
                        new Guides.Anchor(WormArtParams.SEGMENT_PIVOT, SEGMENT, ZOOM))
                .filter(anchor -> anchor.param().info().applies().test(values))
                .toList();
    }
}
