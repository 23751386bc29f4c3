package juicebench.scenes.demo.rigidplayer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.function.Predicate;
import juicebench.effects.player.Ground;
import juicebench.effects.player.PlayerSettings;
import juicebench.effects.player.Vector3;
import juicebench.effects.player.VelocityRule;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;

/** A body that the engine moves. With every rule of the integrator it is {@code rigid}, and with none it is {@code plain}. */
final class DynamicController implements Controller {
    private static final double ORDINARY_FRICTION = 0.7;
    private static final double PLAIN_BOUNCE = 0.5;
    // A push that would reach walking speed in this many seconds.
    private static final double PUSH_SECONDS = 0.45;

    private final Body body;
    private final VelocityRule rule = new VelocityRule();

    DynamicController(Body body) {
        this.body = body;
    }

    @Override
    public Body body() {
        return body;
    }

    @Override
    public Vector3 velocity() {
        return body.velocity();
    }

    @Override
    public void step(Intent intent, Values values) {
        Predicate<ToggleParam> follows = step -> PlayerParams.RIGID.test(values) && values.get(step);
        PlayerSettings settings = PlayerParams.player(values);
        Ground ground = intent.ground();
        turn(intent, settings, follows.test(PlayerParams.LOCK_ROTATION), follows.test(PlayerParams.FACE_MOVEMENT));
        body.setSurface(
                follows.test(PlayerParams.LOW_FRICTION) ? values.get(PlayerParams.FRICTION) : ORDINARY_FRICTION,
                PlayerParams.PLAIN.test(values) ? PLAIN_BOUNCE : 0);

        boolean overrides = follows.test(PlayerParams.OVERRIDE_VELOCITY);
        Vector3 velocity =
                overrides ? rule.velocity(settings, body.velocity(), intent.input(), ground) : body.velocity();
        if (!overrides && velocity.dot(intent.input()) < settings.walkSpeed()) {
            body.push(intent.input().times(settings.walkSpeed() / PUSH_SECONDS));
        }
        body.setVelocity(velocity.withY(intent.takeOff().orElse(velocity.y())));
        body.setGravity(
                VelocityRule.gravity(settings, overrides && intent.takeOff().isEmpty() ? ground : null));
    }

    private void turn(Intent intent, PlayerSettings settings, boolean locked, boolean faces) {
        double before = Controller.yawOf(body);
        double yaw = faces ? VelocityRule.yaw(settings, before, intent.input(), TICK) : before;
        body.lockRotation(locked);
        if (locked) {
            body.rotate(Controller.facing(yaw)).setSpin(Vector3.ZERO);
        } else if (yaw != before) {
            body.rotate(Controller.facing(yaw - before).mul(body.rotation()));
        }
    }
}
