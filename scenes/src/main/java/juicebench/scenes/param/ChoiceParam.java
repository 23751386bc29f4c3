package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One of a few names.
 *
 * @param numbers what each stands for, where it is a shader's enum
 */
public record ChoiceParam(ParamInfo info, String initial, List<String> options, List<Integer> numbers)
        implements Param<String> {
    /** A condition for {@link ParamInfo#when}. */
    public Predicate<ValueLookup> is(String option) {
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
                .or(() -> numbers.stream()
                        .filter(number -> typed.equals(number.toString()))
                        .findFirst()
                        .map(number -> options.get(numbers.indexOf(number))))
                .orElseThrow(() -> BadValueException.expected(expects(), plain));
    }

    @Override
    public String type() {
        return "choice";
    }

    @Override
    public <R> R accept(ParamVisitor<R> visitor) {
        return visitor.choice(this);
    }
}
