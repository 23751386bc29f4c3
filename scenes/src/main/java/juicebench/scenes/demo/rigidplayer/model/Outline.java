package juicebench.scenes.demo.rigidplayer.model;

import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.param.Vec;

/** Convex shapes seen from above, round the origin. Their y is the world's z. */
final class Outline {
    private Outline() {}

    static List<Vec> of(double... coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> new Vec(coordinates[2 * i], coordinates[2 * i + 1]))
                .toList();
    }

    static List<Vec> rectangle(double width, double depth) {
        double x = width / 2;
        double z = depth / 2;
        return of(-x, z, x, z, x, -z, -x, -z);
    }

    /** A rectangle with its corners cut off. */
    static List<Vec> clipped(double width, double depth, double cut) {
        double x = width / 2;
        double z = depth / 2;
        return of(cut - x, z, x - cut, z, x, z - cut, x, cut - z, x - cut, -z, cut - x, -z, -x, cut - z, -x, z - cut);
    }

    static List<Vec> circle(int sides, double radius) {
        return IntStream.range(0, sides)
                .mapToObj(i -> Vec.heading(360 * (i + 0.5) / sides).times(radius))
                .toList();
    }
}
