package juicebench.scenes.canvas;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import juicebench.scenes.param.Art;
import juicebench.scenes.param.Generated;
import juicebench.scenes.param.PictureParam;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.gl.item.ItemMaterial;
import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.picture.Bitmap;

/**
 * A shader with its values, as a ShaderMaterial holds them.
 *
 * @param params the shader that is in force
 * @param values of its part
 * @param pictures for each sampler, by its parameter
 */
public record Material(
        GodotShader shader, ShaderParams params, Values values, BiFunction<Uniform, PictureParam, Sample> pictures)
        implements ItemMaterial {
    private static final Sampling SMOOTH_AND_REPEATING = new Sampling(true, true, Sampling.Edge.REPEAT);

    /** Of the size that each Godot gives it, which textureSize() tells. */
    private record Unset(int colour, Generation generation) implements Assets.Recipe<Bitmap> {
        @Override
        public Bitmap make() {
            return Bitmap.solid(colour).enlarged(generation == Generation.GODOT_3 ? 8 : 4);
        }
    }

    /** In Godot 3, {@code usual} is how a file is read that does not say. */
    public static Material of(
            ShaderParams params, Values values, Assets assets, Generation generation, Sampling usual) {

        return new Material(params.shader().as(generation), params, values, (uniform, param) -> {
            Art art = values.get(param);
            Bitmap picture = assets.whole("generated " + param.key(), art);
            Sampling own = picture == Bitmap.EMPTY ? SMOOTH_AND_REPEATING : samplingOf(art, usual);
            return new Sample(
                    picture == Bitmap.EMPTY
                            ? assets.getNow("unset " + param.key(), new Unset(uniform.unsetColour(), generation))
                            : picture,
                    generation == Generation.GODOT_3
                            ? own
                            : Sampling.of(uniform)
                                    .withMipmaps(own.mipmaps()
                                            && Sampling.of(uniform).mipmaps()));
        });
    }

    /** As Godot 3 would have it: by its file's flags, or as its kind of generated texture is. */
    public static Sampling samplingOf(Art art, Sampling usual) {
        if (art instanceof Generated generated) {
            return generated.sampling();
        }
        return art instanceof Art.Own own ? own.sampling().orElse(usual) : usual;
    }

    /** With the scene's own pictures for the samplers that the shader was built with. */
    public Material withBuiltIn(Function<PictureParam, Bitmap> builtIn) {
        return new Material(
                shader,
                params,
                values,
                (uniform, param) -> param.sampler()
                        ? pictures.apply(uniform, param)
                        : new Sample(builtIn.apply(param), Sampling.of(uniform)));
    }

    @Override
    public List<Double> numbers(Uniform uniform) {
        return params.numbers(uniform, values);
    }

    @Override
    public Sample picture(Uniform sampler, int element) {
        return pictures.apply(sampler, params.picture(sampler, element));
    }
}
