package juicebench.effects.shake;

/**
 * Trauma, after Squirrel Eiserloh's "Juicing Your Cameras With Math". Hits add to it, up to 1, and it falls evenly. The
 * camera shakes by its square, so a light hit is a tremor and several are a quake.
 */
public final class Trauma {
    private double level;

    public void hit(double amount) {
        level = Math.min(1, level + amount);
    }

    /** Advances by {@code delta} seconds, in each of which it loses {@code fall}. */
    public void step(double fall, double delta) {
        level = Math.max(0, level - fall * delta);
    }

    /** The share of the full offset, from 0 to 1. */
    public double shake() {
        return level * level;
    }
}
