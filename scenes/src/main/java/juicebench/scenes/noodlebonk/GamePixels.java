package juicebench.scenes.noodlebonk;

import juicebench.scenes.paint.Assets;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Values;

/**
 * The creature's sizes in the user's game, where their body picture is shown pixel for pixel.
 *
 * @param unit how many of the scene's pixels one of the game's covers
 * @param pixel how many of the game's pixels one of the small target's covers
 */
record GamePixels(double unit, int pixel) {
    static GamePixels of(Values values, Assets assets) {
        double unit = values.get(ArtParams.BODY) instanceof Art.Own
                ? Rig.of(values, assets).length()
                        / Cutout.unshrunk(ArtParams.BODY, values, assets).width()
                : 1;
        return new GamePixels(unit, (int) Math.max(1, Math.round(Passes.pixel(values) / unit)));
    }

    /** How many of the scene's pixels one of the small target's covers. */
    double targetPixel() {
        return unit * pixel;
    }
}
