package juicebench.shaders.godot;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * A {@code uniform} line.
 *
 * @param length how many there are, if it is an array
 * @param hints each hint's arguments, by the hint's name
 * @param initial one number for each component of each element, with Godot's value where none is written; a bool is 0 or 1
 * @param group the enclosing {@code group_uniforms}, or empty
 * @param scope who sets it
 * @param comment the comment just before it or the line comment after it, or empty
 */
public record Uniform(
        String name,
        Type type,
        OptionalInt length,
        Map<String, List<String>> hints,
        List<Double> initial,
        boolean hasDefault,
        String group,
        Scope scope,
        String comment) {

    /** A material, each node that uses the material, or the project. */
    public enum Scope {
        MATERIAL,
        INSTANCE,
        GLOBAL
    }

    public Uniform withInitial(List<Double> other) {
        return new Uniform(name, type, length, hints, other, true, group, scope, comment);
    }

    public boolean has(String hint) {
        return hints.containsKey(hint);
    }

    /** The hint's arguments, or none if it is absent. */
    public List<String> arguments(String hint) {
        return hints.getOrDefault(hint, List.of());
    }

    public boolean isColour() {
        return (type == Type.VEC3 || type == Type.VEC4) && (has("source_color") || has("hint_color"));
    }

    public boolean isScreen() {
        return type == Type.SAMPLER_2D && has("hint_screen_texture");
    }

    /** What a sampler reads with no picture, as 0xAARRGGBB. */
    public int unsetColour() {
        if (has("hint_default_transparent") || has("hint_transparent")) {
            return 0;
        } else if (has("hint_default_black") || has("hint_black") || has("hint_black_albedo")) {
            return 0xff000000;
        } else if (has("hint_normal")) {
            return 0xff8080ff;
        }
        return has("hint_anisotropy") || has("hint_aniso") ? 0xffff8000 : 0xffffffff;
    }
}
