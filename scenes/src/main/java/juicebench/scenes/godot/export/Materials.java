package juicebench.scenes.godot.export;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import juicebench.effects.noise.NoiseSettings;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.godot.resource.Variant;
import juicebench.scenes.godot.texture.TextureWriter;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Numbers;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Type;
import juicebench.shaders.godot.Uniform;

/** A shader with its values, as a ShaderMaterial. */
public final class Materials {
    // FastNoiseLite's smooth simplex is our noise, so this is the factor that gives it our feature size.
    private static final double FREQUENCY_AT_PERIOD_1 = 0.57;
    private static final int NOISE_SIDE = 512;

    private Materials() {}

    /** With its shader and its pictures among the export's files. Our own noise is baked, since Godot's has another pattern. */
    public static GodotObject inFiles(GodotExport export, String name, Material material) {
        Variant.Link shader = export.file(
                "Shader",
                name + ".gdshader",
                StandaloneCode.code(material.shader(), remark -> export.remarkOnCopy(name + ".gdshader", remark)));
        // In the game's own file, a global or an instance uniform would not take a tuned value from the material.
        if (material.shader().uniforms().stream()
                .filter(uniform -> uniform.scope() != Uniform.Scope.MATERIAL)
                .flatMap(uniform -> material.params().of(uniform).stream())
                .allMatch(param -> material.values().get(param).equals(param.initial()))) {
            export.cameFrom(shader, material.shader());
        }
        return filled(shader, material, (uniform, param) -> {
            Art art = material.values().get(param);
            if (art instanceof Generated && TextureWriter.of(art).isPresent()) {
                return TextureWriter.of(art);
            }
            return Optional.of(art)
                    .filter(unused -> !art.equals(ShaderParams.UNSET))
                    .map(unused -> {
                        boolean mipmaps = Sampling.of(uniform).mipmaps()
                                && (!param.sampler()
                                        || Material.samplingOf(art, Sampling.NEAREST)
                                                .mipmaps());
                        return TextureWriter.withRegion(
                                art,
                                export.picture(
                                        param.key(),
                                        new GodotExport.Image(
                                                canvas -> material.pictures()
                                                        .apply(uniform, param)
                                                        .picture(),
                                                mipmaps)));
                    });
        });
    }

    /** With its code inside it, and Godot's own noise. {@code builtIn} gives what the scene would generate for a sampler. */
    public static GodotObject standingAlone(Material material, Function<PictureParam, Optional<GodotObject>> builtIn) {
        return filled(
                GodotObject.resource("Shader").with("code", StandaloneCode.code(material.shader(), remark -> {})),
                material,
                (uniform, param) -> {
                    Art art = material.values().get(param);
                    if (art instanceof Art.Own own) {
                        return Optional.of(TextureWriter.withRegion(own, TextureWriter.link(own)));
                    } else if (art instanceof Generated.Noise noise) {
                        Values values = noise.values();
                        return Optional.of(noiseTexture(
                                values.get(Generated.Noise.SEED),
                                new NoiseSettings(
                                        values.get(Generated.Noise.PERIOD), values.get(Generated.Noise.OCTAVES)),
                                values.get(Generated.Noise.NORMALIZE)));
                    }
                    return TextureWriter.of(art).or(() -> builtIn.apply(param));
                });
    }

    public static GodotObject noiseTexture(int seed, NoiseSettings settings, boolean normalize) {
        return GodotObject.resource("NoiseTexture2D")
                .with("width", NOISE_SIDE)
                .with("height", NOISE_SIDE)
                .with("seamless", true)
                .with("normalize", normalize)
                .with(
                        "noise",
                        GodotObject.resource("FastNoiseLite")
                                .with("seed", seed)
                                .with("frequency", Numbers.snap(FREQUENCY_AT_PERIOD_1 / settings.period(), 1e-6))
                                .with("fractal_octaves", settings.octaves())
                                .with("fractal_gain", settings.persistence())
                                .with("fractal_lacunarity", settings.lacunarity()));
    }

    private static GodotObject filled(
            Object shader, Material material, BiFunction<Uniform, PictureParam, Optional<?>> texture) {
        GodotObject resource = GodotObject.resource("ShaderMaterial").with("shader", shader);
        for (Uniform uniform : material.shader().uniforms()) {
            String property = "shader_parameter/" + uniform.name();
            if (!uniform.type().isSampler()) {
                resource.with(property, numbers(uniform, material.numbers(uniform)));
            } else if (uniform.type() == Type.SAMPLER_2D && !uniform.isScreen()) {
                List<Object> textures = IntStream.range(0, uniform.length().orElse(1))
                        .<Object>mapToObj(index -> texture.apply(
                                        uniform, material.params().picture(uniform, index))
                                .map(Object.class::cast)
                                .orElse(Variant.Word.NULL))
                        .toList();
                resource.with(property, uniform.length().isPresent() ? textures : textures.get(0));
            }
        }
        return resource;
    }

    /** A uniform's value, as {@link Variant#of} takes it. */
    public static Object numbers(Uniform uniform, List<Double> numbers) {
        Type type = uniform.type();
        boolean whole = type.element() != Type.Element.FLOAT;
        if (uniform.isColour()) {
            List<Double> channels = IntStream.range(0, 4 * uniform.length().orElse(1))
                    .mapToObj(i -> i % 4 < type.components()
                            ? Numbers.snap(numbers.get(i / 4 * type.components() + i % 4), 1e-6)
                            : 1)
                    .toList();
            return Variant.call(uniform.length().isPresent() ? "PackedColorArray" : "Color", channels);
        } else if (uniform.length().isPresent()) {
            // Godot 4.2 has no PackedVector4Array.
            boolean vectors = type == Type.VEC2 || type == Type.VEC3;
            return Variant.call(
                    vectors
                            ? "PackedVector" + type.components() + "Array"
                            : whole ? "PackedInt32Array" : "PackedFloat32Array",
                    numbers);
        }
        return switch (type) {
            case FLOAT -> numbers.get(0);
            case BOOL -> numbers.get(0) != 0;
            case INT, UINT -> numbers.get(0).longValue();
            // Godot keeps these as flags.
            case BVEC2, BVEC3, BVEC4 ->
                IntStream.range(0, numbers.size())
                        .map(i -> numbers.get(i).intValue() << i)
                        .sum();
            case MAT2 ->
                Variant.call(
                        "Transform2D",
                        Stream.concat(numbers.stream(), Stream.of(0.0, 0.0)).toList());
            // A Basis is written row by row.
            case MAT3 ->
                Variant.call(
                        "Basis",
                        IntStream.range(0, 9)
                                .mapToObj(i -> numbers.get(i % 3 * 3 + i / 3))
                                .toList());
            case MAT4 -> Variant.call("Projection", numbers);
            default -> Variant.call("Vector" + type.components() + (whole ? "i" : ""), numbers);
        };
    }
}
