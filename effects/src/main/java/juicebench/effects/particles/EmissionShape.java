package juicebench.effects.particles;

import java.util.List;
import juicebench.effects.player.Vector3;

/**
 * Where particles are born, in the emitter's own pixels.
 *
 * @param extents half of a box's sides
 * @param scale GPU: stretches any shape
 * @param offset GPU: then moves it
 */
public record EmissionShape(
        Form form, double radius, Vector3 extents, Ring ring, List<Point> points, Vector3 scale, Vector3 offset) {
    public enum Form {
        POINT,
        SPHERE,
        SPHERE_SURFACE,
        BOX,
        POINTS,
        DIRECTED_POINTS,
        RING
    }

    /** The axis, the height and the cone's angle in degrees are GPU. At 90 it is a tube. */
    public record Ring(double radius, double innerRadius, Vector3 axis, double height, double coneAngle) {
        /** For a draw from 0 to 1, so that equal areas get equally many. */
        double distance(double draw) {
            double inner = innerRadius * innerRadius;
            return Math.sqrt(draw * (radius * radius - inner) + inner);
        }
    }

    /** With directed points, a particle's heading counts from the normal. */
    public record Point(double x, double y, double normalX, double normalY, LifeTable colour) {
        static final Point NONE = new Point(0, 0, 1, 0, LifeTable.NONE);
    }

    public EmissionShape {
        points = List.copyOf(points);
    }

    boolean hasPoints() {
        return form == Form.POINTS || form == Form.DIRECTED_POINTS;
    }
}
