package juicebench.shaders.godot.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Token.Kind;
import juicebench.shaders.godot.check.symbol.Advice;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;
import juicebench.shaders.godot.check.symbol.Variable;

/** Reads an expression, and finds its type. */
final class Expressions {
    private final Cursor tokens;
    private final Scope scope;
    private final Writes writes;
    final Types types;
    final ArrayValues arrays;
    private final Calls calls;
    private final Selectors selectors;

    private boolean inConstant;
    private boolean afterLength;
    // Godot works out nothing in a variable's first value, up to the end of its first bracket.
    private boolean folding = true;

    Expressions(Cursor tokens, Scope scope, Findings findings) {
        this.tokens = tokens;
        this.scope = scope;
        writes = new Writes(scope);
        types = new Types(tokens, scope, this);
        arrays = new ArrayValues(tokens, scope, findings, this);
        calls = new Calls(tokens, scope, findings, this);
        selectors = new Selectors(tokens, scope, this);
    }

    /** Godot has no comma operator, so this stops at a comma. */
    Operand read() {
        Operand result = tokens.nested(this::assignment);
        folding = true;
        return result;
    }

    /** Runs {@code reading} as the value in a declaration. */
    <T> T asFirstValue(boolean constant, Supplier<T> reading) {
        inConstant = constant && !scope.isGodot3();
        folding = constant;
        T result = reading.get();
        inConstant = false;
        folding = true;
        return result;
    }

    boolean inConstant() {
        return inConstant;
    }

    /** Godot takes all that follows {@code .length()} as part of it, and finds no names there. */
    Operand continueAfterLength(Operand length) {
        afterLength = true;
        Operand whole = tokens.nested(() -> conditional(binary(length, 0)));
        afterLength = false;
        return whole;
    }

    /** Godot groups a chain of them from the left. */
    private Operand assignment() {
        Operand result = conditional(binary(unary(), 0));
        Operand target = result;
        while (Operators.ASSIGNMENTS.contains(tokens.peek().text())) {
            Token operator = tokens.next();
            Operand value = conditional(binary(unary(), 0));
            writes.assign(target, operator);
            result = Operators.binary(result, operator, value);
            target = value;
        }
        return result;
    }

    private Operand conditional(Operand condition) {
        if (!tokens.at("?")) {
            return condition;
        }
        Token mark = tokens.next();
        requireBool(condition, mark);
        Operand yes = read();
        tokens.expect(":");
        Operand no = read();
        if (!yes.type().equals(no.type())) {
            throw mark.error("the two sides of ':' must have one type, but are "
                    + yes.type().inWords() + " and " + no.type().inWords() + Advice.onMixing(List.of(yes, no)));
        } else if (yes.type().isSampler()) {
            throw mark.error("'?' cannot choose between samplers; read each, and choose between the colours");
        }
        return Operand.from(Form.OPERATION, yes.type(), mark, OptionalDouble.empty(), List.of(condition, yes, no));
    }

    /** With its brackets, after the if or the while that is its {@code owner}. */
    void readCondition(Token owner) {
        tokens.expect("(");
        requireBool(read(), owner);
        tokens.expect(")");
    }

    static void requireBool(Operand condition, Token owner) {
        ValueType type = condition.type();
        if (!type.equals(ValueType.BOOL)) {
            throw owner.error("the condition of '" + owner.text() + "' must be a bool, but is " + type.inWords()
                    + (type.isNumeric()
                            ? "; compare it with something"
                            : type.isVector() ? "; use any() or all()" : ""));
        }
    }

    private Operand binary(Operand first, int loosest) {
        Operand left = first;
        while (Operators.precedence(tokens.peek()) >= loosest) {
            Token operator = tokens.next();
            Operand right = binary(unary(), Operators.precedence(operator) + 1);
            boolean byZero = (operator.is("/") || operator.is("%"))
                    && right.type().isWhole()
                    && right.value().orElse(1) == 0;
            if (byZero && left.value().isPresent() && folding && !scope.isGodot3()) {
                throw operator.error("this divides by zero");
            }
            left = Operators.binary(left, operator, right);
        }
        return left;
    }

    private Operand unary() {
        Deque<Token> prefixes = new ArrayDeque<>();
        while (tokens.at("+") || Operators.PREFIXES.contains(tokens.peek().text())) {
            prefixes.push(tokens.next());
        }
        Operand operand = postfix();
        for (Token prefix : prefixes) {
            operand = prefix.is("+") ? operand : applied(prefix, operand);
        }
        return operand;
    }

    private Operand postfix() {
        Operand operand = primary();
        while (true) {
            if (tokens.at("++") || tokens.at("--")) {
                operand = applied(tokens.next(), operand);
            } else if (tokens.at(".") || tokens.at("[")) {
                operand = selectors.read(operand);
            } else if (operand.type().isArray() && tokens.at("=")) {
                Token operator = tokens.next();
                arrays.assigned(operand.type());
                writes.assign(operand, operator);
                return Operand.opaque(Form.OPERATION, operand.type(), operator);
            } else {
                return operand;
            }
        }
    }

    private Operand applied(Token operator, Operand operand) {
        if (operator.is("++") || operator.is("--")) {
            writes.assign(operand, operator);
        }
        return Operators.unary(operator, operand);
    }

    private Operand primary() {
        Token token = tokens.peek();
        if (token.kind() == Kind.NUMBER) {
            return Literals.read(tokens.next(), scope.generation);
        } else if (tokens.accept("true") || tokens.accept("false")) {
            return Operand.literal(ValueType.BOOL, token, OptionalDouble.empty());
        } else if (tokens.accept("(")) {
            Operand inner = read();
            if (tokens.at(",")) {
                throw tokens.peek().error("Godot has no comma operator; write separate statements");
            }
            tokens.expect(")");
            return inner;
        } else if (afterLength && token.kind() == Kind.NAME) {
            throw token.error("Godot cannot read '" + token.text()
                    + "' after .length() in one expression; put the array and its .length() in brackets");
        } else if (token.is("{") || (types.isBuiltIn(token) && tokens.peek(1).is("["))) {
            return arrays.anywhere();
        } else if (types.isBuiltIn(token)
                || (types.isName(token) && tokens.peek(1).is("("))) {
            return calls.read();
        } else if (types.isName(token)) {
            return variable(tokens.next());
        }
        throw unexpected(token);
    }

    private Operand variable(Token name) {
        Variable variable = scope.variable(name);
        if (inConstant && !variable.constant) {
            throw name.error("a constant cannot be made from '" + name.text() + "', which is " + variable.inWords()
                    + (scope.inFunction() ? "; leave out the word const" : "; work it out inside a function"));
        } else if (variable.kind == Variable.Kind.VARYING && scope.inFunction()) {
            Token after = tokens.peek(tokens.at("[") ? 3 : 0);
            writes.mentionVarying(variable, name, Operators.ASSIGNMENTS.contains(after.text()));
        }
        if (scope.isGodot3() && variable.type.isArray() && !(tokens.at("[") || tokens.at(".") || tokens.at("="))) {
            throw name.error("Godot 3 cannot use a whole array as a value; index '" + name.text() + "'");
        }
        return Operand.of(variable, name);
    }

    private static ShaderException unexpected(Token token) {
        return token.error("expected a value but found '" + token.text() + "'"
                + (token.is("^")
                        ? "; for ^^ write !="
                        : token.kind() == Kind.NAME ? ", which is a word of Godot's own" : ""));
    }
}
