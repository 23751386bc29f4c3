package juicebench.shaders.godot.check;

import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.Statements.Place;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;
import juicebench.shaders.godot.check.symbol.Variable;

/**
 * Reads one switch. Godot ends a block at its first break or return, leaves the closing brace for the block around it,
 * and takes whatever follows the last case as the end. Code on which that goes wrong is refused.
 */
final class Switch {
    private final Cursor tokens;
    private final Scope scope;
    private final Expressions expressions;
    private final Statements statements;
    private final Set<Double> labels = new HashSet<>();
    private boolean hasDefault;

    Switch(Cursor tokens, Scope scope, Expressions expressions, Statements statements) {
        this.tokens = tokens;
        this.scope = scope;
        this.expressions = expressions;
        this.statements = statements;
    }

    void read() {
        Token word = tokens.next();
        tokens.expect("(");
        Operand subject = expressions.read();
        if (scope.isGodot3() || !subject.type().equals(ValueType.UINT)) {
            Types.require(subject, ValueType.INT, "the value of a switch");
        }
        tokens.expect(")");
        tokens.expect("{");
        int end = tokens.endOfBraces();
        if (!atLabel()) {
            throw word.error("a switch must start with 'case' or 'default'");
        }
        Token label;
        do {
            label = tokens.next();
            readLabel(label, subject.type());
            readCase(label);
        } while (atLabel());
        Token closer = tokens.next();
        if (tokens.position() < end) {
            throw closer.error("Godot ends the case at the break or return before this; in a switch, let those"
                    + " stand last in their case, or alone after an 'if' with no braces");
        } else if (tokens.position() > end && !(closer.is(";") && tokens.position() == end + 1)) {
            throw label.error("Godot needs a 'break;' at the end of a switch's last case");
        }
    }

    private boolean atLabel() {
        return tokens.at("case") || tokens.at("default");
    }

    private void readCase(Token label) {
        scope.openBlock();
        boolean more = true;
        while (more && !tokens.accept("}")) {
            if (atLabel() && label.is("default")) {
                throw label.error("Godot needs a 'break;' at the end of 'default'");
            }
            more = !atLabel() && statements.read(Place.CASE);
        }
        scope.closeBlock();
    }

    private void readLabel(Token word, ValueType type) {
        if (word.is("default") && hasDefault) {
            throw word.error("this switch already has a 'default'");
        } else if (word.is("case") && hasDefault && scope.isGodot3() && !labels.isEmpty()) {
            throw word.error("Godot 3 wants every case before 'default'");
        } else if (word.is("case")) {
            double sign = tokens.accept("-") ? -1 : 1;
            OptionalDouble number = label(tokens.next(), type);
            if (number.isPresent() && !labels.add(sign * number.getAsDouble() + 0.0)) {
                throw word.error("this switch already has a case with this number");
            }
        }
        hasDefault |= word.is("default");
        if (!tokens.accept(":")) {
            throw word.error("expected ':'; a case takes one number, with no arithmetic");
        }
    }

    private OptionalDouble label(Token token, ValueType type) {
        if (token.kind() == Token.Kind.NUMBER) {
            Operand number = Literals.read(token, scope.generation);
            Types.require(number, type, "a case of this switch");
            return number.value();
        } else if (!scope.isGodot3() && expressions.types.isName(token)) {
            Variable variable = scope.variable(token);
            if (variable.constant && variable.type.equals(type)) {
                return variable.initial;
            }
        }
        throw token.error("a case takes a number" + (scope.isGodot3() ? " in Godot 3" : ", or a const " + type));
    }
}
