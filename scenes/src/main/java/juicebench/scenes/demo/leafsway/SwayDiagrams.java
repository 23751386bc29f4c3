package juicebench.scenes.demo.leafsway;

import java.util.List;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.tree.SwayNoise;
import juicebench.scenes.demo.tree.SwayingTree;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.picture.Bitmap;

/** The diagnostic views: each reads left to right as a sum. */
final class SwayDiagrams {
    private static final Sampling TILED = Sampling.LINEAR.with(Sampling.Edge.REPEAT);
    private static final int NOISE_SIDE = 104;
    private static final int GROUND = 226;

    private final Canvas canvas;
    private final SwayingTree tree;
    private final Document document;
    private final Pen pen;

    SwayDiagrams(Canvas canvas, SwayingTree tree, Document document) {
        this.canvas = canvas;
        this.tree = tree;
        this.document = document;
        pen = new Pen(canvas, 1);
        pen.paper();
    }

    void drawNoises() {
        Box a = new Box(14, 22, NOISE_SIDE, NOISE_SIDE);
        Box b = a.moved(0, NOISE_SIDE + 28);
        Box average = a.moved(NOISE_SIDE + 26, 66);
        double travelled = tree.travelled();
        canvas.on(Layer.OVERLAY, () -> {
            for (Box source : List.of(a, b)) {
                pen.line(
                        new Vec(source.x() + NOISE_SIDE, source.y() + NOISE_SIDE / 2.0),
                        new Vec(average.x(), average.y() + NOISE_SIDE / 2.0),
                        Pen.FAINT);
            }
            noise(tree.noiseA(document), travelled, travelled, a).draw();
            noise(tree.noiseB(document), 0, -travelled, b).draw();
            noise(tree.noiseA(document), travelled, travelled, average).draw();
            noise(tree.noiseB(document), 0, -travelled, average)
                    .tint(0x80ffffff)
                    .draw();
            caption("A: diagonal", a, Pen.GOLD);
            caption("B: vertical", b, Pen.MINT);
            caption("(A + B) / 2", average, Pen.CHALK);
            pen.label("Light pushes up and left", 366, 244, Pen.CHALK);
        });
        canvas.on(Layer.SUBJECT, () -> {
            tree.drawBark(canvas, document, new Vec(366, GROUND), 1);
            tree.drawLeaves(canvas, document, new Vec(366, GROUND), 1, 0);
        });
    }

    void drawLayers() {
        Box left = new Box(10, 10, 225, 250);
        Box right = left.moved(235, 0);
        canvas.on(Layer.BACKDROP, () -> List.of(left, right).forEach(panel -> pen.fill(panel, Pen.PANEL)));
        canvas.on(Layer.SUBJECT, () -> {
            canvas.clip(left, () -> tree.drawBark(canvas, document, new Vec(122, GROUND), 1));
            canvas.clip(right, () -> tree.drawLeaves(canvas, document, new Vec(357, GROUND), 1, 0));
        });
        canvas.on(Layer.OVERLAY, () -> {
            pen.label("Bark: stays still", 122, 242, Pen.GOLD);
            pen.label("Leaves: read through noise", 357, 242, Pen.MINT);
        });
    }

    private CanvasItem noise(SwayNoise noise, double u, double v, Box box) {
        Bitmap bitmap = noise.bitmap();
        return canvas.item(bitmap)
                .sampling(TILED)
                .region(new Box(u * bitmap.width(), v * bitmap.height(), bitmap.width(), bitmap.height()))
                .over(box);
    }

    private void caption(String text, Box box, int colour) {
        pen.outline(box, colour);
        pen.label(text, box.x() + box.width() / 2, box.y() - 12, colour);
    }
}
