package juicebench.shaders.godot.check;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import juicebench.shaders.godot.Token;

/** What the check has learnt that the translation needs. A new one has learnt nothing. */
public final class Findings {
    /**
     * A loop with no other inside it, not even in a function that it calls.
     *
     * @param size how many tokens it has once its calls are inlined
     */
    public record InnerLoop(List<Token> condition, List<Token> step, List<Token> body, double size) {}

    // By identity, since all that comes out of a macro has the same place.
    final Map<Token, String> before = new IdentityHashMap<>();
    final Map<Token, String> after = new IdentityHashMap<>();
    final Map<Token, String> lists = new IdentityHashMap<>();
    final Map<Token, InnerLoop> innerLoops = new IdentityHashMap<>();
    final Set<String> brief = new HashSet<>();

    /** GLSL to write before the token, such as the start of a conversion that Godot makes unasked. */
    public String before(Token token) {
        return before.getOrDefault(token, "");
    }

    public String after(Token token) {
        return after.getOrDefault(token, "");
    }

    /** The type of the elements, if this brace opens a list of them. */
    public Optional<String> listOpenedBy(Token brace) {
        return Optional.ofNullable(lists.get(brace));
    }

    /** The loop whose body starts with this token. */
    public Optional<InnerLoop> innerLoopAt(Token first) {
        return Optional.ofNullable(innerLoops.get(first));
    }

    /** Whether the loops of vertex() or fragment() are proved to end before any driver would stop them. */
    public boolean endsSoon(String processor) {
        return brief.contains(processor);
    }
}
