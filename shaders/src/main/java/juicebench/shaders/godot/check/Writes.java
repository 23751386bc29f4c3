package juicebench.shaders.godot.check;

import java.util.List;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.Type.Element;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.UserFunction;
import juicebench.shaders.godot.check.symbol.Variable;

/** What may be written, and in which function. A varying belongs to the function that first assigns to it. */
record Writes(Scope scope) {
    void assign(Operand target, Token operator) {
        Variable variable = writable(target, operator, "'" + operator.text() + "'");
        if (variable.kind == Variable.Kind.VARYING && !variable.type.isArray() && !scope.isGodot3()) {
            claim(variable, operator);
        }
    }

    /** {@code writer} is how a message calls what would write to it. */
    Variable writable(Operand target, Token at, String writer) {
        Variable variable = target.root();
        if (variable == null) {
            throw at.error(writer + " needs a variable to write to");
        } else if (variable.isReadOnly()) {
            throw at.error("'" + variable.name + "' is "
                    + (variable.kind == Variable.Kind.BUILT_IN
                            ? "read-only" + (scope.inFunction() ? " in " + scope.functionName() + "()" : "")
                            : variable.inWords())
                    + ", so " + writer + " cannot change it; copy it into a variable of your own");
        } else if (target.form() == Form.REPEATING_SWIZZLE) {
            throw at.error(writer + " cannot write to a swizzle that names a component twice");
        }
        return variable;
    }

    /** {@code assigned} is whether an assignment follows at once. */
    void mentionVarying(Variable varying, Token name, boolean assigned) {
        mentionStageBound(name);
        if (assigned) {
            claim(varying, name);
        } else if (varying.writer.isEmpty() && varying.type.withLength(0).holds(Element.BOOL)) {
            throw name.error(
                    "the bool varying '" + varying.name + "' must be assigned in fragment() before it is read");
        }
    }

    /** For a varying, and for what only pixels have. */
    void mentionStageBound(Token word) {
        if (scope.function().firstStageBound == null) {
            scope.function().firstStageBound = word;
        }
    }

    /** At each call in vertex(), Godot 4 asks whether that function and the callees are fit for vertices. */
    void requireFitForVertices(List<UserFunction> called) {
        requireFitForVertices(scope.function());
        called.forEach(callee -> callee.reach().forEach(this::requireFitForVertices));
    }

    private void requireFitForVertices(UserFunction function) {
        Token word = function.firstStageBound;
        if (word == null) {
            return;
        }
        Variable varying = scope.global(word.text())
                .filter(found -> found.kind == Variable.Kind.VARYING)
                .orElseThrow(() -> word.error("'" + word.text() + "' works only on pixels, so "
                        + (function.isProcessor()
                                ? "vertex() cannot use it"
                                : "vertex() cannot call " + function.name + "()")));
        if (!varying.writer.equals("vertex")) {
            throw word.error("Godot lets vertex() call no function once '" + varying.name
                    + "' is mentioned, until it is assigned; first assign to the whole varying in vertex()");
        }
    }

    private void claim(Variable varying, Token at) {
        String function = scope.functionName();
        String subject = "the varying '" + varying.name + "' ";
        if (!function.equals("vertex") && !function.equals("fragment")) {
            throw at.error(subject + "can be assigned only in vertex() or fragment(), not in " + function + "()");
        } else if (!varying.writer.isEmpty() && !varying.writer.equals(function)) {
            throw at.error(subject + "is assigned in " + varying.writer + "(), so " + function
                    + "() can only read it; copy it into a variable of your own");
        } else if (function.equals("vertex") && varying.type.withLength(0).holds(Element.BOOL)) {
            throw at.error(subject + "holds bools, which vertex() cannot pass on; use a float");
        }
        varying.writer = function;
    }
}
