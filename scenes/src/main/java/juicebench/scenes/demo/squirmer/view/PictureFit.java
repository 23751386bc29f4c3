package juicebench.scenes.demo.squirmer.view;

import java.util.ArrayList;
import java.util.List;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.FittedPicture;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.param.Vec;
import juicebench.scenes.subject.sheet.Flipbook;
import juicebench.scenes.subject.sheet.Sprite;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/**
 * How one of the worm's pictures is sized for the scene.
 *
 * @param frames one for a still picture, or an animation's, which repeats
 * @param shape the part of the frames that has something in it, whose middle sits on the joint
 * @param zoom how many of the scene's pixels one of the picture's covers
 */
public record PictureFit(List<Frame> frames, Box shape, double zoom, boolean isOwn) {
    private static final int FAINTEST = 8;
    private static final int MOST_FRAMES = 256;
    // So that a tick which falls on the end of a frame shows the next.
    private static final double ROUNDING = 1e-5;

    /** It shows until {@code end} seconds into the animation. */
    public record Frame(Bitmap picture, double end) {}

    /** Trims a user's picture to its shape, and brings its longer side near to {@code side}. */
    record OfOwn(Flipbook animation, int side) implements Assets.Recipe<PictureFit> {
        @Override
        public PictureFit make() {
            List<Frame> frames = new ArrayList<>();
            double end = 0;
            for (Sprite.Step step :
                    animation.stepsFromStart().stream().limit(MOST_FRAMES).toList()) {
                end += step.seconds();
                frames.add(new Frame(animation.picture(step.frame()), end));
            }
            Bitmap first = frames.get(0).picture();
            Box shape =
                    Trim.bounds(Bitmap.of(first.width(), first.height(), (x, y) -> anyAt(frames, x, y)), 0, FAINTEST);
            double factor = side / Math.max(shape.width(), shape.height());
            return new PictureFit(List.copyOf(frames), shape, factor > 1 ? Math.rint(factor) : factor, true);
        }

        private static int anyAt(List<Frame> frames, int x, int y) {
            int any = 0;
            for (Frame frame : frames) {
                any |= frame.picture().pixel(x, y);
            }
            return any;
        }
    }

    /** One frame, trimmed and brought to its size. */
    record Fitting(Bitmap picture, Box shape, double zoom) implements Assets.Recipe<FittedPicture> {
        @Override
        public FittedPicture make() {
            return FittedPicture.atMost(
                    picture.cropped((int) shape.x(), (int) shape.y(), (int) shape.width(), (int) shape.height()), zoom);
        }
    }

    static PictureFit builtIn(Bitmap picture, double zoom) {
        return new PictureFit(
                List.of(new Frame(picture, 1)), new Box(0, 0, picture.width(), picture.height()), zoom, false);
    }

    /** The first frame. */
    public Bitmap picture() {
        return frames.get(0).picture();
    }

    int frameAt(double seconds) {
        double time = (seconds + ROUNDING) % frames.get(frames.size() - 1).end();
        return (int) frames.stream().filter(frame -> frame.end() <= time).count();
    }

    double side() {
        return Math.max(shape.width(), shape.height());
    }

    PictureFit at(double other) {
        return new PictureFit(frames, shape, other, isOwn);
    }

    /** From the middle of the shape to that of the picture, in its pixels. */
    public Vec offset() {
        return new Vec(picture().width(), picture().height()).times(0.5).minus(Vec.centreOf(shape));
    }

    Fitting fitting(int frame) {
        return new Fitting(frames.get(frame).picture(), shape, zoom);
    }
}
