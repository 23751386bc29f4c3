package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.Set;
import juicebench.effects.creature.Horn;
import juicebench.effects.creature.HornSettings;
import juicebench.scenes.demo.squirmer.param.LookParams;
import juicebench.scenes.demo.squirmer.param.WormArtParams;
import juicebench.scenes.demo.squirmer.param.WormSteps;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The head's animation. The teeth part slowly and snap shut, the mouth turns, and the antennae lag behind turns. */
public final class Head {
    private static final HornSettings ANTENNA_LAG = new HornSettings(45, 0.07);
    private static final double STILL_GAPE = 0.55;
    // The share of a bite that is spent opening. For the rest the teeth stay clenched.
    private static final double OPENING = 0.78;
    private static final double SNAP_PER_TICK = 0.25;
    // A weave about the vertical must not flip the head to and fro.
    private static final double TURNED_BACK = 0.35;

    private final Horn lag = new Horn();
    private double bite = 0.4;
    private double gape = STILL_GAPE;
    private double spin;
    private double seconds;
    private boolean leftwards;

    public void step(boolean heldOpen, double turn, Values values, Set<WormSound> sounds) {
        if (!values.get(WormSteps.HEAD_ANIMATION)) {
            gape = STILL_GAPE;
            return;
        }
        bite = heldOpen ? OPENING : (bite + values.get(LookParams.BITE_RATE) * TICK) % 1;
        boolean wasOpen = gape > 0;
        gape = bite > OPENING
                ? Math.max(0, gape - SNAP_PER_TICK)
                : gape + 0.2 * (Math.min(1, 1.25 * bite / OPENING) - gape);
        if (wasOpen && gape == 0 && WormArtParams.hasStockFace(values)) {
            sounds.add(WormSound.TEETH);
        }
        spin = (spin + values.get(LookParams.SPIN) * (heldOpen ? 4 : 1) * TICK) % 360;
        seconds += TICK;
        lag.step(ANTENNA_LAG, turn, 0, TICK);
    }

    void face(double heading) {
        leftwards = Vec.heading(heading).x() < (leftwards ? TURNED_BACK : -TURNED_BACK);
    }

    /** Whether a picture that is seen from the side must be mirrored, to keep its top up. */
    public boolean isLeftwards() {
        return leftwards;
    }

    /** From 0, clenched, to 1. */
    public double gape() {
        return gape;
    }

    public double spin() {
        return spin;
    }

    /** The skull's size, which is 1 when it is still. */
    public double swell(Values values) {
        return 1 + values.get(LookParams.SWELL) * (gape - STILL_GAPE);
    }

    /** How far an antenna is bent at {@code along} of its length: its lag, and a ripple that runs to its tip. */
    public double antennaBend(int antenna, double along) {
        return lag.angle() * along + 26 * along * StrictMath.sin(seconds * (4.1 + 0.9 * antenna) - 4 * along + antenna);
    }
}
