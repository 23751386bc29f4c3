package juicebench.shaders.gl.item;

import static org.lwjgl.opengl.GL33C.glUniform1fv;
import static org.lwjgl.opengl.GL33C.glUniform1iv;
import static org.lwjgl.opengl.GL33C.glUniform1uiv;
import static org.lwjgl.opengl.GL33C.glUniform2fv;
import static org.lwjgl.opengl.GL33C.glUniform2iv;
import static org.lwjgl.opengl.GL33C.glUniform2uiv;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform3iv;
import static org.lwjgl.opengl.GL33C.glUniform3uiv;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUniform4iv;
import static org.lwjgl.opengl.GL33C.glUniform4uiv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix2fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;

import java.util.List;
import juicebench.shaders.godot.Type;

/** Sets a uniform of any type of the program that is in use. */
final class UniformUpload {
    private UniformUpload() {}

    /** {@code numbers} has every component of every element. */
    static void set(int location, Type type, List<Double> numbers) {
        float[] floats = new float[numbers.size()];
        int[] ints = new int[numbers.size()];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = numbers.get(i).floatValue();
            ints[i] = (int) numbers.get(i).longValue();
        }
        switch (type) {
            case FLOAT -> glUniform1fv(location, floats);
            case VEC2 -> glUniform2fv(location, floats);
            case VEC3 -> glUniform3fv(location, floats);
            case VEC4 -> glUniform4fv(location, floats);
            case MAT2 -> glUniformMatrix2fv(location, false, floats);
            case MAT3 -> glUniformMatrix3fv(location, false, floats);
            case MAT4 -> glUniformMatrix4fv(location, false, floats);
            case UINT -> glUniform1uiv(location, ints);
            case UVEC2 -> glUniform2uiv(location, ints);
            case UVEC3 -> glUniform3uiv(location, ints);
            case UVEC4 -> glUniform4uiv(location, ints);
            case IVEC2, BVEC2 -> glUniform2iv(location, ints);
            case IVEC3, BVEC3 -> glUniform3iv(location, ints);
            case IVEC4, BVEC4 -> glUniform4iv(location, ints);
            default -> glUniform1iv(location, ints);
        }
    }
}
