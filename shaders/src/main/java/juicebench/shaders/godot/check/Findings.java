package juicebench.shaders.godot.check;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import juicebench.shaders.godot.Token;

/** What the check has learnt that the translation needs. */
public final class Findings {
    // By identity, since all that comes out of a macro has the same place.
    final IdentityHashMap<Token, String> before = new IdentityHashMap<>();
    final IdentityHashMap<Token, String> after = new IdentityHashMap<>();
    final IdentityHashMap<Token, String> lists = new IdentityHashMap<>();
    final Set<Token> builtInCalls = Collections.newSetFromMap(new IdentityHashMap<>());
    final IdentityHashMap<Token, Set<String>> callers = new IdentityHashMap<>();

    /** GLSL to write before the token, such as the start of a conversion that Godot makes unasked. */
    public String before(Token token) {
        return before.getOrDefault(token, "");
    }

    public String after(Token token) {
        return after.getOrDefault(token, "");
    }

    /** Whether vertex() or fragment() is, or comes to call, the function that starts with this token. */
    public boolean reaches(String processor, Token start) {
        return callers.getOrDefault(start, Set.of()).contains(processor);
    }

    /** Whether this name calls a function of Godot's, which in Godot 3 wins over the shader's own of that name. */
    public boolean callsBuiltIn(Token name) {
        return builtInCalls.contains(name);
    }

    /** The type of the elements, if this brace opens a list of them. */
    public Optional<String> listOpenedBy(Token brace) {
        return Optional.ofNullable(lists.get(brace));
    }
}
