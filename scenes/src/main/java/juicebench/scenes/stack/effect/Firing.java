package juicebench.scenes.stack.effect;

import juicebench.effects.noise.GodotRandom;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/**
 * An effect's latest firing, at one moment.
 *
 * @param values with each animated one where it is now
 * @param age in seconds of the effect's clock, from the end of its delay
 * @param direction of length 1
 * @param count how often it has started, this time included
 * @param endless whether it is steady and has no event
 */
public record Firing(Values values, double age, double strength, Vec direction, int count, boolean endless) {
    /** So that a frame which falls on a change is on the same side of it at any frame rate, and in Godot. */
    public static final double ROUNDING = 1e-5;

    public <T> T get(Param<T> param) {
        return values.get(param);
    }

    /** Godot's generator, as the effect's script seeds it for this firing and this draw. */
    public GodotRandom random(int seed, int draw) {
        return new GodotRandom(seed + 1_000_003L * count + draw);
    }
}
