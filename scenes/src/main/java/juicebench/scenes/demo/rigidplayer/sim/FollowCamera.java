package juicebench.scenes.demo.rigidplayer.sim;

import java.util.List;
import java.util.Optional;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Courier;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import org.joml.Matrix4f;

/** Follows the player, and orbits and zooms on top of the values in the sheet. */
public final class FollowCamera {
    public static final double FIELD_OF_VIEW = 45;
    private static final double DEGREES_PER_PIXEL = 0.3;
    private static final double DEGREES_PER_TICK = 2;
    private static final double ZOOM_PER_NOTCH = 1.12;
    private static final double NOTCHES_PER_TICK = 0.15;
    private static final double WALK_SNAP = 15;
    private static final double NEAREST = 1.8;
    private static final double LEASH = 0.17;
    private static final double FASTEST_PER_TICK = 0.5;
    private static final List<Double> RISES = List.of(0.0, 15.0, 30.0, 50.0, 85.0);
    private static final Vector3 YARD_MIDDLE = new Vector3(2.5, 0, 0);

    private Vector3 followed;
    private Vec orbit = Vec.ZERO;
    private double zoom = 1;
    private double easedZoom = 1;
    private double rise;
    private double clear = 1;
    private Optional<Vec> grip = Optional.empty();

    public FollowCamera(Vector3 feet) {
        followed = feet;
    }

    public void steer(Input input, Values values) {
        Vec drag = grip.filter(last -> input.held().contains(Input.Key.POINTER))
                .map(last -> input.pointer().minus(last).times(DEGREES_PER_PIXEL))
                .orElse(Vec.ZERO);
        grip = Optional.of(input.pointer()).filter(at -> input.held().contains(Input.Key.POINTER));
        double turn = DEGREES_PER_TICK * input.axis(Input.Key.ORBIT_LEFT, Input.Key.ORBIT_RIGHT);
        double pitch = YardParams.CAMERA_PITCH.limits().clamp(pitch(0, values) + drag.y());
        orbit = new Vec(orbit.x() - drag.x() + turn, pitch - values.get(YardParams.CAMERA_PITCH));

        boolean notch =
                input.pressed().contains(Input.Key.ZOOM_IN) || input.pressed().contains(Input.Key.ZOOM_OUT);
        double notches = input.axis(Input.Key.ZOOM_IN, Input.Key.ZOOM_OUT) * (notch ? 1 : NOTCHES_PER_TICK);
        zoom = distance(zoom * StrictMath.pow(ZOOM_PER_NOTCH, notches), values)
                / values.get(YardParams.CAMERA_DISTANCE);
    }

    public void follow(Vector3 feet, World world, Values values) {
        double lag = values.get(YardParams.CAMERA_LAG);
        // It rises and falls more slowly, so that a jump does not jerk the view, and it watches a fall from above.
        Vector3 goal = feet.withY(Math.max(-1, feet.y()));
        Vector3 gap = goal.minus(followed);
        Vector3 left = gap.times(1 - Easing.share(lag)).withY(gap.y() * (1 - Easing.share(2.5 * lag)));
        // From close by, a lag would lose the player from the frame. After a return from a fall it just swings over.
        double leash = Math.max(LEASH * kept(values) * distance(easedZoom, values), gap.length() - FASTEST_PER_TICK);
        followed = goal.minus(left.length() > leash ? left.times(leash / left.length()) : left);
        easedZoom += (zoom - easedZoom) * Easing.share(0.08);

        keepInSight(feet.withY(Math.max(0, feet.y()) + 0.9 * Courier.HEIGHT), world, values);
    }

    /** It rises over what is in the way. Under a roof, where that cannot help, it comes closer. */
    private void keepInSight(Vector3 face, World world, Values values) {
        Optional<Double> needed = RISES.stream()
                .filter(degrees -> world.clearance(face, unblockedEye(degrees, values)) == 1)
                .findFirst();
        rise += (needed.orElse(0.0) - rise) * Easing.share(needed.orElse(0.0) > rise ? 0.18 : 0.5);
        double wanted = needed.isPresent() ? 1 : 0.9 * world.clearance(face, unblockedEye(rise, values));
        clear += (wanted - clear) * Easing.share(wanted < clear ? 0.08 : 0.4);
    }

    /** The way that the arrow keys walk. Near the yard's own lines it is along them, so that a plank is easy to follow. */
    Vector3 walkDirection(Vec arrows, Values values) {
        double offLine = Math.IEEEremainder(yaw(values), 90);
        Vec way = arrows.atMost(1).turnedBy(Vec.heading((Math.abs(offLine) <= WALK_SNAP ? offLine : 0) - yaw(values)));
        return new Vector3(way.x(), 0, way.y());
    }

    public double yaw(Values values) {
        return values.get(YardParams.CAMERA_YAW) + orbit.x();
    }

    /** From the world to clip space. */
    public Matrix4f view(Values values) {
        Vector3 head = followed.plus(Vector3.UP.times(Courier.HEIGHT / 2));
        double kept = kept(values);
        Vector3 eye = head.plus(unblockedEye(rise, values).minus(head).times(kept));
        Vector3 focus = head.plus(focus(pitch(rise, values), values).minus(head).times(kept));
        return new Matrix4f()
                .perspective(
                        Coordinates.radians(FIELD_OF_VIEW),
                        (float) Coordinates.FRAME_WIDTH / Coordinates.FRAME_HEIGHT,
                        0.5f,
                        150)
                .lookAt(Coordinates.floats(eye), Coordinates.floats(focus), Coordinates.floats(Vector3.UP));
    }

    /** The share of its distance that it keeps, with something in the way. */
    private double kept(Values values) {
        return Math.max(Math.min(1, NEAREST / distance(easedZoom, values)), clear);
    }

    /** From further off it looks above the player and towards the middle, to take in more of the yard. */
    private Vector3 focus(double pitch, Values values) {
        double level = Vec.heading(pitch).x();
        double distance = distance(easedZoom, values);
        Vector3 inwards = YARD_MIDDLE.minus(followed).withY(0).times(level * distance * distance / 1140);
        double lift = Courier.HEIGHT / 2 + 0.15 * Math.min(16, distance) * level;
        return followed.plus(inwards).plus(Vector3.UP.times(lift));
    }

    private Vector3 unblockedEye(double risen, Values values) {
        double pitch = pitch(risen, values);
        return focus(pitch, values)
                .plus(Coordinates.direction(yaw(values), pitch).times(distance(easedZoom, values)));
    }

    private double pitch(double risen, Values values) {
        return YardParams.CAMERA_PITCH.limits().clamp(values.get(YardParams.CAMERA_PITCH) + orbit.y() + risen);
    }

    private static double distance(double zoom, Values values) {
        return YardParams.CAMERA_DISTANCE.limits().clamp(zoom * values.get(YardParams.CAMERA_DISTANCE));
    }
}
