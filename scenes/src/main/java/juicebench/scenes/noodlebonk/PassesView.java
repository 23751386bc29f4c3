package juicebench.scenes.noodlebonk;

import java.util.List;
import java.util.function.IntConsumer;
import juicebench.scenes.paint.Layer;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sprite;
import juicebench.shaders.gl.Texture;

/** The picture after each pass, in four panels that follow the first creature. */
final class PassesView {
    private static final Box PANEL = new Box(0, 0, 232, 126);
    private static final int MAT = 0xffb9b2dc;

    private PassesView() {}

    /** {@code cast} draws into a target whose pixels have the size that it is given. */
    static void draw(Costume costume, double seconds, Vec focus, IntConsumer cast) {
        Painter painter = costume.painter();
        int pixel = Passes.pixel(costume.values());
        Texture full = painter.sheet("full size", NoodlebonkScene.WIDTH, NoodlebonkScene.HEIGHT, () -> cast.accept(1));
        Passes passes = Passes.run(costume, seconds, pixel, () -> cast.accept(pixel));
        List<Texture> pictures = List.of(full, passes.drawn(), passes.replaced(), passes.outlined());
        List<String> names = List.of("1 Key colours", "2 Small target", "3 Colours replaced", "4 Outlined");

        Pen pen = new Pen(painter, 1);
        pen.paper();
        Box around = around(focus, PANEL);
        for (int i = 0; i < pictures.size(); i++) {
            Box panel = PANEL.moved(6 + (i & 1) * (PANEL.width() + 4), 6 + (i >> 1) * (PANEL.height() + 6));
            Sprite picture = painter.sprite(pictures.get(i))
                    .scale(i == 0 ? 1 : pixel)
                    .at(panel.x() - around.x(), panel.y() - around.y());
            String name = names.get(i);
            painter.on(Layer.BACKDROP, () -> pen.fill(panel, MAT));
            painter.on(Layer.SUBJECT, () -> painter.clip(panel, picture::draw));
            painter.on(
                    Layer.OVERLAY, () -> pen.label(name, panel.x() + 3 * name.length() + 4, panel.y() + 3, Pen.CHALK));
        }
    }

    /** A part of the scene, of the size of {@code window}, that has {@code focus} as near to its middle as it can. */
    static Box around(Vec focus, Box window) {
        return new Box(
                Math.rint(new Range(0, NoodlebonkScene.WIDTH - window.width()).clamp(focus.x() - window.width() / 2)),
                Math.rint(
                        new Range(0, NoodlebonkScene.HEIGHT - window.height()).clamp(focus.y() - window.height() / 2)),
                window.width(),
                window.height());
    }
}
