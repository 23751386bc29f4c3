package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import juicebench.scenes.file.Wording;
import org.jspecify.annotations.Nullable;

/**
 * One of a few names.
 *
 * @param numbers what each stands for, where it is a shader's enum
 */
public record ChoiceParam(ParamInfo info, String initial, List<String> options, List<Integer> numbers)
        implements Param<String> {
    private static final int MOST_LISTED = 30;

    /** A condition for {@link ParamInfo#when}. */
    public Predicate<ValueLookup> is(String option) {
        return values -> values.get(this).equals(option);
    }

    /** What its value stands for. */
    public int numberIn(ValueLookup values) {
        return numbers.get(options.indexOf(values.get(this)));
    }

    @Override
    public String expects() {
        return "one of " + Wording.some(options, MOST_LISTED);
    }

    @Override
    public String read(@Nullable Object plain, Path folder) throws BadValueException {
        String typed = String.valueOf(plain).strip();
        // Two of a user's names may differ by case alone.
        return options.contains(String.valueOf(plain))
                ? String.valueOf(plain)
                : options.stream()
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
