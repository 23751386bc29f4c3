package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import juicebench.effects.curve.CubicCurve;
import org.jspecify.annotations.Nullable;

/** A factor over a life. */
public record CurveParam(ParamInfo info, CubicCurve initial) implements Param<CubicCurve> {
    public static final int MOST_POINTS = 64;
    public static final Range HEIGHTS = new Range(0, 100);
    public static final Range SLOPES = new Range(-1000, 1000);

    @Override
    public String expects() {
        return "1 to " + MOST_POINTS + " points as [[x, y, left slope, right slope], ...], with x "
                + Range.UNIT.describe() + ", y " + HEIGHTS.describe() + " and slopes " + SLOPES.describe();
    }

    @Override
    public CubicCurve read(@Nullable Object plain, Path folder) throws BadValueException {
        if (!(plain instanceof List<?> rows) || rows.isEmpty() || rows.size() > MOST_POINTS) {
            throw BadValueException.expected(expects(), plain);
        }
        List<CubicCurve.Point> points = new ArrayList<>();
        for (Object row : rows) {
            if (!(row instanceof List<?> numbers) || (numbers.size() != 2 && numbers.size() != 4)) {
                throw BadValueException.expected(expects(), row);
            }
            boolean level = numbers.size() == 2;
            points.add(new CubicCurve.Point(
                    Numbers.read(numbers.get(0), Range.UNIT, this),
                    Numbers.read(numbers.get(1), HEIGHTS, this),
                    level ? 0 : Numbers.read(numbers.get(2), SLOPES, this),
                    level ? 0 : Numbers.read(numbers.get(3), SLOPES, this)));
        }
        return new CubicCurve(points);
    }

    @Override
    public Object write(CubicCurve value, Path folder) {
        return value.points().stream()
                .map(point -> Stream.of(point.x(), point.y(), point.leftSlope(), point.rightSlope())
                        .map(Numbers::decimal)
                        .toList())
                .toList();
    }

    @Override
    public String type() {
        return "curve";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.curve(this);
    }
}
