package juicebench.scenes.demo.tree;

import java.util.List;
import java.util.function.ObjDoubleConsumer;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.item.CanvasItem;

/** A tree swayed once for each phase, from which any number of trees are copied. It lasts for one frame. */
public final class SwayAtlas {
    public static final int PHASES = 16;
    private static final int LARGEST_CELL = 320;

    private final Canvas canvas;
    private final List<Integer> phases;
    private final int width;
    private final int height;
    private final Vec foot;
    private final Box filled;
    private final Texture atlas;

    /** Draws those {@code phases}, each below {@link #PHASES}. {@code size} is 1 for the tree as it stands in its scene. */
    public SwayAtlas(Canvas canvas, SwayingTree tree, Document document, double size, List<Integer> phases) {
        this.canvas = canvas;
        this.phases = phases;
        Box reach = tree.reach(document, size);
        width = (int) Math.min(reach.width(), LARGEST_CELL);
        height = (int) Math.min(reach.height(), LARGEST_CELL);
        // A tree too large for its cell keeps its middle and its foot.
        foot = new Vec((width - reach.width()) / 2 - reach.x(), height - reach.height() - reach.y()).rounded();
        filled = tree.filledReach(document, size).moved(foot.x(), foot.y()).within(new Box(0, 0, width, height));
        ObjDoubleConsumer<Vec> leaves = tree.leaves(canvas, document, size);
        atlas = canvas.offscreen(phases.size() * width, height, () -> {
            for (int phase : phases) {
                Box box = cell(phase);
                Vec inCell = foot.plus(new Vec(box.x(), 0));
                canvas.clip(box, () -> {
                    tree.drawBark(canvas, document, inCell, size);
                    leaves.accept(inCell, (double) phase / PHASES);
                });
            }
        });
    }

    /** With its foot as the pivot. */
    public CanvasItem copy(int phase) {
        return canvas.item(atlas)
                .region(filled.moved(cell(phase).x(), 0))
                .pivot(foot.x() - filled.x(), foot.y() - filled.y());
    }

    private Box cell(int phase) {
        return new Box((double) phases.indexOf(phase) * width, 0, width, height);
    }
}
