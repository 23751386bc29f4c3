package juicebench.scenes.godot.resource;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import juicebench.scenes.param.ColourParam;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Vec;

/**
 * A value as Godot spells it.
 *
 * @param alsoInScripts whether GDScript reads the same spelling as a resource file does
 */
public record Literal(String text, boolean alsoInScripts) {
    private static final Pattern SAME_IN_SCRIPTS = Pattern.compile("Color|Vector[234]i?|Rect2");

    /** As in {@code Vector3(1, 2, 3)}. */
    public static Literal call(String type, List<? extends Number> numbers) {
        return new Literal(
                numbers.stream()
                        .map(number -> Numbers.format(number.doubleValue()))
                        .collect(joining(", ", type + "(", ")")),
                SAME_IN_SCRIPTS.matcher(type).matches());
    }

    public static Literal call(String type, double... numbers) {
        return call(type, Arrays.stream(numbers).boxed().toList());
    }

    public static Literal colour(int argb) {
        return call(
                "Color",
                ColourParam.channels(argb, 4).stream()
                        .map(channel -> Numbers.snap(channel, 1e-6))
                        .toList());
    }

    public static Literal of(Object value) {
        if (value instanceof Literal literal) {
            return literal;
        } else if (value instanceof Vec vec) {
            return call("Vector2", vec.x(), vec.y());
        } else if (value instanceof Double number) {
            String digits = Numbers.format(number);
            return new Literal(digits.contains(".") ? digits : digits + ".0", true);
        }
        return new Literal(value instanceof String text ? quoted(text) : value.toString(), true);
    }

    /** Whatever the text holds, it cannot end the string. Line breaks and tabs stay, so that code can be read. */
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter == '"' || letter == '\\') {
                quoted.append('\\').append(letter);
            } else if (letter != '\n'
                    && letter != '\t'
                    && (Character.isISOControl(letter) || Character.getType(letter) == Character.FORMAT)) {
                quoted.append("\\u").append(HexFormat.of().toHexDigits(letter));
            } else {
                quoted.append(letter);
            }
        }
        return quoted.append('"').toString();
    }

    public String inScript() {
        if (!alsoInScripts) {
            return "str_to_var(" + quoted(text) + ")";
        }
        return text.contains("\n") ? "\"\"" + text + "\"\"" : text;
    }
}
