package juicebench.art;

import static org.joml.Math.max;
import static org.joml.Math.min;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import juicebench.scenes.demo.rigidplayer.model.MeshFace;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds the first of some faces that a ray meets, through a tree of bounding boxes. */
public final class RayTracer {
    public record Hit(MeshFace face, float distance) {}

    private record Triangle(MeshFace face, Vector3fc a, Vector3fc b, Vector3fc c) {
        void stretch(Vector3f low, Vector3f high) {
            low.min(a).min(b).min(c);
            high.max(a).max(b).max(c);
        }

        boolean risesAbove(float level, Vector3fc up) {
            return a.dot(up) > level || b.dot(up) > level || c.dot(up) > level;
        }
    }

    private static final int LEAF_SIZE = 4;
    // For rounding.
    private static final float MARGIN = 1e-3f;
    private static final RayTracer EMPTY = new RayTracer(List.of());

    private final Vector3f least = new Vector3f(Float.MAX_VALUE);
    private final Vector3f most = new Vector3f(-Float.MAX_VALUE);
    private final Triangle[] leaf;
    private final RayTracer[] halves;

    public static RayTracer of(List<MeshFace> faces) {
        List<Triangle> triangles = new ArrayList<>();
        for (MeshFace face : faces) {
            for (int i = 2; i < face.corners().size(); i++) {
                triangles.add(new Triangle(
                        face,
                        face.corners().get(0),
                        face.corners().get(i - 1),
                        face.corners().get(i)));
            }
        }
        return new RayTracer(triangles);
    }

    private RayTracer(List<Triangle> triangles) {
        triangles.forEach(triangle -> triangle.stretch(least, most));
        boolean few = triangles.size() <= LEAF_SIZE;
        int middle = few ? 0 : sortAndCut(triangles);
        leaf = few ? triangles.toArray(Triangle[]::new) : new Triangle[0];
        halves = few
                ? new RayTracer[0]
                : new RayTracer[] {
                    new RayTracer(new ArrayList<>(triangles.subList(0, middle))),
                    new RayTracer(new ArrayList<>(triangles.subList(middle, triangles.size())))
                };
    }

    private RayTracer(RayTracer one, RayTracer other) {
        least.set(one.least).min(other.least);
        most.set(one.most).max(other.most);
        leaf = EMPTY.leaf;
        halves = new RayTracer[] {one, other};
    }

    /** A smaller tree, with all that a ray can meet if it starts at {@code from}, rises along {@code up} and ends within {@code reach}. */
    RayTracer above(Vector3fc from, Vector3fc up, float reach) {
        if (this == EMPTY || new Vector3f(from).max(least).min(most).distance(from) > reach + MARGIN) {
            return EMPTY;
        } else if (halves.length == 0) {
            List<Triangle> rising = new ArrayList<>(Arrays.asList(leaf));
            rising.removeIf(triangle -> !triangle.risesAbove(from.dot(up) - MARGIN, up));
            return rising.isEmpty() ? EMPTY : rising.size() == leaf.length ? this : new RayTracer(rising);
        }
        RayTracer one = halves[0].above(from, up, reach);
        RayTracer other = halves[1].above(from, up, reach);
        if (one == EMPTY || other == EMPTY) {
            return one == EMPTY ? other : one;
        }
        return one == halves[0] && other == halves[1] ? this : new RayTracer(one, other);
    }

    /** Sorts them along the axis with the best cut, and returns it: the least area of box, times triangles, on both sides. */
    private static int sortAndCut(List<Triangle> triangles) {
        int count = triangles.size();
        float leastCost = Float.MAX_VALUE;
        int cut = 0;
        List<Triangle> best = triangles;
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            List<Triangle> sorted = triangles.stream()
                    .sorted(Comparator.comparingDouble(it -> it.a.get(along) + it.b.get(along) + it.c.get(along)))
                    .toList();
            float[] before = growingAreas(count, sorted::get);
            float[] after = growingAreas(count, i -> sorted.get(count - 1 - i));
            for (int i = 1; i < count; i++) {
                float cost = before[i - 1] * i + after[count - 1 - i] * (count - i);
                if (cost < leastCost) {
                    leastCost = cost;
                    cut = i;
                    best = sorted;
                }
            }
        }
        Collections.copy(triangles, best);
        return cut;
    }

    private static float[] growingAreas(int count, IntFunction<Triangle> triangles) {
        Vector3f low = new Vector3f(Float.MAX_VALUE);
        Vector3f high = new Vector3f(-Float.MAX_VALUE);
        float[] areas = new float[count];
        for (int i = 0; i < count; i++) {
            triangles.apply(i).stretch(low, high);
            Vector3f size = new Vector3f(high).sub(low);
            areas[i] = size.x * size.y + size.y * size.z + size.z * size.x;
        }
        return areas;
    }

    /** Null if nothing is within {@code reach}. The direction is of length 1. */
    public Hit trace(Vector3fc from, Vector3fc direction, float reach) {
        return nearest(from, direction, new Vector3f(1).div(direction), reach);
    }

    private Hit nearest(Vector3fc from, Vector3fc direction, Vector3f inverse, float reach) {
        float x1 = (least.x - from.x()) * inverse.x;
        float x2 = (most.x - from.x()) * inverse.x;
        float y1 = (least.y - from.y()) * inverse.y;
        float y2 = (most.y - from.y()) * inverse.y;
        float z1 = (least.z - from.z()) * inverse.z;
        float z2 = (most.z - from.z()) * inverse.z;
        // JOML's min and max, which are several times quicker than the JDK's.
        float enter = max(max(min(x1, x2), min(y1, y2)), max(min(z1, z2), 0));
        float leave = min(min(max(x1, x2), max(y1, y2)), min(max(z1, z2), reach));
        if (enter > leave + 1e-4f) {
            return null;
        }
        Hit best = null;
        for (Triangle triangle : leaf) {
            float distance =
                    Intersectionf.intersectRayTriangle(from, direction, triangle.a, triangle.b, triangle.c, 1e-9f);
            if (distance > 0 && distance < (best == null ? reach : best.distance)) {
                best = new Hit(triangle.face, distance);
            }
        }
        for (RayTracer half : halves) {
            Hit hit = half.nearest(from, direction, inverse, best == null ? reach : best.distance);
            best = hit == null ? best : hit;
        }
        return best;
    }
}
