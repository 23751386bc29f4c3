package juicebench.scenes.demo.squirmer.view;

import static juicebench.scenes.document.Simulation.TICK;

import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.sim.CavernBounds;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** Draws the backdrop, and the spores that drift up through a built-in one. */
public final class CavernView {
    private static final int SPORES = 36;
    private static final int SPORE = 0xffcfeee0;

    private CavernView() {}

    public static void draw(WormSprites sprites, Assets assets, int tick, Vec shake) {
        Canvas canvas = sprites.canvas();

        // Reading past the picture repeats its edge, so a shake shows no gap.
        canvas.item(assets.covering(WormArtParams.BACKDROP, sprites.values(), CavernBounds.WIDTH, CavernBounds.HEIGHT))
                .region(CavernBounds.FRAME.moved(-shake.x(), -shake.y()))
                .draw();
        if (!(sprites.values().get(WormArtParams.BACKDROP) instanceof Art.Own)) {
            canvas.group().at(shake.x(), shake.y()).holding(() -> drawSpores(new Pen(canvas, 1), tick * TICK));
        }
    }

    private static void drawSpores(Pen pen, double seconds) {
        for (int spore = 0; spore < SPORES; spore++) {
            double nearness = WhiteNoise.unit(spore, 0);
            double risen = (WhiteNoise.unit(spore, 1) + seconds * (0.015 + 0.035 * nearness)) % 1;
            double x = CavernBounds.WIDTH * WhiteNoise.unit(spore, 2) + 12 * StrictMath.sin(0.6 * seconds + spore);
            int side = nearness > 0.85 ? 2 : 1;
            pen.fill(
                    new Box(Math.rint(x), Math.rint(240 * (1 - risen)), side, side),
                    Tints.of(SPORE, (0.2 + 0.4 * nearness) * StrictMath.sin(Math.PI * risen)));
        }
    }
}
