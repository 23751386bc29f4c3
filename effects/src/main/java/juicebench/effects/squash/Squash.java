package juicebench.effects.squash;

/**
 * Squash and stretch. A body is scaled along one axis, and the other way across it, so that it seems to keep its bulk.
 *
 * @param along the factor on its length along the axis: below 1 it is squashed, and above 1 stretched
 */
public record Squash(double along) {
    public static final Squash NONE = new Squash(1);

    /** A blow takes {@code share} of the length at once, and the body eases back over {@code duration}, in the unit of {@code age}. */
    public static Squash afterImpact(double share, double age, double duration) {
        double left = Math.max(0, 1 - age / duration);
        return new Squash(1 - share * left * left);
    }

    /** The share of its length that it has lost. A stretch is negative. */
    public double share() {
        return 1 - along;
    }

    /** The factor across the axis for a sprite, which bulges by half of what it loses. */
    public double across() {
        return 1 + share() / 2;
    }

    /** The factor across the axis for a sprite that keeps its area. */
    public double acrossKeepingArea() {
        return 1 / along;
    }

    /** The factor on both other axes for a solid, which keeps its volume. */
    public double acrossKeepingVolume() {
        return 1 / Math.sqrt(along);
    }
}
