package juicebench.shaders.godot.check;

import java.util.OptionalDouble;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Vocabulary;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;
import juicebench.shaders.godot.check.symbol.Variable;

/** Reads the declaration of local variables, or of constants at the top level, up to its semicolon. */
record Declarations(Cursor tokens, Scope scope, Expressions expressions) {
    boolean isAhead() {
        return tokens.at("const")
                || Vocabulary.PRECISIONS.contains(tokens.peek().text())
                || expressions.types.isType(tokens.peek());
    }

    void read() {
        Types types = expressions.types;
        boolean constant = tokens.accept("const");
        String precision = Vocabulary.PRECISIONS.contains(tokens.peek().text())
                ? tokens.peek().text()
                : "";
        ValueType element = types.readNoSampler(constant ? "a constant" : "a variable");
        types.refuseBracketIn3("after the type; put it after the name");
        ValueType shared = types.sizedOrOpen(element);
        do {
            Token name = types.name();
            Variable last = declare(name, types.sizedOrOpen(shared), precision, constant);
            shared = shared.isArray() ? last.type : shared;
        } while (tokens.accept(","));
    }

    private Variable declare(Token name, ValueType written, String precision, boolean constant) {
        ValueType type = written;
        OptionalDouble initial = OptionalDouble.empty();
        if (!tokens.accept("=")) {
            if (constant || type.length() == ValueType.UNSIZED) {
                throw name.error("'" + name.text() + "' needs '=' and a value" + (constant ? "" : ", or a length"));
            }
        } else if (type.isArray()) {
            type = expressions.asFirstValue(constant, () -> expressions.arrays.declared(written, precision, constant));
        } else {
            Operand value = expressions.asFirstValue(constant, expressions::read);
            Types.require(value, type, "the value of '" + name.text() + "'");
            if (constant && value.form() == Form.CALL) {
                requireConstantCall(value);
            }
            // Godot does not follow one constant to another.
            initial = constant && value.form() == Form.VARIABLE ? initial : value.value();
        }
        Variable variable = new Variable(
                name.text(), type, scope.inFunction() ? Variable.Kind.LOCAL : Variable.Kind.CONSTANT, constant);
        variable.initial = initial;
        if (scope.inFunction()) {
            scope.declareLocal(name, variable);
        } else {
            declareConstant(name, variable);
        }
        return variable;
    }

    private void requireConstantCall(Operand call) {
        if (scope.isGodot3()) {
            throw call.at().error("in Godot 3 a constant cannot be a call; write its result, or leave out const");
        } else if (!call.foldable()) {
            throw call.at()
                    .error("in a constant, Godot gives " + call.at().text()
                            + "() only numbers and whole constants; make each argument a constant of its own");
        }
    }

    private void declareConstant(Token name, Variable constant) {
        scope.requireFreeAtTopLevel(name);
        if (scope.isGodot3()) {
            scope.requireNoFunction(name);
        } else if (scope.structs.containsKey(name.text())) {
            throw Scope.taken(name, "a struct");
        }
        scope.declareGlobal(constant);
    }
}
