package juicebench.effects.flash;

/**
 * A flash. It starts at full strength, holds, and fades to nothing. Times are in any one unit, such as seconds.
 *
 * @param strength from 0 to 1, as a rule the share of a colour to mix in
 * @param power 1 fades evenly, and more drops quickly at first
 */
public record Flash(double strength, double hold, double fade, double power) {
    /** On for this long, and then off. */
    public static Flash held(double hold) {
        return new Flash(1, hold, 0, 1);
    }

    /** Its strength this long after the hit. */
    public double at(double age) {
        if (age < 0 || age >= hold + fade) {
            return 0;
        }
        return age < hold ? strength : strength * StrictMath.pow(1 - (age - hold) / fade, power);
    }
}
