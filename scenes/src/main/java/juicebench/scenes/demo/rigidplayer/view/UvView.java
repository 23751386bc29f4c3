package juicebench.scenes.demo.rigidplayer.view;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.model.Swatch;
import juicebench.scenes.demo.rigidplayer.model.Unwrap;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.picture.Bitmap;

/** The two UV sets side by side, each over the picture that it reads. */
public final class UvView {
    private static final Box PALETTE = new Box(40, 60, 416, 416);
    private static final Box OCCLUSION = new Box(504, 60, 416, 416);
    private static final int SMALLEST_CHART_SHOWN = 12;

    /** The edges of the faces in one set, as a picture, since there are too many to draw each frame. */
    private record Wires(boolean secondSet) implements Assets.Recipe<Bitmap> {
        private static final int SIDE = (int) PALETTE.width();

        @Override
        public Bitmap make() {
            BitSet inked = new BitSet();
            for (Unwrap.Chart chart : Unwrap.CHARTS) {
                if (secondSet
                        ? Math.min(chart.width(), chart.height()) >= SMALLEST_CHART_SHOWN
                        : chart.model() != Model.SIGN) {
                    trace(chart, inked);
                }
            }
            return Bitmap.of(SIDE, SIDE, (x, y) -> !inked.get(y * SIDE + x) ? 0 : secondSet ? 0xffff6b8b : Pen.CHALK);
        }

        private void trace(Unwrap.Chart chart, BitSet inked) {
            List<Vec> corners = chart.face().corners().stream()
                    .map(chart.face().extent()::shares)
                    .map(secondSet ? chart::occlusionUv : chart::paletteUv)
                    .map(uv -> uv.times(SIDE))
                    .toList();
            for (int i = 0; i < corners.size(); i++) {
                Vec from = corners.get(i);
                Vec to = corners.get((i + 1) % corners.size());
                int steps = 1 + (int) from.distanceTo(to);
                for (int step = 0; step < steps; step++) {
                    Vec at = from.towards(to, (double) step / steps);
                    inked.set(SIDE * (int) (at.y() + 0.01) + (int) (at.x() + 0.01));
                }
            }
        }
    }

    private UvView() {}

    public static void draw(Canvas canvas, YardPictures pictures) {
        Pen pen = new Pen(canvas, 2);
        pen.paper();
        canvas.on(Layer.SUBJECT, () -> {
            canvas.item(pictures.palette()).over(PALETTE).draw();
            canvas.item(YardPictures.occlusion())
                    .sampling(Sampling.LINEAR)
                    .over(OCCLUSION)
                    .draw();
        });
        canvas.on(Layer.OVERLAY, () -> {
            // Over its own shadow, to show on light and dark swatches alike.
            CanvasItem wires = canvas.item(pictures.assets().get("first UVs", new Wires(false)));
            wires.over(PALETTE.moved(1, 1)).wash(Pen.PAPER).draw();
            wires.over(PALETTE).wash(0).draw();
            canvas.item(pictures.assets().get("second UVs", new Wires(true)))
                    .over(OCCLUSION)
                    .draw();
            caption(
                    pen,
                    PALETTE,
                    "First UV set: the palette",
                    String.format(Locale.ROOT, "%,d faces share %d swatches", Unwrap.CHARTS.size(), Swatch.ALL.size()));
            caption(pen, OCCLUSION, "Second UV set: the occlusion", "A patch each; the largest outlined");
        });
    }

    private static void caption(Pen pen, Box panel, String above, String below) {
        pen.text(above, Vec.centreOf(panel).x(), panel.y() - 32, Pen.GOLD);
        pen.text(below, Vec.centreOf(panel).x(), panel.y() + panel.height() + 18, Pen.CHALK);
    }
}
