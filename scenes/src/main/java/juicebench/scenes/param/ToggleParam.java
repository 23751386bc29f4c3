package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** On or off. */
public record ToggleParam(ParamInfo info, Boolean initial) implements Param<Boolean> {
    public ToggleParam label(String text) {
        return new ToggleParam(info.label(text), initial);
    }

    public ToggleParam when(ToggleParam on) {
        return new ToggleParam(info.when(on), initial);
    }

    @Override
    public String expects() {
        return "true or false";
    }

    @Override
    public Boolean read(@Nullable Object plain, Path folder) throws BadValueException {
        return switch (String.valueOf(plain).strip().toLowerCase(Locale.ROOT)) {
            case "true", "on", "yes", "1" -> true;
            case "false", "off", "no", "0" -> false;
            default -> throw BadValueException.expected(expects(), plain);
        };
    }

    @Override
    public String type() {
        return "toggle";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.toggle(this);
    }
}
