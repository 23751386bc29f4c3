package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two numbers, which share a slider range and limits. */
public record VectorParam(ParamInfo info, Vec initial, Range slider, Range limits) implements Param<Vec> {
    /** Sets the limits to the same range. */
    public VectorParam slider(double min, double max) {
        return new VectorParam(info, initial, new Range(min, max), new Range(min, max));
    }

    public VectorParam limits(double min, double max) {
        return new VectorParam(info, initial, slider, new Range(min, max));
    }

    @Override
    public String expects() {
        return "two numbers " + limits.describe() + ", as x,y";
    }

    @Override
    public Optional<Range> bounds() {
        return Optional.of(limits);
    }

    @Override
    public Vec read(@Nullable Object plain, Path folder) throws BadValueException {
        Object parts = plain;
        if (plain instanceof String text) {
            // Those who write a decimal comma put a semicolon between numbers.
            parts = List.of(text.strip().replaceAll("^[(\\[]|[)\\]]$", "").split(text.contains(";") ? ";" : ",", -1));
        }
        if (parts instanceof List<?> pair && pair.size() == 2) {
            return new Vec(Numbers.read(pair.get(0), limits, this), Numbers.read(pair.get(1), limits, this));
        }
        throw BadValueException.expected(expects(), plain);
    }

    @Override
    public Object write(Vec value, Path folder) {
        return List.of(Numbers.decimal(value.x()), Numbers.decimal(value.y()));
    }

    @Override
    public String type() {
        return "vector";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.vector(this);
    }
}
