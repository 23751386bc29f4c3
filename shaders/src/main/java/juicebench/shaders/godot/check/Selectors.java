package juicebench.shaders.godot.check;

import java.util.Map;
import java.util.stream.Stream;
import juicebench.shaders.godot.Cursor;
import juicebench.shaders.godot.Token;
import juicebench.shaders.godot.check.symbol.Advice;
import juicebench.shaders.godot.check.symbol.Operand;
import juicebench.shaders.godot.check.symbol.Operand.Form;
import juicebench.shaders.godot.check.symbol.Scope;
import juicebench.shaders.godot.check.symbol.ValueType;

/** Reads what picks a part of a value: an index, a field, a swizzle, or an array's length. */
record Selectors(Cursor tokens, Scope scope, Expressions expressions) {
    /** Reads one, from its dot or its bracket. */
    Operand read(Operand whole) {
        Token mark = tokens.next();
        if (mark.is("[")) {
            return indexed(whole, mark);
        }
        Token name = tokens.next();
        if (whole.type().isArray()) {
            return length(whole, name);
        }
        Map<String, ValueType> fields = scope.structs.get(whole.type().name());
        if (fields == null) {
            return swizzled(whole, name);
        }
        ValueType type = fields.get(name.text());
        if (type == null) {
            throw name.error("the struct " + whole.type() + " has no field '" + name.text() + "'; it has "
                    + String.join(", ", fields.keySet()));
        }
        return whole.part(Form.MEMBER, type);
    }

    private Operand indexed(Operand whole, Token bracket) {
        ValueType type = whole.type();
        int count = type.isArray() ? type.length() : type.size();
        if (!type.isArray() && count < 2) {
            throw bracket.error(type.inWords() + " cannot be indexed; only an array, a vector or a matrix can");
        }
        Operand index = expressions.read();
        if (!index.type().isWhole() || !index.type().isScalar()) {
            throw bracket.error("an index must be an int or a uint, but this is "
                    + index.type().inWords() + Advice.onConverting(index, ValueType.INT));
        }
        if (scope.isGodot3() && !type.isArray() && index.form() != Form.LITERAL) {
            throw bracket.error("in Godot 3 the index of " + type.inWords() + " must be written as a number");
        }
        double number = index.value().orElse(0);
        if (index.form() == Form.LITERAL && (number < 0 || number >= count)) {
            throw bracket.error(
                    "the index " + (long) number + " is outside " + type.inWords() + ", which has 0 to " + (count - 1));
        }
        tokens.expect("]");
        if (!type.isArray()) {
            return whole.part(Form.INDEXED, type.withSize(type.isMatrix() ? count : 1));
        }
        boolean named = whole.form() == Form.VARIABLE || whole.form() == Form.MEMBER;
        return whole.part(named ? whole.form() : Form.INDEXED, type.withLength(0));
    }

    private Operand length(Operand array, Token name) {
        if (!name.is("length")) {
            throw name.error("an array has only .length(); index it before '." + name.text() + "'");
        }
        tokens.expect("(");
        tokens.expect(")");
        Operand result = expressions.continueAfterLength(Operand.opaque(Form.OPERATION, ValueType.INT, name));
        return new Operand(Form.OPERATION, result.type(), name, null, result.value(), array.foldable());
    }

    private Operand swizzled(Operand vector, Token name) {
        ValueType type = vector.type();
        String letters = name.text();
        if (!type.isVector()) {
            throw name.error(type.inWords() + " has no '." + letters + "'"
                    + (type.isScalar() ? "; Godot swizzles only vectors" : ""));
        }
        boolean known = Stream.of("xyzw", "rgba", scope.isGodot3() ? "xyzw" : "stpq")
                .map(set -> set.substring(0, type.size()))
                .anyMatch(set -> letters.chars().allMatch(letter -> set.indexOf(letter) >= 0));
        if (!known || letters.length() > 4) {
            throw name.error(type.inWords() + " has no '." + letters + "'; use up to four letters, all from "
                    + "xyzw".substring(0, type.size()) + " or all from " + "rgba".substring(0, type.size()));
        }
        boolean repeats = letters.chars().distinct().count() < letters.length();
        return vector.part(repeats ? Form.REPEATING_SWIZZLE : Form.MEMBER, type.withSize(letters.length()));
    }
}
