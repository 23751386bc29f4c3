package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One of a few names. */
public record Choice(Info info, String initial, List<String> options) implements Param<String> {
    /** A condition for {@link Info#when}. */
    public Predicate<Values> is(String option) {
        return values -> values.get(this).equals(option);
    }

    @Override
    public String expects() {
        return "one of " + String.join(", ", options);
    }

    @Override
    public String read(@Nullable Object plain, Path folder) throws BadValueException {
        String typed = String.valueOf(plain).strip();
        return options.stream()
                .filter(option -> option.equalsIgnoreCase(typed)
                        || option.replace('_', ' ').equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> BadValueException.expected(expects(), plain));
    }
}
