package juicebench.scenes.subject.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import juicebench.scenes.godot.resource.CatmullRom;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;

/**
 * One property's keys in an AnimationPlayer's animation.
 *
 * @param part of the document: the node's, or its material's
 * @param component of a vector or a colour, or -1 for all of it
 * @param order 0 to hold each key, 1 for straight lines and 2 for a cubic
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
    // Godot takes a key that is this near as reached.
    private static final double NEAR = 1e-5;

    /** {@code ease} is Godot's transition: 1 is even. */
    public record Key(double time, double ease, Object value) {}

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
        }
        Key to = keys.get((before + 1) % keys.size());
        double began = before < 0 ? from.time() - length : from.time();
        double span = (before == last ? to.time() + length : to.time()) - began;
        double share = eased(span > NEAR ? Range.UNIT.clamp((time - began) / span) : 0, from.ease());
        int place = before;
        IntFunction<List<Double>> around = step -> numbersOf(keys.get(
                        round ? Math.floorMod(place + step, keys.size()) : Math.max(0, Math.min(last, place + step)))
                .value());
        double[] weights = order == 2 ? CatmullRom.weights(share) : new double[] {0, 1 - share, share, 0};
        List<Double> blend = IntStream.range(0, start.size())
                .mapToObj(i -> start.get(i)
                        + IntStream.range(0, 4)
                                .mapToDouble(key -> {
                                    double change = around.apply(key - 1).get(i) - start.get(i);
                                    return weights[key] * (isAngle ? Math.IEEEremainder(change, 2 * Math.PI) : change);
                                })
                                .sum())
                .toList();
        return set(values, param, like(from.value(), blend));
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
            return (int) Math.round(numbers.get(0));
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
