package juicebench.scenes.demo.rigidplayer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import juicebench.effects.player.Vector3;
import juicebench.scenes.demo.rigidplayer.model.Layout;
import juicebench.scenes.demo.rigidplayer.model.Model;
import juicebench.scenes.demo.rigidplayer.physics.Body;
import juicebench.scenes.demo.rigidplayer.physics.World;
import juicebench.scenes.param.Values;

/** The moving platform. It eases from bank to bank, and measures how far its rider slides. */
public final class Ferry {
    // It has just left the near bank, so that a player who drops on it is soon under way.
    private static final double START_PHASE = -1.2;

    public final Body body;
    private double phase = START_PHASE;
    private boolean boarded;
    private Vector3 slid = Vector3.ZERO;
    private Vector3 riderPlace = Vector3.ZERO;

    Ferry(World world) {
        body = world.addBox(Model.FERRY, middle(), 0);
    }

    void step(Values values) {
        phase += values.get(YardParams.FERRY_SPEED) / Layout.FERRY_REACH * TICK;
        body.glide(middle());
    }

    /** Call it after each step. The rider's own walking is no slip. */
    void watch(Player player) {
        Vector3 place = player.feet().minus(body.at()).withY(0);
        boolean aboard = player.isGrounded() && player.lastStoodOn(body);
        if (aboard) {
            slid = boarded
                    ? slid.plus(place.minus(riderPlace)).minus(player.walk().times(TICK))
                    : Vector3.ZERO;
        }
        boarded = aboard;
        riderPlace = place;
    }

    /** Metres slid since the last landing on it. It keeps its value once the rider is off. */
    double slip() {
        return slid.length();
    }

    private Vector3 middle() {
        return Layout.FERRY.plus(new Vector3(Layout.FERRY_REACH * StrictMath.sin(phase), -Layout.DECK / 2, 0));
    }
}
