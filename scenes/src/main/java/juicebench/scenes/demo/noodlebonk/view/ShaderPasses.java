package juicebench.scenes.demo.noodlebonk.view;

import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.param.Values;
import juicebench.shaders.gl.CanvasItem;
import juicebench.shaders.gl.Texture;

/** The small target, and the two shader passes over it. Each result is premultiplied, and {@link #pixel} times too small. */
public record ShaderPasses(double pixel, Texture drawn, Texture replaced, Texture outlined) {

    /** {@code drawing} fills the small target. The results last until the next run. */
    public static ShaderPasses run(CreatureSprites sprites, double seconds, double pixel, Runnable drawing) {
        Canvas canvas = sprites.canvas();
        Values values = sprites.values();
        Texture drawn = canvas.offscreen(
                (int) Math.ceil(ToyBox.FRAME_WIDTH / pixel), (int) Math.ceil(ToyBox.FRAME_HEIGHT / pixel), drawing);
        Texture replaced = values.get(CreatureSteps.REPLACEMENT)
                ? canvas.pass(drawn, sprites.document().materialOf(PassParams.PALETTE, sprites.assets()), seconds)
                : drawn;
        Texture outlined = values.get(CreatureSteps.OUTLINE)
                ? canvas.pass(replaced, sprites.document().materialOf(PassParams.OUTLINE, sprites.assets()), seconds)
                : replaced;
        return new ShaderPasses(pixel, drawn, replaced, outlined);
    }

    /** The finished picture, at the scene's size. */
    public CanvasItem result(Canvas canvas) {
        return canvas.item(outlined).scale(pixel);
    }
}
