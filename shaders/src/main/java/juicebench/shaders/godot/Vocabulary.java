package juicebench.shaders.godot;

import java.util.Set;

/** The words that Godot's shading language gives a meaning. */
public final class Vocabulary {
    public static final Set<String> KEYWORDS = words("""
            shader_type render_mode group_uniforms uniform varying const struct in out inout flat smooth lowp mediump
            highp if else for while do switch case default break continue return discard true false void bool bvec2
            bvec3 bvec4 int ivec2 ivec3 ivec4 uint uvec2 uvec3 uvec4 float vec2 vec3 vec4 mat2 mat3 mat4 sampler2D""");

    public static final Set<String> FUNCTIONS = words("""
            radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp exp2 log log2 sqrt
            inversesqrt abs sign floor round roundEven trunc ceil fract mod modf min max clamp mix step smoothstep
            isnan isinf floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat length distance dot cross
            normalize reflect refract faceforward matrixCompMult outerProduct transpose determinant inverse lessThan
            greaterThan lessThanEqual greaterThanEqual equal notEqual any all not textureSize texture textureProj
            textureLod textureGrad texelFetch dFdx dFdy fwidth""");

    public static final Set<String> BUILT_INS = words("VERTEX UV COLOR TEXTURE TEXTURE_PIXEL_SIZE TIME PI TAU E");

    private Vocabulary() {}

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }
}
