package juicebench.shaders.godot;

import java.util.List;
import java.util.Set;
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

    public static final Set<String> FUNCTIONS = words("""
            radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp exp2 log log2 sqrt
            inversesqrt abs sign floor round roundEven trunc ceil fract mod modf min max clamp mix step smoothstep fma
            isnan isinf floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat length distance dot cross
            normalize reflect refract faceforward matrixCompMult outerProduct transpose determinant inverse lessThan
            greaterThan lessThanEqual greaterThanEqual equal notEqual any all not textureSize texture textureProj
            textureLod textureProjLod textureGrad textureProjGrad textureGather textureQueryLod textureQueryLevels
            texelFetch dFdx dFdy fwidth dFdxCoarse dFdxFine dFdyCoarse dFdyFine fwidthCoarse fwidthFine frexp ldexp
            packHalf2x16 unpackHalf2x16 packUnorm2x16 unpackUnorm2x16 packSnorm2x16 unpackSnorm2x16 packUnorm4x8
            unpackUnorm4x8 packSnorm4x8 unpackSnorm4x8 bitfieldExtract bitfieldInsert bitfieldReverse bitCount findLSB
            findMSB uaddCarry usubBorrow umulExtended imulExtended
            """ + String.join(" ", SDF_FUNCTIONS));

    static final Set<String> ONLY_IN_3 =
            words("SCREEN_TEXTURE WORLD_MATRIX EXTRA_MATRIX PROJECTION_MATRIX NORMALMAP NORMALMAP_DEPTH MODULATE");

    static final Set<String> ONLY_IN_4 = words("""
            MODEL_MATRIX CANVAS_MATRIX SCREEN_MATRIX NORMAL_MAP NORMAL_MAP_DEPTH REGION_RECT SPECULAR_SHININESS
            SPECULAR_SHININESS_TEXTURE SHADOW_VERTEX LIGHT_VERTEX CUSTOM0 CUSTOM1""");

    private static final Set<String> IN_BOTH = words("""
            VERTEX UV COLOR TEXTURE TEXTURE_PIXEL_SIZE TIME PI TAU E FRAGCOORD SCREEN_UV SCREEN_PIXEL_SIZE POINT_COORD
            POINT_SIZE AT_LIGHT_PASS NORMAL NORMAL_TEXTURE INSTANCE_CUSTOM INSTANCE_ID VERTEX_ID""");

    private Vocabulary() {}

    public static boolean isBuiltIn(String name, Generation generation) {
        return IN_BOTH.contains(name) || (generation == Generation.GODOT_3 ? ONLY_IN_3 : ONLY_IN_4).contains(name);
    }

    static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }
}
