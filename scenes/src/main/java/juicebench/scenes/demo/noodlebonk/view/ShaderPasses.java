package juicebench.scenes.demo.noodlebonk.view;

import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.item.CanvasItem;
import org.apache.commons.lang3.mutable.MutableObject;

/** The small target, and the two shader passes over it. Each result is premultiplied, and {@link #pixel} times too small. */
public record ShaderPasses(double pixel, Texture drawn, Texture replaced, Texture outlined) {

    /** {@code drawing} fills the small target. The results last until the next run. */
    public static ShaderPasses run(CreatureSprites sprites, double seconds, double pixel, Runnable drawing) {
        Canvas canvas = sprites.canvas();
        Values values = sprites.values();
        Document document = sprites.document();
        MutableObject<Box> covered = new MutableObject<>();
        Texture drawn = canvas.offscreen(
                (int) Math.ceil(ToyBox.FRAME_WIDTH / pixel),
                (int) Math.ceil(ToyBox.FRAME_HEIGHT / pixel),
                () -> covered.setValue(canvas.covering(drawing)));
        // In software the passes are half of a frame's cost, and ours leave empty space empty. An edited one may not.
        Box part = document.code(PassParams.PALETTE).isEmpty()
                        && document.code(PassParams.OUTLINE).isEmpty()
                ? covered.get().grown(Math.ceil(document.get(PassParams.OUTLINE_WIDTH)) + 1)
                : new Box(0, 0, drawn.width(), drawn.height());
        Texture replaced = values.get(CreatureSteps.REPLACEMENT)
                ? canvas.pass(drawn, part, document.materialOf(PassParams.PALETTE, sprites.assets()), seconds)
                : drawn;
        Texture outlined = values.get(CreatureSteps.OUTLINE)
                ? canvas.pass(replaced, part, document.materialOf(PassParams.OUTLINE, sprites.assets()), seconds)
                : replaced;
        return new ShaderPasses(pixel, drawn, replaced, outlined);
    }

    /** The finished picture, at the scene's size. */
    public CanvasItem result(Canvas canvas) {
        return canvas.item(outlined).scale(pixel);
    }
}
