package juicebench.scenes.demo.noodlebonk.view;

import java.util.List;
import java.util.function.DoubleConsumer;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.noodlebonk.sim.ToyBox;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Texture;
import juicebench.shaders.gl.item.CanvasItem;

/** The picture after each pass, in four panels that follow the first creature. */
public final class PassesView {
    private static final Box PANEL = new Box(0, 0, 232, 126);
    private static final int MAT = 0xffb9b2dc;

    private PassesView() {}

    /** {@code drawing} draws into a target whose pixels have the size that it is given. */
    public static void draw(CreatureSprites sprites, double seconds, Vec focus, DoubleConsumer drawing) {
        Canvas canvas = sprites.canvas();
        double pixel = sprites.pixel();
        Texture full = canvas.offscreen(ToyBox.FRAME_WIDTH, ToyBox.FRAME_HEIGHT, () -> drawing.accept(1));
        ShaderPasses passes = ShaderPasses.run(sprites, seconds, pixel, () -> drawing.accept(pixel));
        List<Texture> pictures = List.of(full, passes.drawn(), passes.replaced(), passes.outlined());
        List<String> names = List.of("1 Key colours", "2 Small target", "3 Colours replaced", "4 Outlined");

        Pen pen = new Pen(canvas, 1);
        pen.paper();
        Box around = around(focus, PANEL);
        for (int i = 0; i < pictures.size(); i++) {
            Box panel = PANEL.moved(6 + (i & 1) * (PANEL.width() + 4), 6 + (i >> 1) * (PANEL.height() + 6));
            CanvasItem picture = canvas.item(pictures.get(i))
                    .scale(i == 0 ? 1 : pixel)
                    .at(panel.x() - around.x(), panel.y() - around.y());
            String name = names.get(i);
            canvas.on(Layer.BACKDROP, () -> pen.fill(panel, MAT));
            canvas.on(Layer.SUBJECT, () -> canvas.clip(panel, picture::draw));
            canvas.on(
                    Layer.OVERLAY, () -> pen.label(name, panel.x() + 3 * name.length() + 4, panel.y() + 3, Pen.CHALK));
        }
    }

    /** A part of the scene, of the size of {@code window}, that has {@code focus} as near to its middle as it can. */
    static Box around(Vec focus, Box window) {
        return new Box(
                Math.rint(new Range(0, ToyBox.FRAME_WIDTH - window.width()).clamp(focus.x() - window.width() / 2)),
                Math.rint(new Range(0, ToyBox.FRAME_HEIGHT - window.height()).clamp(focus.y() - window.height() / 2)),
                window.width(),
                window.height());
    }
}
