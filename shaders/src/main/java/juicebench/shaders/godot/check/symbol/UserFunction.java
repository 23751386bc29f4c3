package juicebench.shaders.godot.check.symbol;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import juicebench.shaders.godot.Token;
import org.jspecify.annotations.Nullable;

/** One of the shader's own functions, and what its body has been seen to do. */
public final class UserFunction {
    /** Those that Godot calls. */
    public static final List<String> PROCESSORS = List.of("vertex", "fragment", "light");

    /** Its first token. */
    public final Token start;

    public final String name;
    public final ValueType result;
    public final List<Variable> parameters = new ArrayList<>();
    public final Set<UserFunction> callees = new LinkedHashSet<>();

    public boolean returns;
    /** Its first mention of a varying, or of something that only pixels have. Godot looks at no later one. */
    public @Nullable Token firstStageBound;

    public UserFunction(Token start, String name, ValueType result) {
        this.start = start;
        this.name = name;
        this.result = result;
    }

    public boolean isProcessor() {
        return PROCESSORS.contains(name);
    }

    /** Itself, and all that it calls, directly or not. */
    public Set<UserFunction> reach() {
        Set<UserFunction> seen = new LinkedHashSet<>(List.of(this));
        for (Deque<UserFunction> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
            waiting.pop().callees.stream().filter(seen::add).forEach(waiting::push);
        }
        return seen;
    }

    public List<ValueType> parameterTypes() {
        return parameters.stream().map(parameter -> parameter.type).toList();
    }
}
