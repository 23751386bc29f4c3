package juicebench.shaders.godot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Reads what follows the word {@code uniform}. */
record UniformReader(Cursor cursor, Map<String, Constants.Value> constants) {
    private static final int LONGEST_ARRAY = 4096;

    Uniform read(Uniform.Scope scope, String group, String commentAhead) {
        if (Vocabulary.PRECISIONS.contains(cursor.peek().text())) {
            cursor.next();
        }
        Token keyword = cursor.name();
        Type type = Type.spelled(keyword.text())
                .orElseThrow(
                        () -> keyword.error(
                                "a uniform cannot be a '" + keyword.text()
                                        + "'; use bool, int, uint, float, a vector of those such as vec2, a matrix such as mat3, or a sampler"));
        OptionalInt lengthOnType = length();
        Token name = cursor.name();
        OptionalInt length = lengthOnType.isPresent() ? lengthOnType : length();
        Map<String, List<String>> hints = cursor.accept(":") ? hints() : Map.of();
        boolean hasDefault = cursor.accept("=");
        List<Double> initial = hasDefault ? written(type, length) : unset(type, length, hints);
        if (initial.size() != type.components() * length.orElse(1)) {
            throw name.error("the default of '" + name.text() + "' is not a " + type.keyword()
                    + (length.isPresent() ? "[" + length.getAsInt() + "]" : ""));
        }
        cursor.expect(";");
        String behind = cursor.commentBehind();
        return new Uniform(
                name.text(),
                type,
                length,
                hints,
                Constants.as(type, initial).components(),
                hasDefault,
                group,
                scope,
                (commentAhead + " " + behind).strip());
    }

    private OptionalInt length() {
        if (!cursor.accept("[")) {
            return OptionalInt.empty();
        }
        Token first = cursor.peek();
        double length = Constants.read(cursor, constants).component(0);
        if (length < 1 || length > LONGEST_ARRAY) {
            throw first.error("an array of uniforms has 1 to " + LONGEST_ARRAY + " elements");
        }
        cursor.expect("]");
        return OptionalInt.of((int) length);
    }

    private List<Double> written(Type type, OptionalInt length) {
        if (length.isEmpty()) {
            return Constants.read(cursor, constants).components();
        }
        boolean braced = cursor.accept("{");
        if (!braced) {
            cursor.expect(type.keyword());
            cursor.expect("[");
            if (!cursor.peek().is("]")) {
                Constants.read(cursor, constants);
            }
            cursor.expect("]");
            cursor.expect("(");
        }
        List<Double> numbers = new ArrayList<>();
        do {
            numbers.addAll(Constants.read(cursor, constants).components());
        } while (cursor.accept(","));
        cursor.expect(braced ? "}" : ")");
        return numbers;
    }

    private static List<Double> unset(Type type, OptionalInt length, Map<String, List<String>> hints) {
        boolean colour = type == Type.VEC4
                && length.isEmpty()
                && (hints.containsKey("source_color") || hints.containsKey("hint_color"));
        List<Double> one = colour ? List.of(0.0, 0.0, 0.0, 1.0) : type.filledWith(type.columns() > 1 ? 1 : 0);
        return Collections.nCopies(length.orElse(1), one).stream()
                .flatMap(List::stream)
                .toList();
    }

    private Map<String, List<String>> hints() {
        Map<String, List<String>> hints = new LinkedHashMap<>();
        do {
            Token hint = cursor.name();
            List<String> arguments = new ArrayList<>();
            if (cursor.accept("(")) {
                do {
                    arguments.add(argument(hint));
                } while (cursor.accept(","));
                cursor.expect(")");
            }
            hints.put(hint.text(), List.copyOf(arguments));
        } while (cursor.accept(","));
        return Collections.unmodifiableMap(hints);
    }

    private String argument(Token hint) {
        if (cursor.peek().kind() == Token.Kind.STRING && !hint.is("hint_range")) {
            String quoted = cursor.next().text();
            return quoted.substring(1, quoted.length() - 1);
        }
        return String.valueOf(Constants.read(cursor, constants).component(0));
    }
}
