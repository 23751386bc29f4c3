package juicebench.effects.tween;

/**
 * A shove and the way back, for a knock-back, a camera's kick or a zoom. It leaves fast and slows, which reads as a blow,
 * and comes back softly. Both times are in seconds.
 */
public record Kick(double out, double back) {

    /** The share of the full distance, so long after the blow. */
    public double at(double age) {
        if (age < out) {
            return Ease.QUAD.at(Ease.Side.OUT, age / out);
        }
        return age >= out + back ? 0 : 1 - Ease.SINE.at(Ease.Side.IN_OUT, (age - out) / back);
    }
}
