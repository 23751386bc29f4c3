package juicebench.app.preset;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Simulation;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.CurveParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.RampParam;
import juicebench.scenes.param.ValueLookup;
import org.apache.commons.lang3.StringUtils;

/** Values in a few characters, for a caption. */
public final class Spelling {
    private static final Pattern COMPOUND_KEY = Pattern.compile("\\b\\p{Alnum}+([._]\\p{Alnum}+)+");

    private Spelling() {}

    public static <T> String of(Param<T> param, T value) {
        if (value instanceof Art art) {
            return art.name();
        } else if (value instanceof Boolean on) {
            return on ? "on" : "off";
        } else if (param instanceof CurveParam || param instanceof RampParam) {
            return "another " + param.type();
        }
        Object plain = param.write(value, Path.of(""));
        List<?> parts = plain instanceof List<?> several ? several : List.of(plain);
        String text = parts.stream()
                .map(part -> part instanceof Number number
                        ? Numbers.format(number.doubleValue())
                        : part.toString().replace('_', ' '))
                .collect(joining(", "));
        String unit = param.info().unit().replaceFirst("^1/", "/");
        return text + (unit.matches("\\p{L}{2}.*|[sm].*") ? " " : "") + unit;
    }

    /** As in "Outline: Width 2 px", which is where the sheet has it. */
    public static <T> String named(Param<T> param, ValueLookup values) {
        return param.info().group() + ": " + param.info().label() + " " + of(param, values.get(param));
    }

    /** Its name in the sheet, after its group's if another row has the same. */
    public static String label(Param<?> param, Document document) {
        String label = param.info().label();
        long rows = document.params().stream()
                .filter(other -> other.info().label().equals(label))
                .count();
        return rows > 1 ? param.info().group() + ": " + label : label;
    }

    /** With a label in the place of each key that could not pass for a word, such as noise.loop. */
    public static String withLabels(String text, Document document) {
        return COMPOUND_KEY
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(document.param(found.group())
                        .map(param -> label(param, document))
                        .orElse(found.group())));
    }

    /** As in "4.25 s". */
    public static String seconds(int ticks) {
        return String.format(Locale.ROOT, "%.2f s", ticks * Simulation.TICK);
    }

    /** "oak-leaves" as "Oak leaves". */
    public static String title(String name) {
        String words = name.replaceAll("[-_]", " ").replaceAll("\\buv(s?)\\b", "UV$1");
        return StringUtils.capitalize(words);
    }
}
