package juicebench.scenes.stack.effect;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.param.Selection;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Box;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.picture.Bitmap;
import juicebench.shaders.picture.PictureMeasure;

/**
 * What a stack acts on. Its origin is the middle of a frame, on a whole pixel.
 *
 * @param selection always with the animation that it rests in, if it has any
 * @param body the box round the first frame's pixels, from the origin
 * @param smooth whether it is read between its pixels
 */
public record Subject(Sprite sprite, Selection selection, Box body, boolean smooth) {
    // Fainter pixels, such as a soft shadow's, are no part of the body.
    private static final int FAINTEST = 96;
    private static final PictureMeasure<Box> BODY = new PictureMeasure<>(picture -> Trim.bounds(picture, 0, FAINTEST));

    public record Measuring(Sprite sprite, Selection chosen, boolean smooth) implements Assets.Recipe<Subject> {
        @Override
        public Subject make() {
            Selection selection = sprite.playing(chosen);
            Bitmap first = sprite.orWhole(selection).at(0);
            return new Subject(
                    sprite,
                    selection,
                    BODY.of(first).moved(-Math.floor(first.width() / 2.0), -Math.floor(first.height() / 2.0)),
                    smooth);
        }
    }

    public Flipbook frames() {
        return sprite.orWhole(selection);
    }

    /** The one that it is, if its file is a scene. */
    public Optional<Sprite.Node> node() {
        return sprite.node(selection);
    }

    public List<String> animations() {
        return sprite.animationNames(selection);
    }

    public Optional<Flipbook> animation(String name) {
        return animations().stream()
                .filter(name::equalsIgnoreCase)
                .min(Comparator.comparing(each -> !each.equals(name)))
                .map(found -> sprite.orWhole(selection.playing(found).at(0)));
    }

    /** Where a frame's middle is: half a pixel from the origin, along a side that is odd. */
    public Vec centring() {
        return new Vec(frames().size().x() % 2 / 2, frames().size().y() % 2 / 2);
    }

    /** What a frame covers, from the origin. */
    public Box boxOf(Bitmap frame) {
        return new Box(
                centring().x() - frame.width() / 2.0,
                centring().y() - frame.height() / 2.0,
                frame.width(),
                frame.height());
    }

    public Vec middle() {
        return Vec.centreOf(body);
    }

    public Vec feet() {
        return new Vec(middle().x(), body.y() + body.height());
    }

    public Sampling sampling() {
        return smooth ? Sampling.LINEAR : Sampling.NEAREST;
    }

    public Subject with(Selection other) {
        return new Subject(sprite, other, body, smooth);
    }
}
