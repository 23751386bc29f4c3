package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The name of something of the user's, or empty for none. It need not exist yet. */
public record NameParam(ParamInfo info, String initial, Kind kind) implements Param<String> {
    public static final int LONGEST = 100;

    /** What it names, by which the sheet offers those that there are. */
    public enum Kind {
        EVENT,
        ANIMATION,
        LAYER
    }

    @Override
    public String expects() {
        return "a name of up to " + LONGEST + " characters";
    }

    @Override
    public String read(@Nullable Object plain, Path folder) throws BadValueException {
        String name = Objects.toString(plain, "").strip();
        if (plain instanceof Map || plain instanceof List || name.length() > LONGEST) {
            throw BadValueException.expected(expects(), plain);
        }
        return name;
    }

    @Override
    public String type() {
        return "name";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.name(this);
    }
}
