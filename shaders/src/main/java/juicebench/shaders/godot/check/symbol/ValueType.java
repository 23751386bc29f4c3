package juicebench.shaders.godot.check.symbol;

import java.util.Optional;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Type.Element;

/**
 * The type of an expression.
 *
 * @param name a keyword, or the name of a struct
 * @param length how many elements it has if it is an array, and otherwise 0
 */
public record ValueType(String name, int length) {
    /** The length of an array that is written with empty brackets. */
    public static final int UNSIZED = -1;

    public static final ValueType VOID = of("void");
    public static final ValueType BOOL = of("bool");
    public static final ValueType INT = of("int");
    public static final ValueType UINT = of("uint");
    public static final ValueType FLOAT = of("float");

    public static ValueType of(String name) {
        return new ValueType(name, 0);
    }

    /** None for an array, a struct and void. */
    private Optional<Type> basic() {
        return isArray() ? Optional.empty() : Type.spelled(name);
    }

    public boolean isArray() {
        return length != 0;
    }

    public ValueType withLength(int other) {
        return new ValueType(name, other);
    }

    public boolean holds(Element element) {
        return basic().filter(type -> type.element() == element).isPresent();
    }

    public boolean isWhole() {
        return holds(Element.INT) || holds(Element.UINT);
    }

    public boolean isNumeric() {
        return isWhole() || holds(Element.FLOAT);
    }

    /** Also true of an array of them. */
    public boolean isSampler() {
        return withLength(0).holds(Element.TEXEL);
    }

    public boolean isMatrix() {
        return basic().filter(type -> type.columns() > 1).isPresent();
    }

    public boolean isScalar() {
        return size() == 1;
    }

    public boolean isVector() {
        return size() > 1 && !isMatrix();
    }

    /** A matrix's columns, or else its components. 0 for what has neither. */
    public int size() {
        return basic().map(type -> type.columns() > 1 ? type.columns() : type.components())
                .orElse(0);
    }

    /** The scalar or vector of that size that is made of the same kind of number. */
    public ValueType withSize(int size) {
        ValueType scalar = holds(Element.BOOL) ? BOOL : holds(Element.INT) ? INT : holds(Element.UINT) ? UINT : FLOAT;
        return size == 1 ? scalar : of((scalar.equals(FLOAT) ? "" : scalar.name.substring(0, 1)) + "vec" + size);
    }

    /** With "a" or "an" before it. */
    public String inWords() {
        return equals(VOID) ? "nothing" : (name.matches("[aeioAEIO].*") ? "an " : "a ") + this;
    }

    @Override
    public String toString() {
        return length == UNSIZED ? name + "[]" : isArray() ? name + "[" + length + "]" : name;
    }
}
