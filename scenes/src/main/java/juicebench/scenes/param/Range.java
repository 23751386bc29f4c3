package juicebench.scenes.param;

/** From min to max, both included. */
public record Range(double min, double max) {
    public static final Range UNIT = new Range(0, 1);

    public boolean contains(double value) {
        return value >= min && value <= max;
    }

    public double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }

    /** A power of ten that cuts this range into a hundred steps or more. */
    public double fineStep() {
        return Math.pow(10, Math.floor(Math.log10(Math.max(max - min, 1e-6) / 100)));
    }

    /** Whether a slider gives each tenfold the same length, which it does once it spans a thousandfold. */
    public boolean isLogarithmic() {
        return min > 0 && max / min >= 1000;
    }

    public String describe() {
        return "from " + Numbers.format(min) + " to " + Numbers.format(max);
    }
}
