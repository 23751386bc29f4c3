package juicebench.scenes.stack.effect;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import juicebench.scenes.canvas.Assets;
import juicebench.scenes.canvas.Material;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.ChoiceParam;
import juicebench.scenes.param.Colours;
import juicebench.scenes.param.CountParam;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.ToggleParam;
import juicebench.scenes.param.TupleParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.Vec;
import juicebench.scenes.param.VectorParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.Generation;
import org.apache.commons.lang3.function.Failable;

/** Values for a shader's uniforms, by name. An element of an array of samplers is NAME.0, NAME.1 and so on. */
public final class LookValues {
    private final Map<String, List<Double>> numbers = new LinkedHashMap<>();
    private final Map<String, Art> pictures = new LinkedHashMap<>();

    public LookValues with(String uniform, List<Double> components) {
        numbers.put(uniform, components);
        return this;
    }

    public LookValues with(String uniform, double... components) {
        return with(uniform, Arrays.stream(components).boxed().toList());
    }

    /** A vec3 takes the first three of its channels. */
    public LookValues withColour(String uniform, int colour) {
        return with(uniform, Colours.channels(colour, 4));
    }

    public LookValues withPicture(String uniform, Art picture) {
        pictures.put(uniform, picture);
        return this;
    }

    /** Godot's seamless noise, 128 px a side, with features of about so many pixels. */
    public LookValues withNoise(String uniform, int seed, double featureSize) {
        return withPicture(
                uniform,
                Failable.get(() -> Generated.read(
                        Map.of(
                                "type",
                                "NoiseTexture2D",
                                "width",
                                128,
                                "height",
                                128,
                                "seamless",
                                true,
                                "generate_mipmaps",
                                false,
                                "noise.seed",
                                seed,
                                "noise.frequency",
                                0.5 / featureSize,
                                "noise.fractal_octaves",
                                2),
                        ShaderParams.FOR_SAMPLERS)));
    }

    /** All of another's, each under the name that {@code naming} gives it. */
    public LookValues with(LookValues other, UnaryOperator<String> naming) {
        other.numbers.forEach((name, components) -> numbers.put(naming.apply(name), components));
        other.pictures.forEach((name, picture) -> pictures.put(naming.apply(name), picture));
        return this;
    }

    /** {@code params} are those that {@link ShaderParams#of(GodotShader)} gives. */
    public Material material(ShaderParams params, Assets assets) {
        Values values = Values.NONE;
        for (Param<?> param : params.all()) {
            List<Double> own = numbers.get(param.name());
            if (param instanceof PictureParam picture) {
                values = values.with(picture, pictures.getOrDefault(param.name(), picture.initial()));
            } else if (own != null) {
                values = holding(values, param, own);
            }
        }
        return Material.of(params, values, assets, Generation.GODOT_4, Sampling.NEAREST);
    }

    private static Values holding(Values values, Param<?> param, List<Double> own) {
        if (param instanceof ScalarParam scalar) {
            return values.with(scalar, own.get(0));
        } else if (param instanceof CountParam count) {
            return values.with(count, own.get(0).intValue());
        } else if (param instanceof ToggleParam toggle) {
            return values.with(toggle, own.get(0) != 0);
        } else if (param instanceof ChoiceParam choice) {
            return values.with(
                    choice,
                    choice.options().get(choice.numbers().indexOf(own.get(0).intValue())));
        } else if (param instanceof VectorParam vector) {
            return values.with(vector, new Vec(own.get(0), own.get(1)));
        }
        TupleParam tuple = (TupleParam) param;
        return values.with(tuple, own.subList(0, tuple.initial().size()));
    }
}
