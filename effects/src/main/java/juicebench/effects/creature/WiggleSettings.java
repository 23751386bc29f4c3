package juicebench.effects.creature;

/**
 * When and how fast a body changes its pose.
 *
 * @param toWiggle the seconds that a fade to either wiggle takes; the author's is 0.1
 * @param toRest the seconds that a fade to rest takes; the author's is 0.2
 * @param restAngle how far from level a grounded body may be and still rest, in degrees
 */
public record WiggleSettings(double toWiggle, double toRest, double restAngle) {}
