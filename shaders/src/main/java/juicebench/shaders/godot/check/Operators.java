package juicebench.shaders.godot.check;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type.Element;
import juicebench.shaders.godot.Vocabulary;
import juicebench.shaders.godot.check.symbol.Advice;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.ValueType;

/** The types that each operator takes and gives. None of them converts an operand, not even a literal. */
final class Operators {
    static final Set<String> ASSIGNMENTS = Set.of("=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^=");
    static final Set<String> PREFIXES = Set.of("-", "!", "~", "++", "--");

    private Operators() {}

    /** Higher binds tighter. -1 for what is no binary operator. */
    static int precedence(Token token) {
        int level = Vocabulary.BY_PRECEDENCE.size() - 1;
        while (level >= 0 && !Vocabulary.BY_PRECEDENCE.get(level).contains(token.text())) {
            level--;
        }
        return level;
    }

    static Operand unary(Token operator, Operand operand) {
        ValueType type = operand.type();
        boolean fits = switch (operator.text()) {
            case "!" -> type.equals(ValueType.BOOL);
            case "~" -> type.isWhole();
            default -> type.isNumeric() && !type.isMatrix();
        };
        if (!fits) {
            String advice = operator.is("-") && type.isMatrix()
                    ? "; multiply it by -1.0"
                    : operator.is("!") && type.holds(Element.BOOL) ? "; use not()" : "";
            throw operator.error("Godot has no '" + operator.text() + "' for " + type.inWords() + advice);
        }
        OptionalDouble value = switch (operator.text()) {
            case "-" -> fold(type, OptionalDouble.of(0), "-", operand.value());
            case "~" -> fold(type, OptionalDouble.of(-1), "^", operand.value());
            default -> OptionalDouble.empty();
        };
        boolean literal = operator.is("-") && operand.form() == Form.LITERAL;
        return Operand.from(literal ? Form.LITERAL : Form.OPERATION, type, operator, value, List.of(operand));
    }

    /** Also for an assignment. Whether its left side can be written is not asked here. */
    static Operand binary(Operand left, Token operator, Operand right) {
        ValueType type = result(left.type(), operator.text(), right.type())
                .orElseThrow(() -> operator.error(refusal(left, operator.text(), right)));
        return Operand.from(
                Form.OPERATION,
                type,
                operator,
                fold(type, left.value(), operator.text(), right.value()),
                List.of(left, right));
    }

    private static Optional<ValueType> result(ValueType left, String operator, ValueType right) {
        boolean same = left.equals(right);
        boolean comparable = same && !left.isSampler() && !left.equals(ValueType.VOID);
        boolean rightFits = same || right.equals(left.withSize(1));
        return switch (operator) {
            case "=" -> when(comparable, left);
            case "==", "!=" -> when(comparable && !left.isArray(), ValueType.BOOL);
            case "<", ">", "<=", ">=" -> when(same && left.isNumeric() && left.isScalar(), ValueType.BOOL);
            case "&&", "||" -> when(same && left.equals(ValueType.BOOL), left);
            case "&", "|", "^" -> when(same && left.isWhole(), left);
            case "+=", "-=", "/=" -> when(left.isNumeric() && rightFits, left);
            case "*=" -> when((left.isNumeric() && rightFits) || transforms(right, left), left);
            case "+", "-", "*", "/" ->
                result(left, operator + "=", right).or(() -> result(right, operator + "=", left));
            default -> when(left.isWhole() && rightFits, left);
        };
    }

    private static boolean transforms(ValueType matrix, ValueType vector) {
        return matrix.isMatrix() && vector.equals(matrix.withSize(matrix.size()));
    }

    private static Optional<ValueType> when(boolean fits, ValueType type) {
        return fits ? Optional.of(type) : Optional.empty();
    }

    private static String refusal(Operand left, String operator, Operand right) {
        ValueType type = left.type();
        if (operator.equals("=")) {
            return "Godot cannot assign " + right.type().inWords() + " to " + type.inWords()
                    + Advice.onConverting(right, type);
        }
        String advice;
        if (operator.startsWith("%") && type.holds(Element.FLOAT)) {
            advice = "; use mod()";
        } else if (operator.matches("[<>]=?") && type.isVector()) {
            advice = "; compare one component, or use lessThan() and its like";
        } else if (operator.matches("[&|^]") && type.equals(ValueType.BOOL)) {
            advice = "; use &&, || or !=";
        } else if (ASSIGNMENTS.contains(operator) && type.isNumeric()) {
            advice = Advice.onConverting(right, right.type().isScalar() ? type.withSize(1) : type);
        } else {
            advice = Advice.onMixing(List.of(left, right));
        }
        return "Godot has no '" + type + " " + operator + " " + right.type() + "'"
                + (advice.isEmpty() && type.isVector() ? "; give both sides the same type" : advice);
    }

    /** In 32 bits, as a graphics card would. */
    private static OptionalDouble fold(ValueType type, OptionalDouble left, String operator, OptionalDouble right) {
        if (left.isEmpty() || right.isEmpty() || !type.isNumeric()) {
            return OptionalDouble.empty();
        }
        double a = left.getAsDouble();
        double b = right.getAsDouble();
        double result = switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> type.isWhole() ? (double) ((int) (long) a * (int) (long) b) : a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            case "&" -> (double) ((long) a & (long) b);
            case "|" -> (double) ((long) a | (long) b);
            case "^" -> (double) ((long) a ^ (long) b);
            case "<<" -> b < 0 || b > 31 ? Double.NaN : (int) ((long) a << (int) b);
            case ">>" -> b < 0 || b > 31 ? Double.NaN : (double) ((long) a >> (int) b);
            default -> Double.NaN;
        };
        if (!Double.isFinite(result)) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(
                type.equals(ValueType.INT)
                        ? (double) (int) (long) result
                        : type.equals(ValueType.UINT)
                                ? (double) ((long) result & 0xffffffffL)
                                : (double) (float) result);
    }
}
