package juicebench.effects.leaves;

import juicebench.effects.noise.NoiseField;

/**
 * Leaf sway. No pixel of the leaves' picture moves: the point where it is read does. Two noises scroll across each
 * other, and their average pushes that point by the same amount on both axes. A game does this in a shader; this
 * class is the same rule for the processor.
 */
public final class LeafSway {
    private double travelled;

    /** Advances by {@code delta} seconds. A change of speed does not make the leaves jump. */
    public void step(SwaySettings settings, double delta) {
        travelled += settings.timeScale() * delta;
        travelled -= Math.floor(travelled);
    }

    /** How far the noise has scrolled, wrapped to 0..1. */
    public double travelled() {
        return travelled;
    }

    /** The push at (u, v), in UV. Read the leaves at (u + offsetU + push, v + offsetV + push). */
    public double push(SwaySettings settings, NoiseField noiseA, NoiseField noiseB, double u, double v) {
        double a = noiseA.at(u + travelled, v + travelled);
        double b = noiseB.at(u, v - travelled);
        double centring = settings.autoCentre() ? settings.distortion() / 2 : 0;
        return settings.distortion() * (a + b) / 2 - centring;
    }
}
