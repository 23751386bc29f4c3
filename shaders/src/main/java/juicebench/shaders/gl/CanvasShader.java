package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1fv;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform2fv;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniform4fv;

import java.util.List;
import juicebench.shaders.godot.Glsl;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.Uniform;

/** A compiled Godot shader, which draws a picture as a Sprite2D with that material would. */
public final class CanvasShader implements AutoCloseable {
    /** The shader's uniforms. */
    public interface Material {
        /** One number for each component. */
        List<Double> numbers(Uniform uniform);

        Texture texture(Uniform sampler);
    }

    private final GodotShader shader;
    private final Program program;
    private final Blend blend;

    /** Throws {@link ShaderException} if the shader does not compile. */
    public CanvasShader(GodotShader shader) {
        Glsl glsl = Glsl.of(shader);
        this.shader = shader;
        program = new Program(glsl.vertex(), glsl.fragment(), log -> Glsl.explain(shader, log));
        blend = Blend.of(shader);
    }

    /** Draws {@code picture}, unfiltered, over {@code box} of the bound {@code target}, with TIME at {@code seconds}. */
    public void draw(Target target, Texture picture, Box box, Material material, double seconds) {
        program.use();
        // Asked for first, since making a texture disturbs those that are bound.
        List<Texture> textures = shader.uniforms().stream()
                .filter(uniform -> uniform.type() == Uniform.Type.SAMPLER)
                .map(material::texture)
                .toList();
        int unit = 0;
        for (Uniform uniform : shader.uniforms()) {
            int location = program.location(Glsl.nameOf(uniform));
            if (uniform.type() == Uniform.Type.SAMPLER) {
                textures.get(unit).bind(++unit, Sampling.of(uniform));
                glUniform1i(location, unit);
            } else {
                upload(location, uniform.type(), material.numbers(uniform));
            }
        }
        picture.bind(0, Sampling.NEAREST);
        glUniform1f(program.location("TIME"), (float) seconds);
        glUniform2f(program.location("TEXTURE_PIXEL_SIZE"), 1f / picture.width(), 1f / picture.height());
        glUniform4f(
                program.location("placement"),
                (float) (box.x() / target.width()),
                (float) (box.y() / target.height()),
                (float) (box.width() / target.width()),
                (float) (box.height() / target.height()));
        blend.apply();
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    private static void upload(int location, Uniform.Type type, List<Double> numbers) {
        float[] floats = new float[numbers.size()];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = numbers.get(i).floatValue();
        }
        switch (type) {
            case FLOAT -> glUniform1fv(location, floats);
            case VEC2 -> glUniform2fv(location, floats);
            case VEC3 -> glUniform3fv(location, floats);
            case VEC4 -> glUniform4fv(location, floats);
            default -> glUniform1i(location, numbers.get(0).intValue());
        }
    }

    @Override
    public void close() {
        program.close();
    }
}
