package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import juicebench.effects.curve.ColourRamp;
import org.jspecify.annotations.Nullable;

/** Colours along a span, such as a leaf's life or a sampler's gradient. */
public record RampParam(ParamInfo info, ColourRamp initial) implements Param<ColourRamp> {
    public static final int MOST_STOPS = 64;

    @Override
    public String expects() {
        return "1 to " + MOST_STOPS + " stops as [[position, \"#rrggbb\"], ...], with positions "
                + Range.UNIT.describe();
    }

    @Override
    public ColourRamp read(@Nullable Object plain, Path folder) throws BadValueException {
        if (!(plain instanceof List<?> rows) || rows.isEmpty() || rows.size() > MOST_STOPS) {
            throw BadValueException.expected(expects(), plain);
        }
        List<ColourRamp.Stop> stops = new ArrayList<>();
        for (Object row : rows) {
            if (!(row instanceof List<?> pair) || pair.size() != 2) {
                throw BadValueException.expected(expects(), row);
            }
            stops.add(new ColourRamp.Stop(
                    Numbers.read(pair.get(0), Range.UNIT, this), ColourParam.parse(pair.get(1), this)));
        }
        return new ColourRamp(stops);
    }

    @Override
    public Object write(ColourRamp value, Path folder) {
        return value.stops().stream()
                .map(stop -> List.<Object>of(Numbers.decimal(stop.position()), Colours.format(stop.colour())))
                .toList();
    }

    @Override
    public String type() {
        return "ramp";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.ramp(this);
    }
}
