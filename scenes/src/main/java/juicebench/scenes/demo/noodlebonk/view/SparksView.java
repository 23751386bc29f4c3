package juicebench.scenes.demo.noodlebonk.view;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.demo.noodlebonk.art.NoodlebonkArt;
import juicebench.scenes.demo.noodlebonk.sim.Sparks;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.item.CanvasItem;

/** Draws the sparks. They go into the small target, so they get the outline too. */
public final class SparksView {
    private static final int CELL = 11;
    private static final int FRAMES = 3;

    private SparksView() {}

    public static void draw(Canvas canvas, Sparks sparks, double pixel) {
        CanvasItem sprite =
                canvas.item(Assets.builtIn(NoodlebonkArt.named("sparks"))).scale(RoomView.PIXEL / pixel);
        for (Sparks.Spark spark : sparks.alive()) {
            double left = 1 - (double) sparks.age(spark) / Sparks.LIFE;
            int frame = spark.firstFrame() + sparks.age(spark) * FRAMES / Sparks.LIFE;
            Vec at = spark.from()
                    .plus(spark.flight().times(1 - left * left * left))
                    .times(1.0 / pixel)
                    .rounded();
            if (frame < FRAMES) {
                sprite.region(new Box(frame * CELL, spark.row() * CELL, CELL, CELL))
                        .pivot(5, 5)
                        .at(at.x(), at.y())
                        .draw();
            }
        }
    }
}
