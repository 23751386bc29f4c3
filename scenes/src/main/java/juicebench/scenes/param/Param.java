package juicebench.scenes.param;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something a user can tune. Values are stored as plain data: numbers, strings, booleans, and lists and maps of those. */
public sealed interface Param<T>
        permits ScalarParam,
                CountParam,
                ToggleParam,
                ChoiceParam,
                ColourParam,
                VectorParam,
                CurveParam,
                RampParam,
                PictureParam,
                TupleParam,
                NameParam {
    ParamInfo info();

    T initial();

    /** What would be right, as in "a number from 0 to 59". */
    String expects();

    /** Reads plain data, or text as a person would type it. Relative paths start at {@code folder}. */
    T read(@Nullable Object plain, Path folder) throws BadValueException;

    /** Plain data that {@link #read} turns back into {@code value}. */
    default Object write(T value, Path folder) {
        return value;
    }

    default String key() {
        return info().key();
    }

    default String name() {
        return info().name();
    }

    /** The public name of its type. */
    String type();

    /** Calls the method for its type. */
    <R> R accept(ParamVisitor<R> visitor);

    /** What a number, or each number of a vector, must stay within. */
    default Optional<Range> bounds() {
        return Optional.empty();
    }

    /** Starts a declaration, which one of {@link ParamInfo}'s type methods ends. */
    static ParamInfo in(String group, String key) {
        String words = key.substring(key.lastIndexOf('.') + 1)
                .replaceAll("_|(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .strip();
        String label = words.isEmpty() ? key : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
        return new ParamInfo(group, ParamInfo.MAIN_PART, key, key, label, "", "", false, values -> true);
    }

    /** A switch for one ingredient of a technique. */
    static ToggleParam step(String name, String help) {
        return in(ParamInfo.STEPS, "step." + name).help(help).toggle(true);
    }

    /** The scene as a player sees it, and then the diagnostic views. */
    static ChoiceParam view(String help, String... diagnostics) {
        return in(ParamInfo.STEPS, "view")
                .help(help)
                .choice(Stream.concat(Stream.of("scene"), Stream.of(diagnostics))
                        .toArray(String[]::new));
    }
}
