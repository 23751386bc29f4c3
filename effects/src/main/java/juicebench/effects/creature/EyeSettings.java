package juicebench.effects.creature;

/**
 * How often eyes blink and react.
 *
 * @param blinkMin the shortest wait for a blink, in seconds
 * @param blinkMax the longest
 * @param happyChance the share of jumps that look happy; the author's is 1/8
 * @param surprisedChance the share of barrier hits that look surprised; the author's is 1/3
 * @param moodTime how long either look lasts, in seconds
 */
public record EyeSettings(
        double blinkMin, double blinkMax, double happyChance, double surprisedChance, double moodTime) {}
