package juicebench.shaders.godot;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A {@code uniform} line.
 *
 * @param hints each hint's arguments, by the hint's name
 * @param initial one number for each component, with Godot's value where none is written; a bool is 0 or 1
 * @param group the enclosing {@code group_uniforms}, or empty
 * @param comment the documentation comment before it or the line comment after it, or empty
 */
public record Uniform(
        String name,
        Type type,
        Map<String, List<String>> hints,
        List<Double> initial,
        String group,
        String comment,
        int line) {
    public enum Type {
        BOOL("bool", 1),
        INT("int", 1),
        FLOAT("float", 1),
        VEC2("vec2", 2),
        VEC3("vec3", 3),
        VEC4("vec4", 4),
        SAMPLER("sampler2D", 0);

        final String keyword;
        final int components;

        Type(String keyword, int components) {
            this.keyword = keyword;
            this.components = components;
        }

        static Optional<Type> spelled(String keyword) {
            return Arrays.stream(values())
                    .filter(type -> type.keyword.equals(keyword))
                    .findFirst();
        }
    }

    public boolean has(String hint) {
        return hints.containsKey(hint);
    }

    /** The hint's arguments, or none if it is absent. */
    public List<String> arguments(String hint) {
        return hints.getOrDefault(hint, List.of());
    }
}
