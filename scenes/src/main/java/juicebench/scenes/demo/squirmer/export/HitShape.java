package juicebench.scenes.demo.squirmer.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.Vec;
import juicebench.shaders.picture.Bitmap;

/** A convex shape round the bulk of a picture. Thin spines and feelers are left out, or a shot would hit the air between them. */
final class HitShape {
    private static final int CORNERS = 12;
    // What is thinner than this share of the picture's size is a spine.
    private static final double THIN = 0.22;

    private HitShape() {}

    /** In the picture's pixels, from its middle. {@code size} is the shorter side of what it shows. */
    static GodotObject of(Bitmap picture, double size) {
        double radius = THIN * size / 2;
        List<Vec> core = core(picture, radius);
        while (core.isEmpty() && radius > 0.5) {
            radius /= 2;
            core = core(picture, radius);
        }
        if (core.isEmpty()) {
            return GodotObject.resource("CircleShape2D").with("radius", size / 2);
        }
        Vec middle = new Vec(picture.width(), picture.height()).times(0.5);
        List<Double> points = new ArrayList<>();
        for (int corner = 0; corner < CORNERS; corner++) {
            Vec way = Vec.heading(360 * (corner + 0.5) / CORNERS);
            Vec furthest =
                    core.stream().max(Comparator.comparingDouble(way::dot)).orElseThrow();
            Vec point = furthest.plus(way.times(radius + 0.5))
                    .minus(middle)
                    .times(100)
                    .rounded();
            points.addAll(List.of(point.x() / 100, point.y() / 100));
        }
        return GodotObject.resource("ConvexPolygonShape2D").with("points", Variant.call("PackedVector2Array", points));
    }

    /** Where the middle of a disc can be with all of it on the picture. */
    private static List<Vec> core(Bitmap picture, double radius) {
        List<Vec> rim = IntStream.range(0, CORNERS)
                .mapToObj(i -> Vec.heading(360.0 * i / CORNERS).times(radius))
                .toList();
        int stride = 1 + Math.max(picture.width(), picture.height()) / 256;
        List<Vec> core = new ArrayList<>();
        for (int y = 0; y < picture.height(); y += stride) {
            for (int x = 0; x < picture.width(); x += stride) {
                Vec at = new Vec(x + 0.5, y + 0.5);
                if (rim.stream().allMatch(step -> covers(picture, at.plus(step)))) {
                    core.add(at);
                }
            }
        }
        return core;
    }

    private static boolean covers(Bitmap picture, Vec at) {
        return at.x() >= 0
                && at.y() >= 0
                && at.x() < picture.width()
                && at.y() < picture.height()
                && picture.pixel((int) at.x(), (int) at.y()) >>> 24 >= 64;
    }
}
