package juicebench.scenes.demo.noodlebonk.export;

import juicebench.scenes.ability.FramePlan;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.demo.noodlebonk.sim.Cutout;
import juicebench.scenes.demo.noodlebonk.sim.OwnBody;
import juicebench.scenes.demo.noodlebonk.sim.Rig;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Numbers;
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
        return new GamePixels(
                unit,
                CreatureArtParams.KEEPS_PIXELS.test(values)
                        ? 1
                        : (int) Math.max(1, Math.round(PassParams.pixel(values) / unit)));
    }

    /** For a picture of the creatures alone. Fat pixels stay whole, unless they are finer than the game's own. */
    public static FramePlan framePlan(Document tuned, Assets assets) {
        Document suited = OwnBody.suited(tuned, assets);
        GamePixels game = of(suited.main(), assets);
        double fat = PassParams.pixel(suited.main());
        if (game.unit >= fat || !CreatureArtParams.KEEPS_PIXELS.test(tuned)) {
            return FramePlan.unzoomed(tuned, game.unit > fat ? game.unit : fat / game.pixel);
        }
        // The stage shrinks this body, so the small target needs finer pixels than the stage has.
        FramePlan plan = FramePlan.unzoomed(tuned, game.unit);
        Document finer = new GamePixels(plan.zoom(), 1).withOutlineOf(suited);
        return new FramePlan(finer.framed(finer.framing().withUnit(plan.zoom())), plan.zoom(), false, plan.remarks());
    }

    /** The outline's width is in the small target's pixels. One that was there stays at least one wide. */
    Document withOutlineOf(Document document) {
        double width = document.get(PassParams.OUTLINE_WIDTH);
        double converted =
                Math.max(Math.min(1, width), Math.rint(width * PassParams.pixel(document.main()) / targetPixel()));
        return unit == 1 ? document : document.with(PassParams.OUTLINE_WIDTH, converted);
    }

    /** A length, a speed or an acceleration of the scene's. */
    double length(double inScene) {
        return Numbers.snap(inScene / unit, 1e-4);
    }

    /** How many of the scene's pixels one of the small target's covers. */
    double targetPixel() {
        return unit * pixel;
    }
}
