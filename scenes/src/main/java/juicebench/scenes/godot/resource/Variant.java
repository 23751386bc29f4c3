package juicebench.scenes.godot.resource;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.Vec;
import org.jspecify.annotations.Nullable;

/** A value in one of Godot's text files. */
public sealed interface Variant
        permits Variant.Numeral,
                Variant.Text,
                Variant.Word,
                Variant.Call,
                Variant.Array,
                Variant.Dictionary,
                Variant.Entry,
                Variant.Link,
                GodotObject {

    /** As Godot spells it. */
    String spelled();

    /** With each value directly inside it changed. */
    default Variant withInner(UnaryOperator<Variant> change) {
        return this;
    }

    /** It keeps its digits, since Godot tells 1 from 1.0, and a whole number may not fit a double. */
    record Numeral(String spelled) implements Variant {
        public double value() {
            return Double.parseDouble(spelled);
        }
    }

    /**
     * A string.
     *
     * @param mark {@code &} for a StringName, {@code ^} for a NodePath, and else nothing
     */
    record Text(String mark, String value) implements Variant {
        /** Whatever the text holds, it cannot end the string. Line breaks and tabs stay, so that code can be read. */
        @Override
        public String spelled() {
            StringBuilder quoted = new StringBuilder(mark + "\"");
            for (int i = 0; i < value.length(); i++) {
                char letter = value.charAt(i);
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
    }

    /** A name that stands alone, such as {@code true} or {@code inf}. */
    record Word(String spelled) implements Variant {
        public static final Word NULL = new Word("null");

        public static final Word TRUE = new Word("true");

        public static final Word FALSE = new Word("false");
    }

    /** As in {@code Vector2(1, 2)}. A typed collection has {@code types}, as in {@code Array[float]([1.0])}. */
    record Call(String name, List<Variant> types, List<Variant> arguments) implements Variant {
        public List<Double> numbers() {
            return arguments.stream()
                    .filter(Numeral.class::isInstance)
                    .map(number -> ((Numeral) number).value())
                    .toList();
        }

        @Override
        public String spelled() {
            return name + (types.isEmpty() ? "" : new Array(types).spelled()) + joined(arguments, ", ", "(", ")");
        }

        @Override
        public Variant withInner(UnaryOperator<Variant> change) {
            return new Call(
                    name,
                    types.stream().map(change).toList(),
                    arguments.stream().map(change).toList());
        }
    }

    record Array(List<Variant> elements) implements Variant {
        @Override
        public String spelled() {
            return joined(elements, ", ", "[", "]");
        }

        @Override
        public Variant withInner(UnaryOperator<Variant> change) {
            return new Array(elements.stream().map(change).toList());
        }
    }

    /** In the file's order. Any value can be a key. */
    record Dictionary(List<Entry> entries) implements Variant {
        @Override
        public String spelled() {
            return entries.isEmpty() ? "{}" : joined(entries, ",\n", "{\n", "\n}");
        }

        @Override
        public Variant withInner(UnaryOperator<Variant> change) {
            return new Dictionary(
                    entries.stream().map(entry -> entry.withInner(change)).toList());
        }
    }

    /** A pair in a dictionary, or among the arguments of {@code Object(...)}. */
    record Entry(Variant key, Variant value) implements Variant {
        @Override
        public String spelled() {
            return key.spelled() + ": " + value.spelled();
        }

        @Override
        public Entry withInner(UnaryOperator<Variant> change) {
            return new Entry(change.apply(key), change.apply(value));
        }
    }

    /**
     * Another file, by res:// or by a path from the one that names it.
     *
     * @param uid the id by which Godot finds it after a move, or empty
     * @param from the file that names it, or empty
     */
    record Link(String type, String path, String uid, String from) implements Variant {
        public Link(String type, String path) {
            this(type, path, "", "");
        }

        @Override
        public String spelled() {
            return "Resource(" + of(path).spelled() + ")";
        }
    }

    /** Of a number, a boolean, text, a Vec, or a list or a map of those. */
    static Variant of(Object plain) {
        if (plain instanceof Variant variant) {
            return variant;
        } else if (plain instanceof Vec vec) {
            return call("Vector2", vec.x(), vec.y());
        } else if (plain instanceof Double number) {
            String digits = Numbers.format(number);
            return new Numeral(digits.contains(".") ? digits : digits + ".0");
        } else if (plain instanceof Integer || plain instanceof Long) {
            return new Numeral(plain.toString());
        } else if (plain instanceof Boolean flag) {
            return flag ? Word.TRUE : Word.FALSE;
        } else if (plain instanceof List<?> elements) {
            return new Array(elements.stream()
                    .map(element -> of(requireNonNull(element)))
                    .toList());
        } else if (plain instanceof Map<?, ?> fields) {
            return new Dictionary(fields.entrySet().stream()
                    .map(field -> new Entry(of(field.getKey()), of(field.getValue())))
                    .toList());
        }
        return new Text("", (String) plain);
    }

    static Call call(String type, List<? extends Number> numbers) {
        return new Call(
                type,
                List.of(),
                numbers.stream()
                        .<Variant>map(number -> new Numeral(Numbers.format(number.doubleValue())))
                        .toList());
    }

    static Call call(String type, double... numbers) {
        return call(type, Arrays.stream(numbers).boxed().toList());
    }

    static Call nodePath(String path) {
        return new Call("NodePath", List.of(), List.of(of(path)));
    }

    static Call typedArray(String type, List<?> elements) {
        return new Call("Array", List.of(new Word(type)), List.of(of(elements)));
    }

    /** As a file refers to one of its resources. {@code kind} is ExtResource or SubResource. */
    static Call reference(String kind, String id) {
        return new Call(kind, List.of(), List.of(of(id)));
    }

    static Call colour(int argb) {
        return call(
                "Color",
                Colours.channels(argb, 4).stream()
                        .map(channel -> Numbers.snap(channel, 1e-6))
                        .toList());
    }

    /** The elements of an array, typed or not. Anything else has none. */
    static List<Variant> elementsOf(Variant value) {
        if (value instanceof Call typed
                && typed.name().equals("Array")
                && typed.arguments().size() == 1) {
            return elementsOf(typed.arguments().get(0));
        }
        return value instanceof Array array ? array.elements() : List.of();
    }

    /** What a dictionary has, by the text of its keys. Anything else has nothing. */
    static Map<String, Variant> fieldsOf(Variant value) {
        Map<String, Variant> fields = new LinkedHashMap<>();
        if (value instanceof Dictionary dictionary) {
            dictionary.entries().forEach(entry -> fields.put(textOf(entry.key()), entry.value()));
        }
        return fields;
    }

    /** Those of a number, a vector, a colour or a packed array. */
    static List<Double> numbersOf(@Nullable Variant value) {
        return value instanceof Call call
                ? call.numbers()
                : value instanceof Numeral number ? List.of(number.value()) : List.of();
    }

    static double numberOf(@Nullable Variant value, double otherwise) {
        return value instanceof Numeral number ? number.value() : otherwise;
    }

    /** What a text holds, and else the spelling. Godot 3 has numbers for ids where Godot 4 has text. */
    static String textOf(Variant value) {
        return value instanceof Text text ? text.value() : value.spelled();
    }

    private static String joined(List<? extends Variant> values, String between, String before, String after) {
        return values.stream().map(Variant::spelled).collect(joining(between, before, after));
    }
}
