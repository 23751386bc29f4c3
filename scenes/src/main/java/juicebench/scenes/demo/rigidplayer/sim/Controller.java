package juicebench.scenes.demo.rigidplayer.sim;

import java.util.Optional;
import java.util.OptionalDouble;
import juicebench.effects.player.Ground;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.demo.rigidplayer.physics.BodyContact;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** One way to move the player's body. */
interface Controller {
    /**
     * What the player wants in one tick.
     *
     * @param input the way to walk: level, and of length 0 to 1
     * @param takeOff the upward speed of a jump that starts now
     * @param floor what the player stands on
     */
    record Intent(Vector3 input, OptionalDouble takeOff, Optional<BodyContact> floor) {
        @Nullable
        Ground ground() {
            return floor.map(touch -> new Ground(touch.normal(), touch.body().velocityAt(touch.point())))
                    .orElse(null);
        }
    }

    Body body();

    Vector3 velocity();

    /** Whether it can stand on that body, and is stopped by it. */
    default boolean isStoppedBy(Body other, Values values) {
        return true;
    }

    /** Runs just before the engine's step. */
    void step(Intent intent, Values values);

    static Quaternionf facing(double yaw) {
        Vec half = Vec.heading(yaw / 2);
        return new Quaternionf(0, half.y(), 0, half.x());
    }

    /** The way that a body faces, seen from above. */
    static double yawOf(Body body) {
        Quaternionf turn = body.rotation();
        return Math.IEEEremainder(2 * new Vec(turn.w, turn.y).degrees(), 360);
    }
}
