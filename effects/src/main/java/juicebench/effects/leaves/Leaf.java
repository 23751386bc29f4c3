package juicebench.effects.leaves;

/**
 * One leaf in flight.
 *
 * @param x pixels right of the emitter
 * @param y pixels below the emitter
 * @param angle degrees anticlockwise
 * @param scale a factor, never negative
 * @param colour the tint, as 0xAARRGGBB
 */
public record Leaf(double x, double y, double angle, double scale, int colour) {}
