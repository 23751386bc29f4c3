package juicebench.scenes.godot.texture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import juicebench.effects.curve.CubicCurve;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Vec;

/**
 * The points of a Curve. The sheet shows them with its limits as 0 and 1.
 *
 * @param data five values for each point: its place, its two slopes, and the two modes of those
 */
record CurvePoints(Range heights, Range domain, List<Variant> data) {
    private static final int PER_POINT = 5;

    static final CurvePoints NONE = new CurvePoints(Range.UNIT, Range.UNIT, List.of());
    static final CurvePoints RISING =
            NONE.edited(new CubicCurve(List.of(new CubicCurve.Point(0, 0, 0, 1), new CubicCurve.Point(1, 1, 1, 0))));

    /** Before Godot 4.4 the heights had properties of their own, and the domain was fixed. */
    CurvePoints reading(Function<String, Variant> property) {
        List<Variant> limits = Variant.elementsOf(property.apply("_limits"));
        IntToDoubleFunction limit = i -> i < limits.size()
                ? Variant.numberOf(limits.get(i), i % 2)
                : Variant.numberOf(
                        property.apply(List.of("min_value", "max_value", "min_domain", "max_domain")
                                .get(i)),
                        i % 2);
        return new CurvePoints(
                span(limit.applyAsDouble(0), limit.applyAsDouble(1)),
                span(limit.applyAsDouble(2), limit.applyAsDouble(3)),
                property.apply("_data") instanceof Variant.Array given ? given.elements() : data);
    }

    Map<String, Variant> written() {
        Map<String, Variant> properties = new LinkedHashMap<>();
        if (!heights.equals(Range.UNIT) || !domain.equals(Range.UNIT)) {
            properties.put("_limits", Variant.of(List.of(heights.min(), heights.max(), domain.min(), domain.max())));
        }
        properties.put("_data", new Variant.Array(data));
        properties.put("point_count", Variant.of(data.size() / PER_POINT));
        return properties;
    }

    CubicCurve shown() {
        return points().isEmpty()
                ? CubicCurve.flat(0)
                : new CubicCurve(points().stream().map(this::shown).toList());
    }

    CurvePoints edited(CubicCurve curve) {
        List<CubicCurve.Point> before = points().stream().map(this::shown).toList();
        List<Variant> changed = new ArrayList<>();
        for (CubicCurve.Point point : curve.points()) {
            int same = before.indexOf(point);
            double steepness = length(heights) / length(domain);
            changed.addAll(
                    same >= 0
                            ? data.subList(PER_POINT * same, PER_POINT * (same + 1))
                            : Variant.elementsOf(Variant.of(List.of(
                                    new Vec(
                                            tidy(domain.min() + point.x() * length(domain)),
                                            tidy(heights.min() + point.y() * length(heights))),
                                    tidy(point.leftSlope() * steepness),
                                    tidy(point.rightSlope() * steepness),
                                    0,
                                    0))));
        }
        return new CurvePoints(heights, domain, List.copyOf(changed));
    }

    CubicCurve curve() {
        return points().isEmpty() ? CubicCurve.flat(0) : new CubicCurve(points());
    }

    /** As Godot bakes it: so many samples, with straight lines between. */
    DoubleUnaryOperator baked(int samples) {
        CubicCurve curve = curve();
        double[] table = IntStream.range(0, samples)
                .mapToDouble(i -> curve.at(
                        i == 0
                                ? Double.NEGATIVE_INFINITY
                                : i == samples - 1
                                        ? Double.POSITIVE_INFINITY
                                        : domain.min() + length(domain) * i / (samples - 1)))
                .toArray();
        return x -> {
            double place = Range.UNIT.clamp((x - domain.min()) / length(domain)) * (samples - 1);
            int before = (int) place;
            return table[before] + (place - before) * (table[Math.min(before + 1, samples - 1)] - table[before]);
        };
    }

    private List<CubicCurve.Point> points() {
        return IntStream.range(0, data.size() / PER_POINT)
                .mapToObj(i -> {
                    List<Double> place = Variant.numbersOf(data.get(PER_POINT * i));
                    return new CubicCurve.Point(
                            place.size() == 2 ? place.get(0) : 0,
                            place.size() == 2 ? place.get(1) : 0,
                            Variant.numberOf(data.get(PER_POINT * i + 1), 0),
                            Variant.numberOf(data.get(PER_POINT * i + 2), 0));
                })
                .toList();
    }

    private CubicCurve.Point shown(CubicCurve.Point point) {
        double steepness = length(heights) / length(domain);
        return new CubicCurve.Point(
                tidy(Range.UNIT.clamp((point.x() - domain.min()) / length(domain))),
                tidy(CurveParam.HEIGHTS.clamp((point.y() - heights.min()) / length(heights))),
                tidy(point.leftSlope() / steepness),
                tidy(point.rightSlope() / steepness));
    }

    private static Range span(double min, double max) {
        return max > min ? new Range(min, max) : Range.UNIT;
    }

    private static double length(Range range) {
        return range.max() - range.min();
    }

    private static double tidy(double number) {
        return Numbers.snap(number, 1e-6);
    }
}
