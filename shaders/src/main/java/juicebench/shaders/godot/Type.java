package juicebench.shaders.godot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A type that a uniform or a varying can have. */
public enum Type {
    BOOL("bool", Element.BOOL, 1),
    BVEC2("bvec2", Element.BOOL, 2),
    BVEC3("bvec3", Element.BOOL, 3),
    BVEC4("bvec4", Element.BOOL, 4),
    INT("int", Element.INT, 1),
    IVEC2("ivec2", Element.INT, 2),
    IVEC3("ivec3", Element.INT, 3),
    IVEC4("ivec4", Element.INT, 4),
    UINT("uint", Element.UINT, 1),
    UVEC2("uvec2", Element.UINT, 2),
    UVEC3("uvec3", Element.UINT, 3),
    UVEC4("uvec4", Element.UINT, 4),
    FLOAT("float", Element.FLOAT, 1),
    VEC2("vec2", Element.FLOAT, 2),
    VEC3("vec3", Element.FLOAT, 3),
    VEC4("vec4", Element.FLOAT, 4),
    MAT2("mat2", Element.FLOAT, 4),
    MAT3("mat3", Element.FLOAT, 9),
    MAT4("mat4", Element.FLOAT, 16),
    SAMPLER_2D("sampler2D", Element.TEXEL, 0),
    SAMPLER_2D_ARRAY("sampler2DArray", Element.TEXEL, 0),
    SAMPLER_3D("sampler3D", Element.TEXEL, 0),
    SAMPLER_CUBE("samplerCube", Element.TEXEL, 0),
    ISAMPLER_2D("isampler2D", Element.TEXEL, 0),
    ISAMPLER_2D_ARRAY("isampler2DArray", Element.TEXEL, 0),
    ISAMPLER_3D("isampler3D", Element.TEXEL, 0),
    USAMPLER_2D("usampler2D", Element.TEXEL, 0),
    USAMPLER_2D_ARRAY("usampler2DArray", Element.TEXEL, 0),
    USAMPLER_3D("usampler3D", Element.TEXEL, 0);

    /** What it is made of. */
    public enum Element {
        BOOL,
        INT,
        UINT,
        FLOAT,
        TEXEL
    }

    private static final Map<String, Type> BY_KEYWORD =
            Stream.of(values()).collect(Collectors.toMap(Type::keyword, type -> type));

    private final String keyword;
    private final Element element;
    private final int components;

    Type(String keyword, Element element, int components) {
        this.keyword = keyword;
        this.element = element;
        this.components = components;
    }

    public static Optional<Type> spelled(String keyword) {
        return Optional.ofNullable(BY_KEYWORD.get(keyword));
    }

    public String keyword() {
        return keyword;
    }

    public Element element() {
        return element;
    }

    /** A matrix lists them column by column. */
    public int components() {
        return components;
    }

    /** 1 unless it is a matrix. */
    public int columns() {
        return keyword.startsWith("mat") ? (int) Math.sqrt(components) : 1;
    }

    public boolean isSampler() {
        return element == Element.TEXEL;
    }

    /** What {@code type(number)} makes: a matrix has it on the diagonal only. */
    List<Double> filledWith(double number) {
        return IntStream.range(0, components)
                .mapToObj(i -> columns() == 1 || i % (columns() + 1) == 0 ? number : 0)
                .toList();
    }
}
