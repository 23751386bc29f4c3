package juicebench.shaders.godot.check;

import java.util.ArrayList;
import java.util.List;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;

/** Reads a whole array's value: {@code {a, b}}, {@code float[](a, b)}, or in Godot 4 another array. */
record ArrayValues(Cursor tokens, Scope scope, Findings findings, Expressions expressions) {
    /** A list in the middle of an expression, where nothing says what type it should have. */
    Operand anywhere() {
        Token first = tokens.peek();
        if (scope.isGodot3()) {
            throw first.error("Godot 3 takes a list of elements only where an array is declared or assigned");
        }
        return Operand.opaque(Form.OPERATION, list(false), first);
    }

    /** For an assignment, or a struct's field. */
    void assigned(ValueType type) {
        Token first = tokens.peek();
        boolean listed = tokens.at("{") || expressions.types.isType(first) || scope.isGodot3();
        fit(first, listed ? list(false) : expressions.read().type(), type);
    }

    /** Returns the declared type with its length filled in. */
    ValueType declared(ValueType type, String precision, boolean constant) {
        Token first = tokens.peek();
        if (expressions.types.isName(first) && scope.inFunction() && !scope.isGodot3()) {
            if (expressions.types.isType(first)) {
                throw first.error("Godot wants a local array of structs in braces: {a, b}");
            }
            return fit(first, expressions.read().type(), type);
        } else if (!tokens.at("{") && type.length() == ValueType.UNSIZED) {
            throw first.error("an array with no length needs its elements in braces: {a, b}");
        } else if (!tokens.at("{") && !expressions.types.precision().equals(precision)) {
            throw first.error("the list must have the same precision as the array; or write it in braces: {a, b}");
        }
        return fit(first, list(constant), type);
    }

    private static ValueType fit(Token at, ValueType given, ValueType wanted) {
        boolean open = wanted.length() == ValueType.UNSIZED && given.isArray();
        if (!given.equals(open ? wanted.withLength(given.length()) : wanted)) {
            throw at.error("this must be " + wanted.inWords() + ", but is " + given.inWords()
                    + (wanted.name().equals("float") && given.name().equals("int") ? "; write 1.0 for 1" : ""));
        }
        return given;
    }

    private ValueType list(boolean constant) {
        Token first = tokens.peek();
        if (tokens.accept("{")) {
            List<Operand> elements = elements("}", constant);
            ValueType type = typeOf(elements, elements.get(0).type().withLength(0));
            findings.lists.put(first, type.name());
            return type;
        } else if (!expressions.types.isType(first) || !tokens.peek(1).is("[")) {
            throw first.error("expected the array's elements, as {a, b}, but found '" + first.text() + "'");
        }
        ValueType written = expressions.types.sizedOrOpen(expressions.types.readNoSampler("an element"));
        tokens.expect("(");
        return fit(first, typeOf(elements(")", constant), written.withLength(0)), written);
    }

    private List<Operand> elements(String closer, boolean constant) {
        List<Operand> elements = new ArrayList<>();
        do {
            if (tokens.at(closer) && !elements.isEmpty()) {
                throw tokens.peek(-1).error("Godot takes no comma after the last element");
            }
            Operand element = expressions.read();
            if (constant && element.form() == Form.CALL) {
                throw element.at()
                        .error("an element of a constant array cannot be a call; write its result, or leave out const");
            }
            elements.add(element);
        } while (tokens.accept(","));
        tokens.expect(closer);
        return elements;
    }

    private static ValueType typeOf(List<Operand> elements, ValueType type) {
        elements.forEach(element -> Types.require(element, type, "each element"));
        return type.withLength(elements.size());
    }
}
