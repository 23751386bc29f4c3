package juicebench.scenes.demo.squirmer.view;

import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/**
 * How one of the worm's pictures is sized for the scene.
 *
 * @param shape the part of the picture that has something in it, whose middle sits on the joint
 * @param zoom how many of the scene's pixels one of the picture's covers
 */
public record PictureFit(Bitmap picture, Box shape, double zoom, boolean isOwn)
        implements Assets.Recipe<FittedPicture> {
    private static final int FAINTEST = 8;

    /** Trims a user's picture to its shape, and brings its longer side near to {@code side}. */
    record OfOwn(Bitmap picture, int side) implements Assets.Recipe<PictureFit> {
        @Override
        public PictureFit make() {
            Box shape = Trim.bounds(picture, 0, FAINTEST);
            double factor = side / Math.max(shape.width(), shape.height());
            return new PictureFit(picture, shape, factor > 1 ? Math.rint(factor) : factor, true);
        }
    }

    static PictureFit builtIn(Bitmap picture) {
        return new PictureFit(picture, new Box(0, 0, picture.width(), picture.height()), 1, false);
    }

    double side() {
        return Math.max(shape.width(), shape.height());
    }

    PictureFit at(double other) {
        return new PictureFit(picture, shape, other, isOwn);
    }

    /** From the middle of the shape to that of the picture, in its pixels. */
    public Vec offset() {
        return new Vec(picture.width(), picture.height()).times(0.5).minus(Vec.centreOf(shape));
    }

    Bitmap trimmed() {
        return picture.cropped((int) shape.x(), (int) shape.y(), (int) shape.width(), (int) shape.height());
    }

    @Override
    public FittedPicture make() {
        return FittedPicture.atMost(trimmed(), zoom);
    }
}
