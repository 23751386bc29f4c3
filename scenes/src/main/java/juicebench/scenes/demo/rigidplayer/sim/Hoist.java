package juicebench.scenes.demo.rigidplayer.sim;

import java.util.ArrayList;
import java.util.List;
import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.demo.rigidplayer.physics.World;

/** The platform that hangs from the crane, on a rope of jointed links. */
public final class Hoist {
    private static final double PLATFORM_MASS = 260;
    private static final double LINK_MASS = 20;
    // In newtons. It holds any real landing, and keeps the recoil from an infinitely heavy one within bounds.
    private static final double STRENGTH = 30_000;
    // The give of a long cable, so that a landing can be seen.
    private static final double STIFFNESS = 20_000;
    private static final double DAMPING = 900;
    private static final Vector3 REST = Layout.PLATFORM.withY(-Layout.DECK / 2);

    public final Body platform;
    private final List<Body> links = new ArrayList<>();

    Hoist(World world) {
        for (int i = 0; i < Layout.ROPE_LINKS; i++) {
            links.add(world.addBox(Model.ROPE_LINK, downTheRope(i + 0.5), LINK_MASS)
                    .setSolid(false)
                    .setDamping(0.2, 0.9));
        }
        platform = world.addBox(Model.PLATFORM, REST, PLATFORM_MASS).setDamping(0.5, 0.7);
        double load = World.GRAVITY * (PLATFORM_MASS + Layout.ROPE_LINKS * LINK_MASS);
        world.suspend(links.get(0), Layout.ROPE_TOP, load, STIFFNESS, DAMPING);
        for (int i = 1; i <= Layout.ROPE_LINKS; i++) {
            world.pin(links.get(i - 1), i < Layout.ROPE_LINKS ? links.get(i) : platform, downTheRope(i), STRENGTH);
        }
    }

    void hangStill() {
        for (int i = 0; i < links.size(); i++) {
            links.get(i).restAt(downTheRope(i + 0.5));
        }
        platform.restAt(REST);
    }

    private static Vector3 downTheRope(double links) {
        return Layout.ROPE_TOP.minus(Vector3.UP.times(links * Layout.ROPE_LINK));
    }

    /** From the crane down to the hook. */
    public List<Vector3> joints() {
        List<Vector3> joints = new ArrayList<>(List.of(Layout.ROPE_TOP));
        links.stream()
                .skip(1)
                .forEach(link -> joints.add(link.at().plus(link.up().times(Layout.ROPE_LINK / 2))));
        joints.add(platform.at().plus(platform.up().times(Layout.SLING_HEIGHT + Layout.DECK / 2)));
        return joints;
    }

    /** Metres below its rest. */
    double drop() {
        return REST.y() - platform.at().y();
    }
}
