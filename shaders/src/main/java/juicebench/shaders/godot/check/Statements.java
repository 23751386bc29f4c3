package juicebench.shaders.godot.check;

import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.UserFunction;
import juicebench.shaders.godot.check.symbol.ValueType;

/** Reads the statements of a function. */
final class Statements {
    /**
     * Where a statement stands.
     *
     * @param inCase whether any block around it is a case of a switch
     * @param inBraces whether braces other than the function's are directly around it
     */
    record Place(boolean canBreak, boolean canContinue, boolean inCase, boolean inBraces) {
        static final Place FUNCTION = new Place(false, false, false, false);
        static final Place CASE = new Place(true, false, true, false);

        Place inLoop() {
            return new Place(true, true, inCase, inBraces);
        }

        private Place braced() {
            return new Place(canBreak, canContinue, inCase, true);
        }
    }

    private final Cursor tokens;
    private final Scope scope;
    private final Findings findings;
    private final Expressions expressions;
    private final Declarations declarations;
    private final Loops loops;

    Statements(Cursor tokens, Scope scope, Findings findings, Expressions expressions) {
        this.tokens = tokens;
        this.scope = scope;
        this.findings = findings;
        this.expressions = expressions;
        declarations = new Declarations(tokens, scope, expressions);
        loops = new Loops(tokens, scope, expressions, this);
    }

    /** Up to and with the closing brace. Within a switch, Godot instead stops reading at a break or a return. */
    void readBlock(Place place) {
        boolean more = true;
        while (more && !tokens.accept("}")) {
            more = read(place);
        }
    }

    /** The body of an if or a loop, which has a scope even without braces. */
    void readBody(Place place) {
        scope.openBlock();
        read(place);
        scope.closeBlock();
    }

    /** Returns whether Godot goes on reading the block. */
    boolean read(Place place) {
        return tokens.nested(() -> {
            Token first = tokens.peek();
            switch (first.text()) {
                case "{" -> readBraces(place);
                case "if" -> readIf(place);
                case "for", "while", "do" -> loops.read(place.inLoop());
                case "switch" -> new Switch(tokens, scope, expressions, this).read();
                case "return" -> readReturn();
                case "break", "continue", "discard" -> readJump(place);
                case "case", "default" -> throw first.error("this '" + first.text() + "' is not directly in a switch");
                case "struct", "uniform", "varying" ->
                    throw first.error("a " + first.text() + " must be declared outside the functions");
                default -> readSimple(place);
            }
            return !(place.inCase() && (first.is("break") || first.is("return")));
        });
    }

    private void readBraces(Place place) {
        tokens.next();
        scope.openBlock();
        readBlock(place.braced());
        scope.closeBlock();
    }

    private void readIf(Place place) {
        expressions.readCondition(tokens.next());
        readBody(place);
        if (tokens.accept("else")) {
            readBody(place);
        }
    }

    private void readSimple(Place place) {
        if (declarations.isAhead()) {
            declarations.read();
        } else if (tokens.at(";") && scope.isGodot3()) {
            throw tokens.peek().error("Godot 3 has no empty statement; remove this ';'");
        } else if (expressions.types.isName(tokens.peek()) && tokens.peek(1).kind() == Token.Kind.NAME) {
            throw tokens.peek().error("Godot has no type '" + tokens.peek().text() + "'");
        } else if (!tokens.at(";")) {
            expressions.read();
        }
        if (tokens.at(",")) {
            throw tokens.peek().error("Godot has no comma operator; write separate statements");
        }
        end(place);
    }

    private void end(Place place) {
        if (scope.isGodot3() && place.inBraces() && tokens.at("}")) {
            // Godot 3 overlooks a missing semicolon at the end of an inner block.
            findings.before.put(tokens.peek(), "; ");
        } else {
            tokens.expect(";");
        }
    }

    private void readReturn() {
        Token word = tokens.next();
        UserFunction function = scope.function();
        if (function.isProcessor()) {
            throw word.error("Godot allows no 'return' in " + function.name + "(); put the rest in an 'else'");
        }
        boolean isVoid = function.result.equals(ValueType.VOID);
        if (tokens.at(";") && !isVoid) {
            throw word.error(function.name + "() must return " + function.result.inWords());
        } else if (!tokens.at(";") && isVoid) {
            throw word.error(function.name + "() is void, so it can return no value");
        } else if (!isVoid) {
            Types.require(expressions.read(), function.result, "the result of " + function.name + "()");
        }
        function.returns = true;
        tokens.expect(";");
    }

    private void readJump(Place place) {
        Token word = tokens.next();
        UserFunction function = scope.function();
        if (word.is("break") && !place.canBreak()) {
            throw word.error("'break' can stand only in a loop or a switch");
        } else if (word.is("continue") && !place.canContinue()) {
            throw word.error(
                    place.inCase()
                            ? "Godot allows no 'continue' inside a switch; use if and else"
                            : "'continue' can stand only in a loop");
        } else if (word.is("discard")) {
            if (function.name.equals("vertex") || (scope.isGodot3() && !function.isProcessor())) {
                throw word.error("'discard' cannot stand in " + function.name + "(); move it to fragment()");
            }
            new Writes(scope).mentionStageBound(word);
        }
        tokens.expect(";");
    }
}
