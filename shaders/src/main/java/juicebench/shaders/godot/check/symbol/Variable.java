package juicebench.shaders.godot.check.symbol;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Whatever a name in an expression can stand for, and what the code so far has done with it. */
public final class Variable {
    public enum Kind {
        BUILT_IN,
        UNIFORM,
        VARYING,
        CONSTANT,
        PARAMETER,
        OUT_PARAMETER,
        LOCAL
    }

    public final String name;
    public final ValueType type;
    public final Kind kind;
    /** Declared const, or a built-in that can only be read. Godot does not count a uniform as one. */
    public final boolean constant;

    /** What it starts as, if that is a known number. */
    public OptionalDouble initial = OptionalDouble.empty();
    /** For a varying, the function that assigns to it, or empty. */
    public String writer = "";
    /** For a sampler, how it is read, or empty for a parameter that has not been given one. */
    public String sampling = "";
    /** For a sampler parameter, the parameters that it is handed on to. */
    public final List<Variable> passedTo = new ArrayList<>();

    public Variable(String name, ValueType type, Kind kind, boolean constant) {
        this.name = name;
        this.type = type;
        this.kind = kind;
        this.constant = constant;
    }

    public boolean isReadOnly() {
        return constant || kind == Kind.UNIFORM;
    }

    public String inWords() {
        return switch (kind) {
            case BUILT_IN -> "a built-in";
            case UNIFORM -> "a uniform";
            case VARYING -> "a varying";
            case PARAMETER, OUT_PARAMETER -> constant ? "a const parameter" : "a parameter";
            case CONSTANT, LOCAL -> constant ? "a constant" : "a variable";
        };
    }
}
