package juicebench.scenes.squirmer;

import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Fitted;
import juicebench.scenes.paint.Painter;
import juicebench.scenes.param.Picture;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Sprite;
import juicebench.shaders.picture.Bitmap;

/** What one frame is drawn with: the painter, the values, and the worm's pictures fitted and lit. */
record Costume(Painter painter, Values values, Plate head, Plate segment, Plate shell) {
    static Costume of(Painter painter, Values values, Assets assets) {
        WormArt art = WormArt.of(values, assets);
        return new Costume(
                painter,
                values,
                plate(ArtParams.HEAD, art.head(), values, assets),
                plate(ArtParams.SEGMENT, art.segment(), values, assets),
                plate(ArtParams.SHELL, art.shell(), values, assets));
    }

    private static Plate plate(Picture param, Fitting fitting, Values values, Assets assets) {
        boolean unshrunk = values.get(ArtParams.UNSHRUNK) && fitting.zoom() < 1;
        Fitted fitted = fitting.isOwn() ? assets.get(param.key(), unshrunk ? fitting.at(1) : fitting) : fitting.make();
        Plate lit = assets.getNow(param.key() + " lit", new Plate.Lighting(fitted, values.get(LookParams.GLOW_COLOUR)));
        return unshrunk ? new Plate(lit.usual(), lit.bright(), fitting.zoom()) : lit;
    }

    /** With the art off. */
    Costume bare() {
        return new Costume(painter, values.with(Steps.ART, false), head, segment, shell);
    }

    boolean isBare() {
        return !values.get(Steps.ART);
    }

    /** One of the scene's own pictures, with its pivot in the middle. */
    Sprite part(String name) {
        return painter.sprite(Assets.builtIn(ArtParams.art(name))).centred();
    }

    /** The two-sprite glow. {@code pivot} is in the scene's pixels, from the picture's middle. */
    void draw(Plate plate, Stance stance, Vec pivot, double topAlpha, int wash) {
        if (topAlpha < 1) {
            place(plate.bright(), plate, stance, pivot).wash(wash).draw();
        }
        place(plate.usual(), plate, stance, pivot)
                .tint(Wash.of(Wash.WHITE, topAlpha))
                .wash(wash)
                .draw();
    }

    private Sprite place(Bitmap picture, Plate plate, Stance stance, Vec pivot) {
        return stance.scaled(plate.zoom())
                .put(painter.sprite(picture))
                .pivot(
                        picture.width() / 2.0 + pivot.x() / plate.zoom(),
                        picture.height() / 2.0 + pivot.y() / plate.zoom());
    }
}
