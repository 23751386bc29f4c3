package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.Set;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.demo.squirmer.sound.WormSound;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A beam from the mouth. It shows as a line that follows the ship, then holds its aim, and then burns. */
public final class Laser {
    public static final double HALF_WIDTH = 4;

    private static final double LENGTH = 700;
    private static final int BURN_TICKS = 34;
    // The share of the warning for which it follows the ship. The rest is the time to get out of the way.
    private static final double TRACKING = 0.5;

    private final double fan;
    private Vec origin = Vec.ZERO;
    private double degrees;
    private double charge;
    private int burnt;

    /** {@code fan} is how far beside the ship it aims. */
    Laser(double fan) {
        this.fan = fan;
    }

    void step(Vec mouth, Vec prey, Values values, Set<WormSound> sounds) {
        origin = mouth;
        if (!isLocked()) {
            degrees = prey.minus(mouth).degrees() + fan;
        }
        charge += TICK / values.get(FightParams.LASER_WARNING);
        if (charge >= 1 && ++burnt == 1) {
            sounds.add(WormSound.LASER);
        }
    }

    public boolean isLocked() {
        return charge >= TRACKING;
    }

    public boolean isBurning() {
        return burnt > 0;
    }

    /** From 0 to 1 while it burns. */
    public double spent() {
        return (double) burnt / BURN_TICKS;
    }

    public Vec origin() {
        return origin;
    }

    public Vec end() {
        return origin.plus(Vec.heading(degrees).times(LENGTH));
    }

    /** The point of the beam that is nearest to {@code point}. */
    public Vec nearest(Vec point) {
        Vec along = Vec.heading(degrees);
        return origin.plus(along.times(Math.max(0, point.minus(origin).dot(along))));
    }
}
