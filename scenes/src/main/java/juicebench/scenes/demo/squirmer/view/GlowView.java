package juicebench.scenes.demo.squirmer.view;

import java.util.Locale;
import juicebench.effects.chain.GlowSettings;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Layer;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.sim.Placement;
import juicebench.scenes.demo.squirmer.sim.Worm;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** The glow taken apart: one segment's two sprites and their sum, over a straight body with each top sprite's alpha. */
public final class GlowView {
    private static final int SEGMENTS = 20;
    private static final int SHOWN = 3;
    private static final double SPACING = 22;
    private static final double ROW = 178;
    private static final double BASELINE = 248;
    private static final double TALLEST = 30;

    private GlowView() {}

    public static void draw(WormSprites sprites, Worm worm) {
        Canvas canvas = sprites.canvas();
        Pen pen = new Pen(canvas, 1);
        GlowSettings glow = LookParams.glowSettings(sprites.values());
        double alpha = worm.glow.topAlpha(glow, SHOWN);
        GlowPictures segment = sprites.segment();
        pen.paper();
        canvas.on(Layer.BACKDROP, () -> pen.fill(new Box(6, 6, 468, 132), Pen.PANEL));
        canvas.on(Layer.SUBJECT, () -> {
            GlowPictures topAlone = new GlowPictures(segment.usual(), Bitmap.EMPTY, segment.zoom());
            sprites.draw(segment, new Placement(new Vec(90, 62), 0, 2), Vec.ZERO, 0, 0);
            sprites.draw(topAlone, new Placement(new Vec(240, 62), 0, 2), Vec.ZERO, alpha, 0);
            sprites.draw(segment, new Placement(new Vec(390, 62), 0, 2), Vec.ZERO, alpha, 0);
            for (int joint = SEGMENTS; joint > 0; joint--) {
                sprites.draw(
                        segment,
                        new Placement(new Vec(x(joint), ROW), 0, 1),
                        Vec.ZERO,
                        worm.glow.topAlpha(glow, joint),
                        0);
            }
        });
        canvas.on(Layer.OVERLAY, () -> {
            pen.label("Bright copy, beneath", 90, 120, Pen.CHALK);
            pen.label(String.format(Locale.ROOT, "Top sprite, alpha %.2f", alpha), 240, 120, Pen.GOLD);
            pen.label("Together", 390, 120, Pen.CHALK);
            new Pen(canvas, 3).text("+", 165, 52, Pen.FAINT);
            new Pen(canvas, 3).text("=", 315, 52, Pen.FAINT);
            for (int joint = 1; joint <= SEGMENTS; joint++) {
                double height = Math.rint(TALLEST * worm.glow.topAlpha(glow, joint));
                pen.fill(new Box(x(joint) - 7, BASELINE - TALLEST, 14, TALLEST), Pen.PANEL);
                pen.fill(new Box(x(joint) - 7, BASELINE - height, 14, height), joint == SHOWN ? Pen.GOLD : Pen.FAINT);
            }
            pen.label("The top sprite's alpha, from the tail to the head", 240, 255, Pen.CHALK);
        });
    }

    private static double x(int joint) {
        return 472 - SPACING * joint;
    }
}
