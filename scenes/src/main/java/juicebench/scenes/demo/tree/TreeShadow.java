package juicebench.scenes.demo.tree;

import java.util.function.Supplier;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.item.CanvasItem;

/** A tree's shadow on the ground, away from a light at the top left. */
public final class TreeShadow {
    private static final int COLOUR = 0xff1c1a48;
    private static final int OPACITY = 0x5cffffff;
    // The foot is the front edge of the roots, and the trunk rises from a little behind it.
    private static final int BEHIND_THE_FOOT = 5;

    private TreeShadow() {}

    /** Lays a sprite whose pivot is its foot on the ground, at full strength. */
    public static CanvasItem castBy(CanvasItem standing) {
        return standing.scale(1, -0.13).shear(-0.5).wash(COLOUR);
    }

    /** With a pool of shade round the roots, which joins the shadow to them. The two are one picture, so no part is darker. */
    static void draw(Canvas canvas, Supplier<CanvasItem> tree, Vec foot, double baseWidth) {
        double ground = foot.y() - BEHIND_THE_FOOT;
        Texture shade = canvas.offscreen(TreeArt.WIDTH, TreeArt.HEIGHT, () -> {
            castBy(tree.get().at(foot.x(), ground)).draw();
            Pen pen = new Pen(canvas, 1);
            for (int row = -BEHIND_THE_FOOT; row <= 2 * BEHIND_THE_FOOT; row++) {
                double down = (row - BEHIND_THE_FOOT / 2.0) / (1.6 * BEHIND_THE_FOOT);
                double half = Math.rint((baseWidth / 2 + 9) * Math.sqrt(1 - down * down));
                pen.fill(new Box(foot.x() + 6 + row - half, ground + row, 2 * half, 1), COLOUR);
            }
        });
        canvas.item(shade).tint(OPACITY).draw();
    }
}
