package juicebench.scenes.demo.rigidplayer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.Comparator;
import java.util.Optional;
import juicebench.effects.player.PlayerSettings;
import juicebench.effects.player.Vector3;
import juicebench.effects.player.VelocityRule;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.demo.rigidplayer.physics.BodyContact;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.param.Values;

/** A body that moves itself, and slides along whatever stops it. Nothing can push it, and it has no weight of its own. */
final class KinematicController implements Controller {
    // Well under the body's radius, so that it never passes through a plank.
    private static final double LONGEST_MOVE = 0.2;
    private static final int MOST_SLIDES = 4;

    private final World world;
    private final Body body;
    private final VelocityRule rule = new VelocityRule();
    private Vector3 velocity;

    KinematicController(World world, Body body, Vector3 velocity) {
        this.world = world;
        this.body = body;
        this.velocity = velocity;
    }

    @Override
    public Body body() {
        return body;
    }

    @Override
    public Vector3 velocity() {
        return velocity;
    }

    /** The heavy one goes on through a dynamic body, and leaves the engine to shove that out of its way. */
    @Override
    public boolean isStoppedBy(Body other, Values values) {
        return other.kind() != Body.Kind.DYNAMIC || !PlayerParams.HEAVY.test(values);
    }

    @Override
    public void step(Intent intent, Values values) {
        PlayerSettings settings = PlayerParams.player(values);
        String workaround = PlayerParams.HEAVY.test(values) ? "none" : values.get(PlayerParams.WORKAROUND);
        velocity = rule.velocity(settings, velocity, intent.input(), intent.ground());
        velocity = velocity.withY(intent.takeOff().orElse(velocity.y()) - settings.gravity() * TICK);

        Optional<BodyContact> loose = intent.floor()
                .filter(floor -> floor.body().kind() == Body.Kind.DYNAMIC
                        && intent.takeOff().isEmpty());
        Vector3 at = body.at();
        if (loose.isPresent() && workaround.equals("snap") && intent.input().length() == 0) {
            at = at.minus(Vector3.UP.times(Player.REACH));
        }
        at = slide(at, values);
        boolean presses = loose.isPresent() && !workaround.equals("none");
        if (presses) {
            // It does not stop on the floor, but goes on into it by one tick of gravity.
            at = at.minus(Vector3.UP.times(settings.gravity() * TICK * TICK));
        }
        body.setSolid(presses || PlayerParams.HEAVY.test(values)).setSurface(0, 0);
        body.rotate(Controller.facing(VelocityRule.yaw(settings, Controller.yawOf(body), intent.input(), TICK)));
        body.glide(at);
    }

    private Vector3 slide(Vector3 from, Values values) {
        int moves = 1 + (int) (velocity.length() * TICK / LONGEST_MOVE);
        Vector3 at = from;
        for (int move = 0; move < moves; move++) {
            at = pushedOut(at.plus(velocity.times(TICK / moves)), values);
        }
        return at;
    }

    private Vector3 pushedOut(Vector3 from, Values values) {
        Vector3 at = from;
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            Optional<BodyContact> deepest = world.touches(body, at).stream()
                    .filter(touch -> touch.depth() > 1e-4 && isStoppedBy(touch.body(), values))
                    .max(Comparator.comparingDouble(BodyContact::depth));
            if (deepest.isEmpty()) {
                break;
            }
            Vector3 normal = deepest.get().normal();
            boolean level = Math.abs(normal.y()) > Player.FLOOR_NORMAL;
            // Straight up out of a floor, or it would creep down every slope.
            at = at.plus((level ? Vector3.UP.times(1 / normal.y()) : normal)
                    .times(deepest.get().depth()));
            if (level && velocity.y() * normal.y() < 0) {
                velocity = velocity.withY(0);
            }
        }
        return at;
    }
}
