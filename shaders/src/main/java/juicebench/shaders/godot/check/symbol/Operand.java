package juicebench.shaders.godot.check.symbol;

import java.util.List;
import java.util.OptionalDouble;
import juicebench.shaders.godot.Token;
import org.jspecify.annotations.Nullable;

/**
 * An expression that has been checked.
 *
 * @param at its operator, or the word that it is known by
 * @param root the variable that it is, or is a part of
 * @param value the number, if it is a single one that Godot works out
 * @param foldable whether Godot takes it as an argument of the call that gives a constant its value
 */
public record Operand(
        Form form, ValueType type, Token at, @Nullable Variable root, OptionalDouble value, boolean foldable) {

    /** Many of Godot's rules go by how a value is written. */
    public enum Form {
        /** A number, perhaps negated, or a constructor of nothing but literals. */
        LITERAL,
        /** A variable, or an element of one that is an array. */
        VARIABLE,
        /** A field or a swizzle. */
        MEMBER,
        /** A swizzle that names a component twice, or a part of one. */
        REPEATING_SWIZZLE,
        /** A part of a vector or a matrix, by index. */
        INDEXED,
        CALL,
        OPERATION
    }

    public static Operand literal(ValueType type, Token at, OptionalDouble value) {
        return new Operand(Form.LITERAL, type, at, null, value, true);
    }

    public static Operand of(Variable variable, Token at) {
        OptionalDouble value = variable.constant ? variable.initial : OptionalDouble.empty();
        return new Operand(Form.VARIABLE, variable.type, at, variable, value, variable.constant);
    }

    /** One that Godot neither works out nor looks into. */
    public static Operand opaque(Form form, ValueType type, Token at) {
        return new Operand(form, type, at, null, OptionalDouble.empty(), false);
    }

    public static Operand from(Form form, ValueType type, Token at, OptionalDouble value, List<Operand> parts) {
        return new Operand(form, type, at, null, value, parts.stream().allMatch(Operand::foldable));
    }

    public Operand part(Form how, ValueType partType) {
        boolean member = how == Form.MEMBER || how == Form.REPEATING_SWIZZLE;
        Form kept = form == Form.REPEATING_SWIZZLE ? form : how;
        return new Operand(kept, partType, at, root, OptionalDouble.empty(), foldable && !member);
    }

    /** Godot's only implicit conversion: of a whole-number literal, as an argument or a uniform's default. */
    public boolean convertsTo(ValueType wanted) {
        if (type.equals(wanted)) {
            return true;
        } else if (form != Form.LITERAL || !type.isWhole() || !type.isScalar()) {
            return false;
        }
        double number = value.orElse(0);
        return wanted.equals(ValueType.FLOAT)
                || (wanted.isWhole() && wanted.isScalar() && number >= 0 && number <= Integer.MAX_VALUE);
    }
}
