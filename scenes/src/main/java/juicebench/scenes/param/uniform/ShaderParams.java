package juicebench.scenes.param.uniform;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import juicebench.scenes.godot.texture.CurveXyzTexture;
import juicebench.scenes.godot.texture.GodotTexture;
import juicebench.scenes.godot.texture.StoredPicture;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ParamInfo;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Range;
import juicebench.scenes.param.Values;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import juicebench.shaders.godot.Uniform;
import org.jspecify.annotations.Nullable;

/** A shader, and its uniforms as parameters. They are one part of a document, which may hold a {@link #rewritten} one in its place. */
public final class ShaderParams {
    /** What a built-in shader's sampler shows with no file: the scene decides. */
    public static final Art GENERATED = new Art.Fileless("generated");
    /** What any other sampler shows with no picture: the colour that its hints ask for. */
    public static final Art UNSET = new Art.Fileless("unset");

    /** What a sampler can show without a file. */
    public static final List<Art> FOR_SAMPLERS = Stream.<List<? extends Art>>of(
                    List.of(UNSET),
                    GodotTexture.KINDS,
                    List.of(Generated.Noise.PLAIN, Generated.Gradient.PLAIN, StoredPicture.NONE, CurveXyzTexture.LEVEL))
            .<Art>flatMap(List::stream)
            .toList();

    private final GodotShader shader;
    private final String slot;
    private final String prefixOfAdded;
    private final Map<String, List<Param<?>>> byName = new LinkedHashMap<>();
    private final Set<Param<?>> setByScene = new HashSet<>();

    public ShaderParams(GodotShader shader) {
        this(shader, "", UnaryOperator.identity());
    }

    /**
     * A key is {@code prefix} and the uniform's name. {@code refine} adds what the shader cannot know, such as when a
     * uniform applies.
     */
    public ShaderParams(GodotShader shader, String prefix, UnaryOperator<ParamInfo> refine) {
        // With no prefix, a uniform that the user adds could take the key of one of the scene's other parameters.
        this(shader, shader.name(), prefix.isEmpty() && !shader.uniforms().isEmpty() ? "shader." : prefix);
        for (Uniform uniform : shader.uniforms()) {
            UniformDeclaration declaration = new UniformDeclaration(uniform);
            byName.put(
                    uniform.name(),
                    List.of(declaration.builtIn(
                            refine.apply(declaration.info(prefix).inPart(slot, uniform.name())))));
        }
    }

    private ShaderParams(GodotShader shader, String slot, String prefixOfAdded) {
        this.shader = shader;
        this.slot = slot;
        this.prefixOfAdded = prefixOfAdded;
    }

    /** With no rows and no keys for these uniforms, since the scene works their values out. */
    public ShaderParams leavingToScene(String... uniforms) {
        ShaderParams other = rewritten(shader);
        Stream.of(uniforms).forEach(name -> other.setByScene.add(named(name, Param.class)));
        return other;
    }

    /** Of a user's shader, with each uniform's name as its key. */
    public static ShaderParams of(GodotShader shader) {
        return new ShaderParams(shader, "", "").rewritten(shader, false);
    }

    /** Other code in this one's place. A uniform that keeps its name and type keeps its parameter. */
    public ShaderParams rewritten(GodotShader edited) {
        return rewritten(edited, true);
    }

    private ShaderParams rewritten(GodotShader edited, boolean keeping) {
        ShaderParams other = new ShaderParams(edited, slot, prefixOfAdded);
        other.setByScene.addAll(setByScene);
        for (Uniform uniform : edited.uniforms()) {
            UniformDeclaration declaration = new UniformDeclaration(uniform);
            boolean retyped = byName.containsKey(uniform.name()) && !keeps(uniform);
            ParamInfo info = declaration.info(retyped ? "shader." + prefixOfAdded : prefixOfAdded);
            // The scene's own code still reads the old type under the uniform's name.
            other.byName.put(
                    uniform.name(),
                    keeping && keeps(uniform)
                            ? of(uniform)
                            : declaration.declare(info.inPart(slot, retyped ? info.key() : uniform.name())));
        }
        return other;
    }

    /** A user's version of a built-in shader. Throws {@link ShaderException} at the first fault. */
    public GodotShader parseCopy(String text) {
        return GodotShader.parse(slot, text).as(shader.generation());
    }

    /** The ends of its hint_range. */
    public static Optional<Range> hintedRange(Uniform uniform) {
        return Optional.of(uniform.arguments("hint_range"))
                .filter(ends -> ends.size() >= 2)
                .map(ends -> new Range(Double.parseDouble(ends.get(0)), Double.parseDouble(ends.get(1))));
    }

    public GodotShader shader() {
        return shader;
    }

    /** Names the part that this and its rewritten versions have in a document. */
    public String slot() {
        return slot;
    }

    public List<Param<?>> all() {
        return byName.values().stream()
                .flatMap(List::stream)
                .filter(param -> !setByScene.contains(param))
                .toList();
    }

    /** Whether this has a uniform of that name and type. */
    public boolean keeps(Uniform other) {
        return shader.uniforms().stream()
                .anyMatch(own -> own.name().equals(other.name())
                        && own.type() == other.type()
                        && own.length().equals(other.length())
                        && own.isScreen() == other.isScreen());
    }

    /** The parameter of a uniform that Java code also needs to read. */
    public <P extends Param<?>> P named(String uniform, Class<P> type) {
        return type.cast(requireNonNull(byName.get(uniform), uniform).get(0));
    }

    public PictureParam picture(Uniform sampler, int element) {
        return (PictureParam) of(sampler).get(element);
    }

    /** A uniform's value, as one number for each component. */
    public List<Double> numbers(Uniform uniform, Values values) {
        return of(uniform)
                .get(0)
                .accept(new UniformNumbers(values, uniform.initial().size()));
    }

    /** One, or one for each element of an array of samplers. */
    public List<Param<?>> of(Uniform uniform) {
        return requireNonNull(byName.get(uniform.name()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ShaderParams params && slot.equals(params.slot) && shader.equals(params.shader);
    }

    @Override
    public int hashCode() {
        return shader.hashCode();
    }

    @Override
    public String toString() {
        return shader.name();
    }
}
