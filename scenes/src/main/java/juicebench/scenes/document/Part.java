package juicebench.scenes.document;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a document, with values of its own: the scene itself, one of its shaders, a node, or a stage.
 *
 * @param code the user's, where it takes the place of the scene's shader
 * @param was by name, what the game's file had when a value was tuned, as plain data. It tells a later change in Godot from ours.
 * @param animated the names of the values that are
 */
public record Part(Values values, Optional<ShaderParams> code, Map<String, Object> was, Set<String> animated) {
    static final Part EMPTY = new Part(Values.NONE, Optional.empty(), Map.of(), Set.of());

    Part with(Values other) {
        return new Part(other, code, was, animated);
    }

    /** With null, it forgets. */
    Part knowing(String name, @Nullable Object earlier) {
        Map<String, Object> changed = new HashMap<>(was);
        changed.compute(name, (unused, old) -> earlier);
        return new Part(values, code, Map.copyOf(changed), animated);
    }

    Part animating(String name, boolean on) {
        return new Part(
                values,
                code,
                was,
                Stream.concat(animated.stream(), Stream.of(name))
                        .filter(each -> on || !each.equals(name))
                        .collect(Collectors.toUnmodifiableSet()));
    }
}
