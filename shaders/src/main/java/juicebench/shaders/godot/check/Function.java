package juicebench.shaders.godot.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import juicebench.shaders.godot.Token;
import org.jspecify.annotations.Nullable;

/** One of the shader's own functions, and what its body has been seen to do. */
final class Function {
    /** Those that Godot calls. */
    static final List<String> PROCESSORS = List.of("vertex", "fragment", "light");

    /** Its first token. */
    final Token start;

    final String name;
    final ValueType result;
    final List<Variable> parameters = new ArrayList<>();
    final Set<Function> callees = new LinkedHashSet<>();

    boolean returns;
    /** Its first mention of a varying, or of something that only pixels have. Godot looks at no later one. */
    @Nullable
    Token firstStageBound;

    Function(Token start, String name, ValueType result) {
        this.start = start;
        this.name = name;
        this.result = result;
    }

    boolean isProcessor() {
        return PROCESSORS.contains(name);
    }

    /** Itself, and all that it calls, directly or not. */
    Set<Function> reach() {
        Set<Function> seen = new LinkedHashSet<>(List.of(this));
        for (Deque<Function> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
            waiting.pop().callees.stream().filter(seen::add).forEach(waiting::push);
        }
        return seen;
    }

    List<ValueType> parameterTypes() {
        return parameters.stream().map(parameter -> parameter.type).toList();
    }
}
