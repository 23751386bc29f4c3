package juicebench.scenes.demo.squirmer.sim;

import static juicebench.scenes.document.Simulation.TICK;

import java.util.Optional;
import juicebench.scenes.demo.squirmer.param.FightParams;
import juicebench.scenes.document.Input;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/** The player. A click fires at the pointer, and Space at where the tail is now. */
public final class Ship {
    static final double RADIUS = 3;

    private static final Vec START = new Vec(120, 226);
    private static final double THRUST = 0.24;
    private static final int SHIELD_TICKS = 100;
    private static final double KNOCKBACK = 380;

    private Vec at = START;
    private Vec velocity = Vec.ZERO;
    private double facing = -20;
    private double loaded = 1;
    private int wounds;
    private int shielded;

    /** Returns the shot that it fires, if it does. */
    public Optional<Bolt> step(Input input, Vec tail, Values values) {
        Vec wanted = input.arrows().atMost(1).times(values.get(FightParams.SHIP_SPEED));
        velocity = velocity.towards(wanted, THRUST);
        at = CavernBounds.keptInside(at.plus(velocity.times(TICK)), 8);
        shielded = Math.max(0, shielded - 1);

        boolean clicks = input.isDown(Input.Key.POINTER);
        boolean fires = clicks || input.isDown(Input.Key.ACTION);
        if (fires || input.isDown(Input.Key.HOVER)) {
            facing = (fires && !clicks ? tail : input.pointer()).minus(at).degrees();
        } else if (wanted.length() > 0) {
            facing = velocity.degrees();
        }
        // What a shot leaves over counts towards the next, so that any rate is kept exactly.
        loaded = Math.min(loaded, 1) + values.get(FightParams.FIRE_RATE) * TICK;
        if (!fires || loaded < 1) {
            return Optional.empty();
        }
        loaded--;
        return Optional.of(new Bolt(at, facing));
    }

    /** It is thrown clear, and shielded for a moment. */
    void wound(Vec from) {
        wounds++;
        shielded = SHIELD_TICKS;
        velocity = Vec.heading(at.minus(from).degrees()).times(KNOCKBACK);
    }

    void mend() {
        wounds = Math.max(0, wounds - 2);
    }

    public int health(Values values) {
        return Math.max(0, values.get(FightParams.SHIP_HEALTH) - wounds);
    }

    /** For how many more ticks nothing can hurt it. */
    public int shielded() {
        return shielded;
    }

    public Vec at() {
        return at;
    }

    public Vec velocity() {
        return velocity;
    }

    public double facing() {
        return facing;
    }
}
