package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import juicebench.shaders.Resources;

/** A linked GLSL program, and the vertex array it draws from. */
public final class Program implements AutoCloseable {
    private final int id = glCreateProgram();
    private final int vertexArray = glGenVertexArrays();
    private final Map<String, Integer> locations = new HashMap<>();

    /** Throws what {@code failure} makes of the driver's log. */
    public Program(String vertex, String fragment, Function<String, RuntimeException> failure) {
        String log = compile(GL_VERTEX_SHADER, vertex) + compile(GL_FRAGMENT_SHADER, fragment);
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            log += glGetProgramInfoLog(id);
            close();
            throw failure.apply(log);
        }
    }

    public static Program builtIn(String vertex, String fragment) {
        return new Program(
                Resources.text(Program.class, vertex + ".vert"),
                Resources.text(Program.class, fragment + ".frag"),
                IllegalStateException::new);
    }

    private String compile(int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        String log = glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE ? glGetShaderInfoLog(shader) : "";
        glAttachShader(id, shader);
        glDeleteShader(shader);
        return log;
    }

    public void use() {
        glUseProgram(id);
        glBindVertexArray(vertexArray);
    }

    public int location(String uniform) {
        return locations.computeIfAbsent(uniform, name -> glGetUniformLocation(id, name));
    }

    @Override
    public void close() {
        glUseProgram(0);
        glDeleteProgram(id);
        glDeleteVertexArrays(vertexArray);
    }
}
