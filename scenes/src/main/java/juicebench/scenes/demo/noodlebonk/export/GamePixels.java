package juicebench.scenes.demo.noodlebonk.export;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.demo.noodlebonk.sim.Cutout;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;

/**
 * The creature's sizes in the user's game, where their body picture is shown pixel for pixel.
 *
 * @param unit how many of the scene's pixels one of the game's covers
 * @param pixel how many of the game's pixels one of the small target's covers
 */
public record GamePixels(double unit, int pixel) {
    public static GamePixels of(Values values, Assets assets) {
        double unit = values.get(CreatureArtParams.BODY) instanceof Art.Own
                ? Rig.of(values, assets).length()
                        / Cutout.unshrunk(CreatureArtParams.BODY, values, assets)
                                .width()
                : 1;
        return new GamePixels(unit, (int) Math.max(1, Math.round(PassParams.pixel(values) / unit)));
    }

    /** How many of the scene's pixels one of the small target's covers. */
    double targetPixel() {
        return unit * pixel;
    }
}
