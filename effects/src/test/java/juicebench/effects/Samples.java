package juicebench.effects;

import java.util.Arrays;

/** The statistics that the figures measured in Godot use. */
public final class Samples {
    private Samples() {}

    public static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    public static double rms(double[] values) {
        return Math.sqrt(Arrays.stream(values).map(v -> v * v).average().orElseThrow());
    }

    public static double deviation(double[] values) {
        double mean = mean(values);
        return rms(Arrays.stream(values).map(v -> v - mean).toArray());
    }

    public static double min(double[] values) {
        return Arrays.stream(values).min().orElseThrow();
    }

    public static double max(double[] values) {
        return Arrays.stream(values).max().orElseThrow();
    }
}
