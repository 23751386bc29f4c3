package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A whole number. */
public record CountParam(ParamInfo info, Integer initial, Range slider, Range limits) implements Param<Integer> {
    @Override
    public String expects() {
        return "a whole number " + limits.describe();
    }

    @Override
    public Optional<Range> bounds() {
        return Optional.of(limits);
    }

    @Override
    public Integer read(@Nullable Object plain, Path folder) throws BadValueException {
        double number = Numbers.read(plain, limits, this);
        if (number != Math.rint(number)) {
            throw BadValueException.expected(expects(), plain);
        }
        return (int) number;
    }

    @Override
    public String type() {
        return "count";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.count(this);
    }
}
