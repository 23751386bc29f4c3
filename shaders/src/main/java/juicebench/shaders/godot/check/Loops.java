package juicebench.shaders.godot.check;

import java.util.ArrayList;
import java.util.List;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.Statements.Place;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Scope;

/** Reads a for, a while or a do. */
record Loops(Cursor tokens, Scope scope, Expressions expressions, Statements statements) {
    void read(Place inside) {
        Token word = tokens.next();
        if (word.is("for")) {
            readFor(word, inside);
        } else if (word.is("while")) {
            expressions.readCondition(word);
            statements.readBody(inside);
        } else {
            statements.readBody(inside);
            tokens.expect("while");
            expressions.readCondition(tokens.peek(-1));
            tokens.expect(";");
        }
    }

    private void readFor(Token word, Place inside) {
        tokens.expect("(");
        scope.openBlock();
        Declarations declarations = new Declarations(tokens, scope, expressions);
        if (declarations.isAhead()) {
            declarations.read();
            tokens.expect(";");
        } else if (scope.isGodot3() || tokens.at(";")) {
            clause(word, ";");
        } else {
            throw word.error("in Godot 4 a for loop starts with a declaration, such as 'int i = 0', or with nothing");
        }
        clause(word, ";").forEach(condition -> Expressions.requireBool(condition, word));
        clause(word, ")");
        statements.readBody(inside);
        scope.closeBlock();
    }

    private List<Operand> clause(Token word, String end) {
        List<Operand> parts = new ArrayList<>();
        if (!tokens.at(end)) {
            do {
                parts.add(expressions.read());
            } while (tokens.accept(","));
        }
        if (scope.isGodot3() && parts.size() != 1) {
            throw word.error("Godot 3 wants exactly one expression in each part of a for loop");
        }
        tokens.expect(end);
        return parts;
    }
}
