package juicebench.scenes.demo.rigidplayer.model;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import juicebench.scenes.param.Vec;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A flat, convex polygon, anticlockwise from outside.
 *
 * @param density texels of the occlusion map to a metre
 */
public record MeshFace(Swatch swatch, List<Vector3fc> corners, float density) {
    /** The least rectangle round a face, with one side along its first edge. */
    public record Extent(Vector3fc origin, Vector3fc across, Vector3fc down) {
        /** Each runs from 0 to 1 over the rectangle. */
        public Vec shares(Vector3fc point) {
            Vector3f offset = new Vector3f(point).sub(origin);
            return new Vec(offset.dot(across) / across.lengthSquared(), offset.dot(down) / down.lengthSquared());
        }
    }

    public Vector3f normal() {
        Vector3f first = new Vector3f(corners.get(1)).sub(corners.get(0));
        return first.cross(new Vector3f(corners.get(2)).sub(corners.get(0))).normalize();
    }

    static Vector3f middleOf(List<Vector3fc> points) {
        Vector3f sum = new Vector3f();
        points.forEach(sum::add);
        return sum.div(points.size());
    }

    public Extent extent() {
        Vector3f across = new Vector3f(corners.get(1)).sub(corners.get(0)).normalize();
        Vector3f down = new Vector3f(across).cross(normal());
        Vector3f origin = new Vector3f(corners.get(0));
        for (Vector3f axis : List.of(across, down)) {
            DoubleSummaryStatistics reach = corners.stream()
                    .mapToDouble(
                            corner -> new Vector3f(corner).sub(corners.get(0)).dot(axis))
                    .summaryStatistics();
            origin.fma((float) reach.getMin(), axis);
            axis.mul((float) (reach.getMax() - reach.getMin()));
        }
        return new Extent(origin, across, down);
    }
}
