package juicebench.scenes.squirmer;

import juicebench.scenes.paint.Assets;
import juicebench.scenes.paint.Fitted;
import juicebench.scenes.paint.Trim;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/**
 * How one of the worm's pictures is sized for the scene.
 *
 * @param shape the part of the picture that has something in it, whose middle sits on the joint
 * @param zoom how many of the scene's pixels one of the picture's covers
 */
record Fitting(Bitmap picture, Box shape, double zoom, boolean isOwn) implements Assets.Recipe<Fitted> {
    private static final int FAINTEST = 8;

    /** Trims a user's picture to its shape, and brings its longer side near to {@code side}. */
    record OfOwn(Bitmap picture, int side) implements Assets.Recipe<Fitting> {
        @Override
        public Fitting make() {
            Box shape = Trim.bounds(picture, 0, FAINTEST);
            double factor = side / Math.max(shape.width(), shape.height());
            return new Fitting(picture, shape, factor > 1 ? Math.rint(factor) : factor, true);
        }
    }

    static Fitting builtIn(Bitmap picture) {
        return new Fitting(picture, new Box(0, 0, picture.width(), picture.height()), 1, false);
    }

    double side() {
        return Math.max(shape.width(), shape.height());
    }

    Fitting at(double other) {
        return new Fitting(picture, shape, other, isOwn);
    }

    /** From the middle of the shape to that of the picture, in its pixels. */
    Vec offset() {
        return new Vec(picture.width(), picture.height()).times(0.5).minus(Vec.centreOf(shape));
    }

    Bitmap trimmed() {
        return picture.cropped((int) shape.x(), (int) shape.y(), (int) shape.width(), (int) shape.height());
    }

    @Override
    public Fitted make() {
        return Fitted.atMost(trimmed(), zoom);
    }
}
