package juicebench.shaders.godot.check;

import java.util.Optional;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Type.Element;

/**
 * The type of an expression.
 *
 * @param name a keyword, or the name of a struct
 * @param length how many elements it has if it is an array, and otherwise 0
 */
record ValueType(String name, int length) {
    /** The length of an array that is written with empty brackets. */
    static final int UNSIZED = -1;

    static final ValueType VOID = of("void");
    static final ValueType BOOL = of("bool");
    static final ValueType INT = of("int");
    static final ValueType UINT = of("uint");
    static final ValueType FLOAT = of("float");

    static ValueType of(String name) {
        return new ValueType(name, 0);
    }

    /** None for an array, a struct and void. */
    private Optional<Type> basic() {
        return isArray() ? Optional.empty() : Type.spelled(name);
    }

    boolean isArray() {
        return length != 0;
    }

    ValueType withLength(int other) {
        return new ValueType(name, other);
    }

    boolean holds(Element element) {
        return basic().filter(type -> type.element() == element).isPresent();
    }

    boolean isWhole() {
        return holds(Element.INT) || holds(Element.UINT);
    }

    boolean isNumeric() {
        return isWhole() || holds(Element.FLOAT);
    }

    /** Also true of an array of them. */
    boolean isSampler() {
        return withLength(0).holds(Element.TEXEL);
    }

    boolean isMatrix() {
        return basic().filter(type -> type.columns() > 1).isPresent();
    }

    boolean isScalar() {
        return size() == 1;
    }

    boolean isVector() {
        return size() > 1 && !isMatrix();
    }

    /** A matrix's columns, or else its components. 0 for what has neither. */
    int size() {
        return basic().map(type -> type.columns() > 1 ? type.columns() : type.components())
                .orElse(0);
    }

    /** The scalar or vector of that size that is made of the same kind of number. */
    ValueType withSize(int size) {
        ValueType scalar = holds(Element.BOOL) ? BOOL : holds(Element.INT) ? INT : holds(Element.UINT) ? UINT : FLOAT;
        return size == 1 ? scalar : of((scalar.equals(FLOAT) ? "" : scalar.name.substring(0, 1)) + "vec" + size);
    }

    /** With "a" or "an" before it. */
    String inWords() {
        return equals(VOID) ? "nothing" : (name.matches("[aeioAEIO].*") ? "an " : "a ") + this;
    }

    @Override
    public String toString() {
        return length == UNSIZED ? name + "[]" : isArray() ? name + "[" + length + "]" : name;
    }
}
