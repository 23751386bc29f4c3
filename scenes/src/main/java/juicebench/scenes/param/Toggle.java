package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** On or off. */
public record Toggle(Info info, Boolean initial) implements Param<Boolean> {
    public Toggle label(String text) {
        return new Toggle(info.label(text), initial);
    }

    public Toggle when(Toggle on) {
        return new Toggle(info.when(on), initial);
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
}
