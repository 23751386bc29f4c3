package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import juicebench.scenes.param.Vec;

/** One of the ship's shots. */
public record Bolt(Vec at, double degrees) {
    public static final double SPEED = 430;
    static final double RADIUS = 2;

    Bolt flown() {
        return new Bolt(at.plus(Vec.heading(degrees).times(SPEED * TICK)), degrees);
    }
}
