package juicebench.shaders.godot.check.symbol;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Token;
import org.jspecify.annotations.Nullable;

/** The names that have been declared so far, and which of them may be declared again. */
public final class Scope {
    public final Generation generation;
    /** Each one's fields, in order. */
    public final Map<String, Map<String, ValueType>> structs = new HashMap<>();

    private final Map<String, Variable> globals = new HashMap<>();
    private final Map<String, List<UserFunction>> functions = new HashMap<>();
    // The innermost comes first. The outermost also holds the parameters.
    private final Deque<Map<String, Variable>> blocks = new ArrayDeque<>();
    private Map<String, Variable> builtIns;
    private @Nullable UserFunction function;

    public Scope(Generation generation) {
        this.generation = generation;
        builtIns = BuiltInVariables.outsideFunctions(generation);
    }

    public boolean isGodot3() {
        return generation == Generation.GODOT_3;
    }

    /** The one that is being read. */
    public UserFunction function() {
        return requireNonNull(function);
    }

    public boolean inFunction() {
        return function != null;
    }

    /** The name of the function that is being read, or empty. */
    public String functionName() {
        return function == null ? "" : function.name;
    }

    public void enter(UserFunction entered) {
        function = entered;
        builtIns = BuiltInVariables.in(entered.name, generation);
        openBlock();
    }

    public void leave() {
        functions.computeIfAbsent(function().name, unused -> new ArrayList<>()).add(function());
        function = null;
        builtIns = BuiltInVariables.outsideFunctions(generation);
        closeBlock();
    }

    public void openBlock() {
        blocks.push(new HashMap<>());
    }

    public void closeBlock() {
        blocks.pop();
    }

    /** The overloads that have been read to their end. */
    public List<UserFunction> functions(String name) {
        return functions.getOrDefault(name, List.of());
    }

    public Optional<Variable> global(String name) {
        return Optional.ofNullable(globals.get(name));
    }

    public Optional<Variable> local(String name) {
        return blocks.stream()
                .filter(block -> block.containsKey(name))
                .findFirst()
                .map(block -> block.get(name));
    }

    public Variable variable(Token name) {
        return local(name.text())
                .or(() -> Optional.ofNullable(builtIns.get(name.text())))
                .or(() -> global(name.text()))
                .orElseThrow(() -> name.error(
                        functions.containsKey(name.text())
                                ? "'" + name.text() + "' is a function, so it needs brackets after it"
                                : Advice.onUnknownVariable(name.text(), functionName(), generation)));
    }

    /** For a uniform, a varying, a constant or a function. */
    public void requireFreeAtTopLevel(Token name) {
        requireNoBuiltIn(name);
        Variable earlier = globals.get(name.text());
        if (earlier != null) {
            throw taken(name, earlier.inWords());
        }
    }

    public void requireNoFunction(Token name) {
        if (functions.containsKey(name.text()) && !UserFunction.PROCESSORS.contains(name.text())) {
            throw taken(name, "a function");
        }
    }

    /** Of whichever function. */
    public void requireNoBuiltIn(Token name) {
        if (!BuiltInVariables.functionsWith(name.text(), generation).isEmpty()) {
            throw taken(name, "a built-in");
        }
    }

    public void declareGlobal(Variable variable) {
        globals.put(variable.name, variable);
    }

    /** Godot 4 lets a local hide another from an outer block, and nothing else. Godot 3 does not even allow that. */
    public void declareLocal(Token name, Variable variable) {
        // Before Godot 3.3 only the processor functions had TIME.
        boolean hidesTime = isGodot3() && name.is("TIME") && !function().isProcessor();
        Optional<Variable> earlier = (isGodot3()
                        ? local(variable.name)
                        : Optional.ofNullable(blocks.element().get(variable.name)))
                .or(() -> Optional.ofNullable(hidesTime ? null : builtIns.get(variable.name)))
                .or(() -> global(variable.name));
        if (earlier.isPresent()) {
            throw taken(name, earlier.get().inWords());
        }
        blocks.element().put(variable.name, variable);
    }

    public static ShaderException taken(Token name, String owner) {
        return name.error("'" + name.text() + "' is already the name of " + owner + "; give this one another name");
    }
}
