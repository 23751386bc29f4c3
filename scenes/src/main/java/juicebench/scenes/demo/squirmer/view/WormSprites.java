package juicebench.scenes.demo.squirmer.view;

import java.util.function.BiFunction;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.demo.squirmer.art.SquirmerArt;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormSteps;
import juicebench.scenes.demo.squirmer.sim.Placement;
import juicebench.scenes.document.Framing;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.item.CanvasItem;
import juicebench.shaders.picture.Bitmap;

/** What one frame is drawn with: the canvas, the values, and the worm's pictures fitted and lit. */
public record WormSprites(
        Canvas canvas, Values values, WormArt art, GlowPictures head, GlowPictures segment, GlowPictures shell) {
    /** {@code seconds} picks the frame of each picture that is an animation. */
    public static WormSprites of(Canvas canvas, Values values, Framing framing, Assets assets, double seconds) {
        WormArt art = WormArt.of(values, assets);
        BiFunction<PictureParam, PictureFit, GlowPictures> pictures = (param, fit) -> {
            boolean unshrunk = framing.ownSize() && fit.zoom() < 1;
            int frame = fit.frameAt(seconds);
            String slot = param.key() + " " + frame;
            PictureFit.Fitting fitting = (unshrunk ? fit.at(1) : fit).fitting(frame);
            FittedPicture fitted = fit.isOwn() ? assets.get(slot, fitting) : assets.getNow(slot + " built in", fitting);
            GlowPictures lit = assets.getNow(
                    slot + " lit",
                    new GlowPictures.Lighting(
                            fitted,
                            values.get(LookParams.GLOW_COLOUR),
                            param.equals(WormArtParams.HEAD) && !WormArtParams.hasStockFace(values)));
            return unshrunk ? new GlowPictures(lit.usual(), lit.bright(), fit.zoom()) : lit;
        };
        return new WormSprites(
                canvas,
                values,
                art,
                pictures.apply(WormArtParams.HEAD, art.head()),
                pictures.apply(WormArtParams.SEGMENT, art.segment()),
                pictures.apply(WormArtParams.SHELL, art.shell()));
    }

    /** With the art off. */
    public WormSprites bare() {
        return new WormSprites(canvas, values.with(WormSteps.ART, false), art, head, segment, shell);
    }

    boolean isBare() {
        return !values.get(WormSteps.ART);
    }

    /** One of the scene's own pictures, with its pivot in the middle. */
    CanvasItem part(String name) {
        return canvas.item(Assets.builtIn(SquirmerArt.named(name))).centred();
    }

    /** The two-sprite glow. {@code pivot} is in the scene's pixels, from the picture's middle. */
    void draw(GlowPictures pictures, Placement placement, Vec pivot, double topAlpha, int wash) {
        if (topAlpha < 1) {
            place(pictures.bright(), pictures, placement, pivot).wash(wash).draw();
        }
        place(pictures.usual(), pictures, placement, pivot)
                .tint(Tints.of(Tints.WHITE, topAlpha))
                .wash(wash)
                .draw();
    }

    private CanvasItem place(Bitmap picture, GlowPictures pictures, Placement placement, Vec pivot) {
        return place(placement.scaled(pictures.zoom()), canvas.item(picture))
                .pivot(
                        picture.width() / 2.0 + pivot.x() / pictures.zoom(),
                        picture.height() / 2.0 + pivot.y() / pictures.zoom());
    }

    static CanvasItem place(Placement placement, CanvasItem item) {
        return item.at(placement.at().x(), placement.at().y())
                .turn(placement.degrees())
                .scale(placement.scale());
    }
}
