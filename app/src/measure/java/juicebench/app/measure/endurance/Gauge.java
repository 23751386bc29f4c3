package juicebench.app.measure.endurance;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;

/** One thing that must not grow: the median of its last quarter may lie at most {@code slack} above that of each other. */
record Gauge(String name, double slack, DoubleSupplier reading, List<Double> readings) {
    Gauge(String name, double slack, DoubleSupplier reading) {
        this(name, slack, reading, new ArrayList<>());
    }

    String read() {
        readings.add(reading.getAsDouble());
        return String.format(Locale.ROOT, "%s %.1f", name, readings.get(readings.size() - 1));
    }

    boolean isFlat() {
        return median(3) - lowest() <= slack;
    }

    String verdict() {
        return String.format(
                Locale.ROOT,
                "%s by quarter: %.1f, %.1f, %.1f and %.1f, where %.1f is allowed: %s",
                name,
                median(0),
                median(1),
                median(2),
                median(3),
                lowest() + slack,
                isFlat() ? "flat" : "GREW");
    }

    private double lowest() {
        return Math.min(median(0), Math.min(median(1), median(2)));
    }

    private double median(int quarter) {
        int from = readings.size() * quarter / 4;
        int to = Math.max(from + 1, readings.size() * (quarter + 1) / 4);
        return readings.subList(from, to).stream().sorted().toList().get((to - from) / 2);
    }
}
