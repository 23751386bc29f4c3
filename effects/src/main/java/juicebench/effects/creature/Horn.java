package juicebench.effects.creature;

/**
 * An antenna or a spine. When its parent turns, it stays as it was in the world, and then eases back. It is not a
 * spring: it has no velocity, and never overshoots.
 */
public final class Horn {
    private double displacement;
    private double angle;

    /**
     * Advances by {@code delta} seconds.
     *
     * @param parentTurn how far the parent turned in this step, in degrees
     * @param adjustment the displacement that the current pose asks for, in degrees
     */
    public void step(HornSettings settings, double parentTurn, double adjustment, double delta) {
        displacement -= parentTurn;
        displacement = Math.max(-settings.maxAngle(), Math.min(settings.maxAngle(), displacement));
        angle = displacement;
        // Equal to the resistance at 60 Hz, and right for any other step.
        double share = 1 - StrictMath.pow(1 - settings.resistance(), 60 * delta);
        displacement += share * (adjustment - displacement);
    }

    /** Degrees from its base. Add the base to get its angle on the parent. */
    public double angle() {
        return angle;
    }
}
