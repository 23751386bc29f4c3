package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A number. A typed value may pass the slider's ends, up to the limits. */
public record ScalarParam(ParamInfo info, Double initial, Range slider, Range limits, double step)
        implements Param<Double> {
    /** Sets the limits to the same range. */
    public ScalarParam slider(double min, double max) {
        Range range = new Range(min, max);
        return new ScalarParam(info, initial, range, range, range.fineStep());
    }

    public ScalarParam limits(double min, double max) {
        return new ScalarParam(info, initial, slider, new Range(min, max), step);
    }

    @Override
    public String expects() {
        return "a number " + limits.describe();
    }

    @Override
    public Optional<Range> bounds() {
        return Optional.of(limits);
    }

    @Override
    public Double read(@Nullable Object plain, Path folder) throws BadValueException {
        return Numbers.read(plain, limits, this);
    }

    @Override
    public Object write(Double value, Path folder) {
        return Numbers.decimal(value);
    }

    @Override
    public String type() {
        return "scalar";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.scalar(this);
    }
}
