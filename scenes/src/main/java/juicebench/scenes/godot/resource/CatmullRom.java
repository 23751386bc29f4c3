package juicebench.scenes.godot.resource;

/** Godot's cubic interpolation. */
public final class CatmullRom {
    private CatmullRom() {}

    /** How much each of four points in a row counts, at {@code t} from 0 to 1 between the middle two. */
    public static double[] weights(double t) {
        return new double[] {
            t * ((2 - t) * t - 1) / 2, (t * t * (3 * t - 5) + 2) / 2, t * ((4 - 3 * t) * t + 1) / 2, t * t * (t - 1) / 2
        };
    }
}
