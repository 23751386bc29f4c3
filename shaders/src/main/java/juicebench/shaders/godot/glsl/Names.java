package juicebench.shaders.godot.glsl;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Vocabulary;

/**
 * What a shader's names are in the GLSL. Each of its own gets a prefix, since GLSL reserves words that Godot allows,
 * such as "output" and "sample".
 */
public final class Names {
    static final String PREFIX = "gd0";
    // After a dot, a field with such a name cannot be told from a swizzle. GLSL reserves none of them.
    private static final Pattern SWIZZLE = Pattern.compile("[xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4}");

    private final Generation generation;
    private final Set<String> declared = new HashSet<>();

    Names(GodotShader shader) {
        generation = shader.generation();
        shader.uniforms().forEach(uniform -> declared.add(uniform.name()));
        shader.definitions().forEach(definition -> declared.add(definition.name()));
    }

    /** For a name that the shader has declared. */
    public static String own(String name) {
        return SWIZZLE.matcher(name).matches() ? name : PREFIX + name;
    }

    /** For any name but that of a built-in function. */
    String of(String name) {
        boolean godots = Vocabulary.KEYWORDS.contains(name)
                || (Vocabulary.isBuiltIn(name, generation) && !declared.contains(name));
        return godots ? name : own(name);
    }
}
