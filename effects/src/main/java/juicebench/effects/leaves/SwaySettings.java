package juicebench.effects.leaves;

/**
 * How a crown sways. Distances are in UV, where the leaves' picture is 1 across.
 *
 * @param distortion how far white noise moves the point that is read; the author's value is 0.058
 * @param timeScale how far the noise scrolls in a second; the author's value is 0.2
 * @param offsetU a fixed shift of the point that is read, to the right
 * @param offsetV the same, downwards
 * @param autoCentre whether to take away the noise's average push, which is half the distortion
 */
public record SwaySettings(double distortion, double timeScale, double offsetU, double offsetV, boolean autoCentre) {}
