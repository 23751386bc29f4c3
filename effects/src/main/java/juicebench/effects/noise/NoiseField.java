package juicebench.effects.noise;

/** Grey levels over a plane, such as a noise texture. */
@FunctionalInterface
public interface NoiseField {
    /** A level within 0..1. The field repeats every 1 along both axes. */
    double at(double u, double v);
}
