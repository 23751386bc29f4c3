package juicebench.scenes.demo.rigidplayer.sim;

import java.util.function.ObjDoubleConsumer;
import juicebench.effects.noise.WhiteNoise;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;

/** Everything in the yard, tick by tick. */
public final class YardWorld implements AutoCloseable {
    public final World world = new World();
    public final Machinery machinery;
    public final Player player;
    public final FollowCamera camera;
    public final CourierAnimation animation;
    public final TourAutopilot tour = new TourAutopilot();
    private DropSpot start;
    private Values last;

    public YardWorld(long seed, Values values) {
        start = DropSpot.of(values);
        last = values;
        machinery = new Machinery(world, WhiteNoise.branch(seed, 0));
        player = new Player(world, WhiteNoise.branch(seed, 1), start.feet(machinery), values);
        camera = new FollowCamera(player.feet());
        animation = new CourierAnimation(WhiteNoise.branch(seed, 2));
    }

    public void step(Input input, Values values) {
        // The machines show what a body does to them, so they must not keep what an earlier one did.
        if (start != DropSpot.of(values)) {
            start = DropSpot.of(values);
            machinery.putAtRest(player.feet());
            player.dropAt(start.feet(machinery), values);
        } else if (player.needsAnotherBody(values) || isAnotherTuning(values)) {
            player.changeBody(machinery::putAtRest, values);
        }
        last = values;
        camera.steer(input, values);
        machinery.step(values);
        player.act(camera.walkDirection(input.arrows(), values), input.pressed().contains(Input.Key.ACTION), values);
        world.step();
        player.settle(values);
        machinery.ferry.watch(player);
        camera.follow(player.feet(), world, values);
        animation.step(player, camera.yaw(values));
        tour.watch(this, values);
    }

    /** A preset changes several of the player's values at once, where a slider changes one. */
    private boolean isAnotherTuning(Values values) {
        return !values.equals(last)
                && PlayerParams.ALL.stream()
                                .filter(param -> !param.equals(PlayerParams.VIEW)
                                        && !values.get(param).equals(last.get(param)))
                                .count()
                        > 1;
    }

    public void probe(Values values, ObjDoubleConsumer<String> out) {
        out.accept("seesaw_angle", machinery.seesaw.degrees());
        out.accept("elevator_y", machinery.seesaw.elevatorY());
        out.accept("platform_drop", machinery.hoist.drop());
        out.accept("ferry_slip", machinery.ferry.slip());
        out.accept("player_tilt", player.tilt());
        out.accept("player_y", player.feet().y());
        out.accept("grounded", player.isGrounded() ? 1 : 0);
        out.accept("player_x", player.feet().x());
        out.accept("player_z", player.feet().z());
        out.accept("player_yaw", Controller.yawOf(player.body()));
        out.accept("ferry_x", machinery.ferry.body.at().x());
        out.accept("falls", player.falls());
        out.accept("coyote_left", player.jump().coyoteLeft(PlayerParams.jump(values)));
        out.accept("buffer_left", player.jump().bufferLeft(PlayerParams.jump(values)));
    }

    @Override
    public void close() {
        world.close();
    }
}
