package juicebench.scenes.demo.noodlebonk.sim;

import java.util.stream.IntStream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.noodlebonk.param.CreatureArtParams;
import juicebench.scenes.demo.noodlebonk.param.CreatureSteps;
import juicebench.scenes.demo.noodlebonk.param.PassParams;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.PictureParam;
import juicebench.shaders.picture.Bitmap;

/** Suits the scene to a body of the user's, which has a face, colours and pixels of its own. */
public final class OwnBody {
    private record MostlyWhite(Bitmap cutout) implements Assets.Recipe<Boolean> {
        @Override
        public Boolean make() {
            return IntStream.range(0, cutout.width() * cutout.height())
                            .map(cutout.pixels()::get)
                            .map(pixel -> pixel == 0 ? 0 : Cutout.isWhite(pixel) ? 1 : -1)
                            .sum()
                    >= 0;
        }
    }

    private OwnBody() {}

    /** The values that it is drawn with. */
    public static Document suited(Document document, Assets assets) {
        Document suited = document;
        Rig rig = Rig.of(document.main(), assets);
        if (CreatureArtParams.KEEPS_PIXELS.test(document)) {
            suited = suited.with(CreatureSteps.LOW_RESOLUTION, true).with(PassParams.PIXEL_SIZE, (int)
                    Math.max(1, rig.length() / rig.body().width()));
        }
        if (CreatureArtParams.SHOWS_STOCK.test(document)) {
            return suited;
        }
        for (PictureParam part : CreatureArtParams.ON_THE_BODY) {
            suited = document.get(part) instanceof Art.Own ? suited : suited.with(part, Art.NONE);
        }
        // The whites of a coloured creature's eyes are not a coat to be tinted.
        boolean blank = assets.getNow("white body", new MostlyWhite(rig.body()));
        return suited.with(CreatureSteps.EYES, false)
                .with(CreatureSteps.KEY_COLOURS, blank && document.get(CreatureSteps.KEY_COLOURS));
    }
}
