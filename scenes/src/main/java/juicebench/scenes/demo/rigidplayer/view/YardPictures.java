package juicebench.scenes.demo.rigidplayer.view;

import java.util.List;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.demo.rigidplayer.art.YardArt;
import juicebench.scenes.demo.rigidplayer.model.Swatch;
import juicebench.scenes.demo.rigidplayer.sim.Coordinates;
import juicebench.scenes.demo.rigidplayer.sim.YardParams;
import juicebench.scenes.param.Values;
import juicebench.shaders.picture.Bitmap;

/** The pictures that the values choose. */
public record YardPictures(Values values, Assets assets) {
    static final int PALETTE_SIDE = 128;

    private static final int SIGN_HEIGHT = 256;

    /** The chosen picture's swatches, with the user's edits. */
    private record Palette(Bitmap picture, List<Integer> edits) implements Assets.Recipe<Bitmap> {
        @Override
        public Bitmap make() {
            return Bitmap.of(PALETTE_SIDE, PALETTE_SIDE, (x, y) -> {
                int index = x * Swatch.COLUMNS / PALETTE_SIDE * Swatch.ROWS + y * Swatch.ROWS / PALETTE_SIDE;
                return YardParams.SWATCHES.shown(index, picture, edits.get(index));
            });
        }
    }

    public Bitmap palette() {
        return assets.getNow(
                "palette", new Palette(assets.picture(YardParams.PALETTE, values), YardParams.SWATCHES.edits(values)));
    }

    Bitmap sign() {
        return assets.covering(YardParams.SIGN, values, 2 * SIGN_HEIGHT, SIGN_HEIGHT);
    }

    Bitmap sky() {
        return assets.covering(YardParams.BACKDROP, values, Coordinates.FRAME_WIDTH, Coordinates.FRAME_HEIGHT);
    }

    /** Baked beforehand, by scripts/draw-art. */
    public static Bitmap occlusion() {
        return Assets.builtIn(YardArt.named("occlusion"));
    }
}
