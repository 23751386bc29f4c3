package juicebench.scenes.squirmer;

import static juicebench.scenes.contract.Simulation.TICK;

import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.paint.Pen;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;

/** Draws the backdrop, and the spores that drift up through a built-in one. */
final class CavernView {
    private static final int SPORES = 36;
    private static final int SPORE = 0xffcfeee0;

    private CavernView() {}

    static void draw(Costume costume, Assets assets, int tick, Vec shake) {
        Painter painter = costume.painter();

        // Reading past the picture repeats its edge, so a shake shows no gap.
        painter.sprite(assets.covering(ArtParams.BACKDROP, costume.values(), SquirmerScene.WIDTH, SquirmerScene.HEIGHT))
                .region(SquirmerScene.FRAME.moved(-shake.x(), -shake.y()))
                .draw();
        if (!(costume.values().get(ArtParams.BACKDROP) instanceof Art.Own)) {
            painter.shifted(shake, () -> drawSpores(new Pen(painter, 1), tick * TICK));
        }
    }

    private static void drawSpores(Pen pen, double seconds) {
        for (int spore = 0; spore < SPORES; spore++) {
            double nearness = WhiteNoise.unit(spore, 0);
            double risen = (WhiteNoise.unit(spore, 1) + seconds * (0.015 + 0.035 * nearness)) % 1;
            double x = SquirmerScene.WIDTH * WhiteNoise.unit(spore, 2) + 12 * StrictMath.sin(0.6 * seconds + spore);
            int side = nearness > 0.85 ? 2 : 1;
            pen.fill(
                    new Box(Math.rint(x), Math.rint(240 * (1 - risen)), side, side),
                    Wash.of(SPORE, (0.2 + 0.4 * nearness) * StrictMath.sin(Math.PI * risen)));
        }
    }
}
