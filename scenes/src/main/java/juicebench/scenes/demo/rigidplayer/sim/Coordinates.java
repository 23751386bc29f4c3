package juicebench.scenes.demo.rigidplayer.sim;

import java.util.Optional;
import juicebench.effects.player.Vector3;
import juicebench.scenes.param.Vec;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Between the simulation's vectors, the renderer's and the frame's. */
public final class Coordinates {
    public static final int FRAME_WIDTH = 960;
    public static final int FRAME_HEIGHT = 540;

    private Coordinates() {}

    public static Vector3f floats(Vector3 vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    public static float radians(double degrees) {
        return (float) Math.toRadians(degrees);
    }

    /** Of length 1: a yaw of 0 is +z and 90 is +x, and the pitch is above the level. */
    public static Vector3 direction(double yaw, double pitch) {
        Vec round = Vec.heading(yaw);
        Vec up = Vec.heading(pitch);
        return new Vector3(round.y() * up.x(), up.y(), round.x() * up.x());
    }

    /** The pixel that shows a point, unless it is behind the camera. */
    public static Optional<Vec> project(Matrix4fc camera, Vector3 point) {
        Vector4f clip = camera.transform(new Vector4f(floats(point), 1));
        return clip.w < 0.5
                ? Optional.empty()
                : Optional.of(
                        new Vec((1 + clip.x / clip.w) * FRAME_WIDTH / 2, (1 - clip.y / clip.w) * FRAME_HEIGHT / 2));
    }
}
