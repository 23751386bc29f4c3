package juicebench.scenes.particles;

import java.util.List;
import juicebench.scenes.ability.HasStage;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Canvas;
import juicebench.scenes.canvas.Pen;
import juicebench.scenes.document.Document;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.particles.art.ParticleArt;
import juicebench.scenes.stack.art.StackArt;
import juicebench.shaders.picture.Bitmap;

/** What an emitter is shown on. None of it is exported with the node. */
final class ParticleStage {
    static final VectorParam POSITION = HasStage.setting("position")
            .label("Emitter")
            .unit("px")
            .help("From the frame's centre.")
            .vector(0, 26)
            .slider(-200, 200)
            .limits(-4096, 4096);
    static final VectorParam SIZE = HasStage.setting("size")
            .unit("px")
            .help("The frame's width and height.")
            .vector(320, 180)
            .slider(16, 1280)
            .limits(1, 4096);
    static final PictureParam BACKDROP = HasStage.setting("backdrop")
            .help("What is behind it, such as a screenshot of your game.")
            .picture(StackArt.ARENA, ParticleArt.NIGHT, ParticleArt.DUSK, Art.NONE);
    static final PictureParam PROP = HasStage.setting("prop")
            .help("What it comes from. The picture's middle is at the emitter.")
            .picture(Art.NONE, ParticleArt.CAMPFIRE, ParticleArt.ANVIL, ParticleArt.CHEST);
    static final ColourParam BACKGROUND = HasStage.setting("background")
            .help("The colour under the backdrop.")
            .colour(0xff203040);
    static final List<Param<?>> ALL = List.of(POSITION, SIZE, BACKDROP, PROP, BACKGROUND);

    private ParticleStage() {}

    /** With the emitter alone, at the centre. */
    static Document bare(Document document) {
        return document.with(BACKDROP, Art.NONE).with(PROP, Art.NONE).with(POSITION, Vec.ZERO);
    }

    static Vec size(Document document) {
        return document.get(SIZE)
                .rounded()
                .plus(new Vec(2, 2).times(document.framing().margin()));
    }

    /** On a whole pixel. */
    static Vec centre(Document document) {
        return new Vec(
                Math.floor(size(document).x() / 2), Math.floor(size(document).y() / 2));
    }

    /** The emitter's, in the frame. */
    static Vec origin(Document document) {
        return centre(document).plus(document.get(POSITION));
    }

    static void draw(Canvas canvas, Document document, Assets assets) {
        new Pen(canvas, 1).fill(canvas.whole(), document.get(BACKGROUND));
        Vec size = size(document);
        centred(
                canvas,
                document.get(BACKDROP) instanceof Art.Own
                        ? assets.covering(BACKDROP, document, (int) size.x(), (int) size.y())
                        : assets.picture(BACKDROP, document),
                centre(document));
        centred(canvas, assets.picture(PROP, document), origin(document).rounded());
    }

    private static void centred(Canvas canvas, Bitmap picture, Vec middle) {
        canvas.item(picture)
                .at(middle.x() - Math.floor(picture.width() / 2.0), middle.y() - Math.floor(picture.height() / 2.0))
                .draw();
    }
}
