package juicebench.shaders.godot.check.symbol;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import juicebench.shaders.godot.Generation;

/** Which built-ins each function has. Each entry is a type and names, and a star marks one that can be written. */
final class BuiltInVariables {
    private static final String CONSTANTS_OF_4 = "float PI TAU E";
    private static final String EVERYWHERE = "float TIME";

    private static final Map<String, String> IN_BOTH = Map.of(
            "vertex", """
            vec2 *VERTEX *UV TEXTURE_PIXEL_SIZE; vec4 *COLOR INSTANCE_CUSTOM; float *POINT_SIZE; bool AT_LIGHT_PASS
            int INSTANCE_ID VERTEX_ID""",
            "fragment", """
            vec2 UV SCREEN_UV POINT_COORD TEXTURE_PIXEL_SIZE SCREEN_PIXEL_SIZE; vec3 *NORMAL; vec4 *COLOR FRAGCOORD
            sampler2D TEXTURE NORMAL_TEXTURE; bool AT_LIGHT_PASS""",
            "light", """
            vec2 UV SCREEN_UV POINT_COORD TEXTURE_PIXEL_SIZE; vec3 NORMAL; vec4 *LIGHT COLOR FRAGCOORD
            sampler2D TEXTURE""");
    private static final Map<String, String> IN_3 = Map.of(
            "vertex", "vec4 *MODULATE; mat4 WORLD_MATRIX PROJECTION_MATRIX EXTRA_MATRIX",
            "fragment", "vec3 *NORMALMAP; float *NORMALMAP_DEPTH; vec4 MODULATE; sampler2D SCREEN_TEXTURE",
            "light",
                    "vec2 *LIGHT_VEC *SHADOW_VEC LIGHT_UV; float *LIGHT_HEIGHT; vec4 *LIGHT_COLOR *SHADOW_COLOR MODULATE");
    private static final Map<String, String> IN_4 = Map.of(
            "vertex", "mat4 MODEL_MATRIX CANVAS_MATRIX SCREEN_MATRIX; vec4 CUSTOM0 CUSTOM1",
            "fragment", """
            vec2 *VERTEX *SHADOW_VERTEX; vec3 *LIGHT_VERTEX *NORMAL_MAP; float *NORMAL_MAP_DEPTH
            vec4 SPECULAR_SHININESS REGION_RECT; sampler2D SPECULAR_SHININESS_TEXTURE""",
            "light", """
            vec4 *SHADOW_MODULATE SPECULAR_SHININESS LIGHT_COLOR; vec3 LIGHT_POSITION LIGHT_DIRECTION LIGHT_VERTEX
            float LIGHT_ENERGY; bool LIGHT_IS_DIRECTIONAL""");

    private BuiltInVariables() {}

    static Map<String, Variable> outsideFunctions(Generation generation) {
        return generation == Generation.GODOT_4 ? read(CONSTANTS_OF_4) : new HashMap<>();
    }

    static Map<String, Variable> in(String function, Generation generation) {
        Map<String, Variable> all = outsideFunctions(generation);
        all.putAll(read(EVERYWHERE));
        if (UserFunction.PROCESSORS.contains(function)) {
            all.putAll(read(requireNonNull(IN_BOTH.get(function))));
            all.putAll(read(requireNonNull((generation == Generation.GODOT_3 ? IN_3 : IN_4).get(function))));
        }
        return all;
    }

    /** The processor functions that have it. */
    static List<String> functionsWith(String name, Generation generation) {
        return Character.isUpperCase(name.charAt(0))
                ? UserFunction.PROCESSORS.stream()
                        .filter(function -> in(function, generation).containsKey(name))
                        .toList()
                : List.of();
    }

    private static Map<String, Variable> read(String table) {
        Map<String, Variable> variables = new HashMap<>();
        for (String entry : table.split("; |\n", -1)) {
            List<String> words = List.of(entry.split(" ", -1));
            for (String word : words.subList(1, words.size())) {
                String name = word.replace("*", "");
                Variable variable =
                        new Variable(name, ValueType.of(words.get(0)), Variable.Kind.BUILT_IN, word.equals(name));
                variable.sampling = name;
                variables.put(name, variable);
            }
        }
        return variables;
    }
}
