package juicebench.shaders.godot;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Works out a constant: numbers, true and false, named constants, operators and constructors. */
final class Constants {
    private static final int DEEPEST = 64;

    private static final Map<String, Value> BUILT_IN = Map.of(
            "true", Value.of(1, true),
            "false", Value.of(0, true),
            "PI", Value.of(Math.PI, false),
            "TAU", Value.of(2 * Math.PI, false),
            "E", Value.of(Math.E, false));

    record Value(List<Double> components, boolean whole) {
        static Value of(double number, boolean whole) {
            return new Value(List.of(number), whole);
        }

        double component(int index) {
            return components.get(components.size() == 1 ? 0 : index);
        }
    }

    private final Cursor cursor;
    private final Map<String, Value> named;
    private int depth;

    private Constants(Cursor cursor, Map<String, Value> named) {
        this.cursor = cursor;
        this.named = named;
    }

    /** Reads one expression. */
    static Value read(Cursor cursor, Map<String, Value> named) {
        return new Constants(cursor, named).operation(0);
    }

    /** The condition of an {@code #if}, with its macros expanded. Unlike C, Godot does not take another name for 0. */
    static boolean holds(Token directive, List<Token> condition) {
        for (Token token : condition) {
            if (token.kind() == Token.Kind.NAME && !BUILT_IN.containsKey(token.text())) {
                throw token.error("Godot cannot work out #" + directive.text() + ", since '" + token.text()
                        + "' is not defined; define it, or ask with #ifdef first");
            }
        }
        List<Token> tokens = new ArrayList<>(condition);
        tokens.add(directive.replacedBy(Token.Kind.SYMBOL, "the end of the line"));
        tokens.add(directive.replacedBy(Token.Kind.END, ""));
        Cursor cursor = new Cursor(tokens);
        Value value = read(cursor, Map.of());
        cursor.expect("the end of the line");
        return value.component(0) != 0;
    }

    private Value operation(int level) {
        if (level == Vocabulary.BY_PRECEDENCE.size()) {
            return factor();
        }
        Value value = operation(level + 1);
        while (Vocabulary.BY_PRECEDENCE.get(level).contains(cursor.peek().text())) {
            value = combine(value, cursor.next(), operation(level + 1));
        }
        return value;
    }

    private Value factor() {
        Token token = cursor.next();
        if (++depth > DEEPEST) {
            throw token.error("this value is nested more than " + DEEPEST + " deep");
        }
        Value value = switch (token.text()) {
            case "-", "+" -> combine(Value.of(0, true), token, factor());
            case "!" -> Value.of(factor().component(0) == 0 ? 1 : 0, true);
            case "(" -> bracketed();
            default ->
                token.kind() == Token.Kind.NUMBER
                        ? number(token)
                        : Optional.ofNullable(named.getOrDefault(token.text(), BUILT_IN.get(token.text())))
                                .orElseGet(() -> constructor(token));
        };
        depth--;
        return value;
    }

    private Value bracketed() {
        Value value = operation(0);
        cursor.expect(")");
        return value;
    }

    static Value number(Token token) {
        String text = token.text().toLowerCase(Locale.ROOT).replace("u", "");
        boolean hex = text.startsWith("0x");
        if (!Lexer.isNumber(token.text()) || text.length() > 400) {
            throw token.error("this is not a number that Godot can read");
        }
        double number = hex ? new BigInteger(text.substring(2), 16).doubleValue() : Double.parseDouble(text);
        if (Float.isInfinite((float) number)) {
            throw token.error(token.text() + " is too large for a float");
        }
        return Value.of(number, hex || text.matches("\\d+"));
    }

    private Value constructor(Token name) {
        Type type = Type.spelled(name.text())
                .filter(found -> !found.isSampler())
                .orElseThrow(() -> name.error("expected a constant value but found '" + name.text() + "'"));
        List<Double> components = new ArrayList<>();
        cursor.expect("(");
        do {
            components.addAll(operation(0).components());
        } while (cursor.accept(","));
        cursor.expect(")");
        if (components.size() != 1 && components.size() != type.components()) {
            throw name.error(name.text() + " takes 1 or " + type.components() + " numbers, not " + components.size());
        }
        return as(type, components.size() == 1 ? type.filledWith(components.get(0)) : components);
    }

    /** With each component converted, as a constructor would. */
    static Value as(Type type, List<Double> components) {
        UnaryOperator<Double> convert = switch (type.element()) {
            case BOOL -> number -> number == 0 ? 0.0 : 1.0;
            case INT -> number -> (double) (int) number.longValue();
            case UINT -> number -> (double) (number.longValue() & 0xffffffffL);
            default -> number -> number + 0.0;
        };
        return new Value(components.stream().map(convert).toList(), type.element() != Type.Element.FLOAT);
    }

    private static Value combine(Value left, Token operator, Value right) {
        int size = Math.max(left.components().size(), right.components().size());
        int smaller = Math.min(left.components().size(), right.components().size());
        if (smaller != 1 && smaller != size) {
            throw operator.error("the two sides of '" + operator.text() + "' have different sizes");
        }
        boolean whole = left.whole() && right.whole();
        List<Double> results = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            double result = apply(left.component(i), operator.text(), right.component(i));
            if (!Float.isFinite((float) result)) {
                throw operator.error("this '" + operator.text() + "' gives no finite number");
            }
            results.add(whole ? (double) (long) result : result);
        }
        return new Value(List.copyOf(results), whole);
    }

    private static double apply(double left, String operator, double right) {
        return switch (operator) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> left / right;
            case "%" -> left % right;
            case "|" -> (double) ((long) left | (long) right);
            case "^" -> (double) ((long) left ^ (long) right);
            case "&" -> (double) ((long) left & (long) right);
            case "<<" -> (double) ((long) left << (int) right);
            case ">>" -> (double) ((long) left >> (int) right);
            default -> compare(left, operator, right) ? 1 : 0;
        };
    }

    private static boolean compare(double left, String operator, double right) {
        return switch (operator) {
            case "||" -> left != 0 || right != 0;
            case "&&" -> left != 0 && right != 0;
            case "==" -> left == right;
            case "!=" -> left != right;
            case "<" -> left < right;
            case ">" -> left > right;
            case "<=" -> left <= right;
            default -> left >= right;
        };
    }
}
