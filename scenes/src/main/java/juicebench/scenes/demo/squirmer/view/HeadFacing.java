package juicebench.scenes.demo.squirmer.view;

import java.util.stream.IntStream;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Trim;
import juicebench.scenes.param.Vec;
import juicebench.shaders.gl.Box;
import juicebench.shaders.picture.Bitmap;

/** Which way a head's picture looks, and so how it is turned and mirrored to look where the worm swims. */
public enum HeadFacing {
    RIGHT,
    LEFT,
    UP,
    DOWN,
    /** At the viewer. It stays upright, and only leans. */
    FRONT;

    private static final double LEAN = 10;

    /** A picture that is more alike left and right than above and below is a face seen from the front. */
    record Guess(Bitmap picture) implements Assets.Recipe<HeadFacing> {
        @Override
        public HeadFacing make() {
            Box shape = Trim.bounds(picture, 0, 128);
            Bitmap head = picture.cropped((int) shape.x(), (int) shape.y(), (int) shape.width(), (int) shape.height());
            long sideways = 0;
            long upended = 0;
            for (int y = 0; y < head.height(); y++) {
                for (int x = 0; x < head.width(); x++) {
                    sideways += difference(head.pixel(x, y), head.pixel(head.width() - 1 - x, y));
                    upended += difference(head.pixel(x, y), head.pixel(x, head.height() - 1 - y));
                }
            }
            return sideways < upended ? FRONT : RIGHT;
        }
    }

    static int difference(int one, int other) {
        int first = Bitmap.premultiplied(one);
        int second = Bitmap.premultiplied(other);
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> Math.abs(((first >> shift) & 0xff) - ((second >> shift) & 0xff)))
                .sum();
    }

    double degrees(double heading) {
        return switch (this) {
            case RIGHT, LEFT -> heading;
            case UP -> heading + 90;
            case DOWN -> heading - 90;
            case FRONT -> LEAN * Vec.heading(heading).x();
        };
    }

    /** 1 or -1 for each of the picture's axes. */
    Vec mirroring(boolean leftwards) {
        int side = leftwards ? -1 : 1;
        return switch (this) {
            case RIGHT -> new Vec(1, side);
            case LEFT -> new Vec(-1, side);
            case UP, DOWN -> new Vec(1, 1);
            case FRONT -> new Vec(side, 1);
        };
    }
}
