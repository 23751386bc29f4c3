package juicebench.shaders.godot;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that Godot's shading language gives a meaning. */
public final class Vocabulary {
    public static final Set<String> PRECISIONS = words("lowp mediump highp");

    /** The binary operators, loosest first. */
    public static final List<Set<String>> BY_PRECEDENCE = List.of(
            Set.of("||"),
            Set.of("&&"),
            Set.of("|"),
            Set.of("^"),
            Set.of("&"),
            Set.of("==", "!="),
            Set.of("<", ">", "<=", ">="),
            Set.of("<<", ">>"),
            Set.of("+", "-"),
            Set.of("*", "/", "%"));

    public static final Set<String> KEYWORDS = Stream.concat(
                    words("""
            shader_type render_mode group_uniforms uniform varying const struct in out inout flat smooth lowp mediump
            highp if else for while do switch case default break continue return discard true false void""").stream(), Stream.of(Type.values()).map(Type::keyword))
            .collect(Collectors.toUnmodifiableSet());

    public static final Set<String> SDF_FUNCTIONS =
            words("texture_sdf texture_sdf_normal sdf_to_screen_uv screen_uv_to_sdf");

    private static final Pattern HINTS_OF_3 =
            Pattern.compile("hint_(range|color|albedo|black_albedo|black|white|transparent|normal|aniso)");
    private static final Pattern HINTS_OF_4 = Pattern.compile(
            "source_color|color_conversion_disabled|instance_index|repeat_(en|dis)able|filter_(nearest|linear)(_mipmap(_anisotropic)?)?"
                    + "|hint_(range|enum|normal|anisotropy|screen_texture|default_(white|black|transparent)|roughness_(r|g|b|a|normal|gray))");

    static final Set<String> ONLY_IN_3 =
            words("SCREEN_TEXTURE WORLD_MATRIX EXTRA_MATRIX PROJECTION_MATRIX NORMALMAP NORMALMAP_DEPTH MODULATE");

    static final Set<String> ONLY_IN_4 = words("""
            MODEL_MATRIX CANVAS_MATRIX SCREEN_MATRIX NORMAL_MAP NORMAL_MAP_DEPTH REGION_RECT SPECULAR_SHININESS
            SPECULAR_SHININESS_TEXTURE SHADOW_VERTEX LIGHT_VERTEX CUSTOM0 CUSTOM1""");

    private static final Set<String> IN_BOTH = words("""
            VERTEX UV COLOR TEXTURE TEXTURE_PIXEL_SIZE TIME PI TAU E FRAGCOORD SCREEN_UV SCREEN_PIXEL_SIZE POINT_COORD
            POINT_SIZE AT_LIGHT_PASS NORMAL NORMAL_TEXTURE INSTANCE_CUSTOM INSTANCE_ID VERTEX_ID""");

    private Vocabulary() {}

    /** Whether a uniform of a 2D shader can have it. */
    public static boolean isHint(String word, Generation generation) {
        return (generation == Generation.GODOT_3 ? HINTS_OF_3 : HINTS_OF_4)
                .matcher(word)
                .matches();
    }

    public static boolean isBuiltIn(String name, Generation generation) {
        return IN_BOTH.contains(name) || (generation == Generation.GODOT_3 ? ONLY_IN_3 : ONLY_IN_4).contains(name);
    }

    static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }
}
