package juicebench.effects.tween;

/**
 * The curves of Godot's Tween, most of them Robert Penner's. Each takes the share of the time that has passed, and gives
 * the share of the way. The order is that of Godot's TransitionType.
 */
public enum Ease {
    LINEAR,
    SINE,
    QUINT,
    QUART,
    QUAD,
    EXPO,
    ELASTIC,
    CUBIC,
    CIRC,
    BOUNCE,
    BACK,
    SPRING;

    /** Which end has the curve's character. The order is that of Godot's EaseType. */
    public enum Side {
        IN,
        OUT,
        IN_OUT,
        OUT_IN
    }

    /** Exactly 0 up to the start, and exactly 1 from the end on. Between them it may overshoot. */
    public double at(Side side, double time) {
        if (time <= 0 || time >= 1) {
            return time <= 0 ? 0 : 1;
        }
        return switch (side) {
            case IN -> in(time, false);
            case OUT -> out(time, false);
            case IN_OUT -> time < 0.5 ? in(2 * time, true) / 2 : (1 + out(2 * time - 1, true)) / 2;
            case OUT_IN -> time < 0.5 ? out(2 * time, false) / 2 : (1 + in(2 * time - 1, false)) / 2;
        };
    }

    private double out(double time, boolean halved) {
        // Godot stretches this one a little, so that it arrives.
        return this == EXPO ? 1.001 * (1 - StrictMath.pow(2, -10 * time)) : 1 - in(1 - time, halved);
    }

    /** As one half of in-out, two of them swing wider. */
    private double in(double time, boolean halved) {
        double overshoot = halved ? 1.70158 * 1.525 : 1.70158;
        double period = halved ? 0.45 : 0.3;
        return time == 0
                ? 0
                : switch (this) {
                    case LINEAR -> time;
                    case SINE -> 1 - StrictMath.cos(time * Math.PI / 2);
                    case QUAD -> time * time;
                    case CUBIC -> time * time * time;
                    case QUART -> StrictMath.pow(time, 4);
                    case QUINT -> StrictMath.pow(time, 5);
                    case EXPO -> StrictMath.pow(2, 10 * (time - 1)) - 0.001;
                    case CIRC -> 1 - Math.sqrt(1 - time * time);
                    case BACK -> time * time * ((overshoot + 1) * time - overshoot);
                    case ELASTIC ->
                        StrictMath.pow(2, 10 * (time - 1)) * StrictMath.cos((time - 1) * 2 * Math.PI / period);
                    case BOUNCE -> 1 - bounces(1 - time);
                    case SPRING -> 1 - springs(1 - time);
                };
    }

    /** A fall, and three hops, each a quarter as high as the last. */
    private static double bounces(double time) {
        double x = 2.75 * time;
        int hop = x < 1 ? 0 : x < 2 ? 1 : x < 2.5 ? 2 : 3;
        double halfWidth = 1.0 / (1 << hop);
        double fromTop = x - 3 * (1 - halfWidth);
        return 1 - halfWidth * halfWidth + fromTop * fromTop;
    }

    private static double springs(double time) {
        double left = 1 - time;
        double swing = StrictMath.sin(time * Math.PI * (0.2 + 2.5 * time * time * time));
        return (swing * StrictMath.pow(left, 2.2) + time) * (1 + 1.2 * left);
    }
}
