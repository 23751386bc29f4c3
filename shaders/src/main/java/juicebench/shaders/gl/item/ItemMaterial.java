package juicebench.shaders.gl.item;

import java.util.List;
import juicebench.shaders.gl.Sampling;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Uniform;
import juicebench.shaders.picture.Bitmap;

/** A Godot shader, and a value for each of its uniforms. */
public interface ItemMaterial {
    /** A picture, and how a sampler reads it. */
    record Sample(Bitmap picture, Sampling sampling) {}

    GodotShader shader();

    /** One number for each component of each element. */
    List<Double> numbers(Uniform uniform);

    Sample picture(Uniform sampler, int element);
}
