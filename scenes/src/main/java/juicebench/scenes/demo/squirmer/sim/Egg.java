package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** A timer, thrown from the mouth. It slows to a stop where it was aimed. */
public final class Egg {
    static final double RADIUS = 7;

    private static final double GLIDE = 0.055;

    private final Vec landing;
    private Vec at;
    private double ripeness;

    Egg(Vec from, Vec landing) {
        at = from;
        this.landing = landing;
    }

    void step(Values values) {
        at = at.towards(landing, GLIDE);
        ripeness += TICK / values.get(FightParams.EGG_FUSE);
    }

    public Vec at() {
        return at;
    }

    /** It hatches at 1. */
    public double ripeness() {
        return ripeness;
    }
}
