package juicebench.effects.creature;

/**
 * How a horn lags behind its parent.
 *
 * @param maxAngle the furthest that it strays from its base, in degrees
 * @param resistance the share of the way back that it goes in each 1/60 s, from 0 to 1
 */
public record HornSettings(double maxAngle, double resistance) {
    public HornSettings {
        if (!(maxAngle >= 0 && resistance >= 0 && resistance <= 1)) {
            throw new IllegalArgumentException(
                    "maxAngle must be at least 0 and resistance from 0 to 1, not " + maxAngle + " and " + resistance);
        }
    }
}
