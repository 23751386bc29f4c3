package juicebench.shaders.godot.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import juicebench.shaders.godot.Token;
import org.jspecify.annotations.Nullable;

/** One of the shader's own functions, and what its body has been seen to do. */
final class Function {
    /** Those that Godot calls. */
    static final List<String> PROCESSORS = List.of("vertex", "fragment", "light");

    final String name;
    final ValueType result;
    final List<Variable> parameters = new ArrayList<>();
    final Set<Function> callees = new LinkedHashSet<>();

    boolean returns;
    /** Its first mention of a varying, or of something that only pixels have. Godot looks at no later one. */
    @Nullable Token firstStageBound;
    /** The most rounds that its loops can make, or infinity. */
    double rounds;
    /** How many tokens it has once its callees are inlined. */
    double size;

    Function(String name, ValueType result) {
        this.name = name;
        this.result = result;
    }

    boolean isProcessor() {
        return PROCESSORS.contains(name);
    }

    List<ValueType> parameterTypes() {
        return parameters.stream().map(parameter -> parameter.type).toList();
    }
}
