package juicebench.scenes.subject.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/**
 * One property's keys in an AnimationPlayer's animation.
 *
 * @param part of the document: the node's, or its material's
 * @param component of a vector or a colour, or -1 for all of it
 * @param order 0 to hold each key, 1 for straight lines, 2 for a cubic, or {@link #BEZIER}
 * @param discrete whether it does nothing before its first key
 * @param wraps whether a loop blends from its last key to its first
 * @param isAngle whether it turns the shorter way
 */
public record Track(
        SceneNode node,
        String part,
        Param<?> param,
        int component,
        List<Key> keys,
        int order,
        boolean discrete,
        boolean wraps,
        boolean isAngle) {
    /** Stands for calls of an emitter's restart(). */
    public static final ToggleParam RESTART = Param.in("", "restart").toggle(false);

    static final int BEZIER = 3;

    // Godot takes a key that is this near as reached.
    static final double NEAR = 1e-5;

    /** {@code ease} is Godot's transition: 1 is even. The handles are a Bézier key's, in time and value from it. */
    public record Key(double time, double ease, Object value, Vec handleIn, Vec handleOut) {
        Key(double time, double ease, Object value) {
            this(time, ease, value, Vec.ZERO, Vec.ZERO);
        }

        private Vec point() {
            return new Vec(time, (Double) value);
        }
    }

    /** {@code looped} is whether the animation has been round once. */
    Values apply(Values values, double time, double length, boolean loops, boolean looped) {
        int last = keys.size() - 1;
        int before = -1;
        while (before < last && keys.get(before + 1).time() <= time + NEAR) {
            before++;
        }
        boolean round = loops && wraps;
        if (before < 0 && discrete && !looped) {
            return values;
        }
        Key from = keys.get(before >= 0 ? before : round || discrete ? last : 0);
        List<Double> start = numbersOf(from.value());
        if (discrete || order == 0 || start.isEmpty() || (!round && (before < 0 || before == last))) {
            return set(values, param, from.value());
        } else if (order == BEZIER) {
            return set(values, param, bezier(from, keys.get(before + 1), time));
        }
        // The key before, this one and the next two. In a loop they may be of another round.
        List<Key> around = IntStream.rangeClosed(before - 1, before + 2)
                .mapToObj(place -> {
                    Key key = keys.get(round ? Math.floorMod(place, keys.size()) : Math.max(0, Math.min(last, place)));
                    return new Key(
                            key.time() + (round ? Math.floorDiv(place, keys.size()) * length : 0),
                            key.ease(),
                            key.value());
                })
                .toList();
        double began = around.get(1).time();
        double span = around.get(2).time() - began;
        double now = began + span * eased(span > NEAR ? Range.UNIT.clamp((time - began) / span) : 0, from.ease());
        double[] times = around.stream().mapToDouble(Key::time).toArray();
        List<Double> blend = IntStream.range(0, start.size())
                .mapToObj(i -> {
                    double[] heights = around.stream()
                            .mapToDouble(key -> numbersOf(key.value()).get(i) - start.get(i))
                            .map(change -> isAngle ? Math.IEEEremainder(change, 2 * Math.PI) : change)
                            .toArray();
                    return start.get(i)
                            + (order == 2
                                    ? cubic(heights, times, now)
                                    : line(heights[1], heights[2], times[1], times[2], now));
                })
                .toList();
        return set(values, param, like(from.value(), blend));
    }

    /** Time is one of the curve's two coordinates, so the place on it has to be searched for. */
    private static double bezier(Key from, Key to, double time) {
        Vec leaving = from.point().plus(from.handleOut());
        Vec arriving = to.point().plus(to.handleIn());
        Vec point = from.point();
        double share = 0.5;
        for (double step = 0.25; step > 1e-9; step /= 2) {
            Vec between = leaving.towards(arriving, share);
            point = from.point()
                    .towards(leaving, share)
                    .towards(between, share)
                    .towards(between.towards(arriving.towards(to.point(), share), share), share);
            share += point.x() < time ? step : -step;
        }
        return point.y();
    }

    /** By Barry and Goldman's pyramid, which allows for keys at uneven times. */
    private static double cubic(double[] heights, double[] times, double now) {
        double first = line(heights[0], heights[1], times[0], times[1], now);
        double middle = line(heights[1], heights[2], times[1], times[2], now);
        double third = line(heights[2], heights[3], times[2], times[3], now);
        return line(
                line(first, middle, times[0], times[2], now),
                line(middle, third, times[1], times[3], now),
                times[1],
                times[2],
                now);
    }

    private static double line(double from, double to, double start, double end, double now) {
        return end - start > NEAR ? from + (to - from) * (now - start) / (end - start) : from;
    }

    @SuppressWarnings("unchecked") // The keys were read by this parameter, and like() keeps a value's type.
    private <T> Values set(Values values, Param<T> property, Object value) {
        if (component < 0) {
            return values.with(property, (T) value);
        }
        List<Double> numbers = new ArrayList<>(numbersOf(values.get(property)));
        numbers.set(component, (Double) value);
        return values.with(property, (T) like(values.get(property), numbers));
    }

    /** None for what cannot be blended. */
    static List<Double> numbersOf(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Double.class::cast).toList();
        }
        return value instanceof Vec vec
                ? List.of(vec.x(), vec.y())
                : value instanceof Number number ? List.of(number.doubleValue()) : List.of();
    }

    private static Object like(Object model, List<Double> numbers) {
        if (model instanceof Integer) {
            return Math.round(numbers.get(0).floatValue());
        }
        return model instanceof Vec
                ? new Vec(numbers.get(0), numbers.get(1))
                : model instanceof List ? numbers : numbers.get(0);
    }

    private static double eased(double share, double curve) {
        if (curve >= 0) {
            return curve == 0 ? 0 : curve < 1 ? 1 - StrictMath.pow(1 - share, 1 / curve) : StrictMath.pow(share, curve);
        }
        return share < 0.5 ? StrictMath.pow(2 * share, -curve) / 2 : 1 - StrictMath.pow(2 - 2 * share, -curve) / 2;
    }
}
