package juicebench.shaders.godot;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Works out a uniform's default: numbers, true and false, PI, TAU and E, arithmetic, and constructors. */
final class Constants {
    private static final int DEEPEST = 64;

    private final Cursor cursor;
    private int depth;

    private Constants(Cursor cursor) {
        this.cursor = cursor;
    }

    /** Reads one expression, and gives a number for each component. */
    static List<Double> read(Cursor cursor) {
        return new Constants(cursor).sum().components();
    }

    private record Value(List<Double> components, boolean whole) {
        static Value of(double number, boolean whole) {
            return new Value(List.of(number), whole);
        }

        double component(int index) {
            return components.get(components.size() == 1 ? 0 : index);
        }
    }

    private Value sum() {
        Value value = product();
        while (cursor.peek().is("+") || cursor.peek().is("-")) {
            value = combine(value, cursor.next(), product());
        }
        return value;
    }

    private Value product() {
        Value value = factor();
        while (cursor.peek().is("*") || cursor.peek().is("/")) {
            value = combine(value, cursor.next(), factor());
        }
        return value;
    }

    private Value factor() {
        Token token = cursor.next();
        if (++depth > DEEPEST) {
            throw cursor.error(token, "this value is nested more than " + DEEPEST + " deep");
        }
        Value value = switch (token.text()) {
            case "-", "+" -> combine(Value.of(0, true), token, factor());
            case "true" -> Value.of(1, true);
            case "false" -> Value.of(0, true);
            case "PI" -> Value.of(Math.PI, false);
            case "TAU" -> Value.of(2 * Math.PI, false);
            case "E" -> Value.of(Math.E, false);
            case "(" -> bracketed();
            default -> token.kind() == Token.Kind.NUMBER ? number(token) : constructor(token);
        };
        depth--;
        return value;
    }

    private Value bracketed() {
        Value value = sum();
        cursor.expect(")");
        return value;
    }

    private static Value number(Token token) {
        String text = token.text().toLowerCase(Locale.ROOT).replace("u", "");
        return text.startsWith("0x")
                ? Value.of(new BigInteger(text.substring(2), 16).doubleValue(), true)
                : Value.of(Double.parseDouble(text), text.matches("\\d+"));
    }

    private Value constructor(Token name) {
        Uniform.Type type = Uniform.Type.spelled(name.text())
                .filter(found -> found.components > 0)
                .orElseThrow(() -> cursor.error(name, "expected a constant value but found '" + name.text() + "'"));
        List<Double> components = new ArrayList<>();
        cursor.expect("(");
        do {
            components.addAll(sum().components());
        } while (cursor.accept(","));
        cursor.expect(")");
        if (components.size() == 1) {
            boolean whole = type == Uniform.Type.INT;
            double only = whole ? (double) components.get(0).longValue() : components.get(0);
            return new Value(Collections.nCopies(type.components, only), whole);
        }
        if (components.size() != type.components) {
            throw cursor.error(
                    name, name.text() + " takes 1 or " + type.components + " numbers, not " + components.size());
        }
        return new Value(List.copyOf(components), false);
    }

    private Value combine(Value left, Token operator, Value right) {
        int size = Math.max(left.components().size(), right.components().size());
        int smaller = Math.min(left.components().size(), right.components().size());
        if (smaller != 1 && smaller != size) {
            throw cursor.error(operator, "the two sides of '" + operator.text() + "' have different sizes");
        }
        boolean whole = left.whole() && right.whole();
        List<Double> results = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            double result = switch (operator.text()) {
                case "+" -> left.component(i) + right.component(i);
                case "-" -> left.component(i) - right.component(i);
                case "*" -> left.component(i) * right.component(i);
                default -> left.component(i) / right.component(i);
            };
            if (!Double.isFinite(result)) {
                throw cursor.error(operator, "this '" + operator.text() + "' gives no finite number");
            }
            results.add(whole ? (double) (long) result : result);
        }
        return new Value(List.copyOf(results), whole);
    }
}
