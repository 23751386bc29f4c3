package juicebench.shaders.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_DST_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL33C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL33C.GL_FUNC_REVERSE_SUBTRACT;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glBlendEquation;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.Map;
import java.util.Objects;
import juicebench.shaders.godot.GodotShader;

/** One of Godot's blend modes, as OpenGL's equation and factors. */
public record Blend(int equation, int source, int destination, int sourceAlpha, int destinationAlpha) {
    public static final Blend MIX =
            new Blend(GL_FUNC_ADD, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    public static final Blend PREMUL_ALPHA =
            new Blend(GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    public static final Blend ADD = new Blend(GL_FUNC_ADD, GL_SRC_ALPHA, GL_ONE, GL_SRC_ALPHA, GL_ONE);
    public static final Blend DISABLED = new Blend(GL_FUNC_ADD, GL_ONE, GL_ZERO, GL_ONE, GL_ZERO);

    private static final Map<String, Blend> BY_RENDER_MODE = Map.of(
            "blend_add", ADD,
            "blend_sub", new Blend(GL_FUNC_REVERSE_SUBTRACT, GL_SRC_ALPHA, GL_ONE, GL_SRC_ALPHA, GL_ONE),
            "blend_mul", new Blend(GL_FUNC_ADD, GL_DST_COLOR, GL_ZERO, GL_DST_ALPHA, GL_ZERO),
            "blend_premul_alpha", PREMUL_ALPHA,
            "blend_disabled", DISABLED);

    public static Blend of(GodotShader shader) {
        return shader.renderModes().stream()
                .map(BY_RENDER_MODE::get)
                .filter(Objects::nonNull)
                .reduce((first, last) -> last)
                .orElse(MIX);
    }

    public void apply() {
        if (equals(DISABLED)) {
            glDisable(GL_BLEND);
            return;
        }
        glEnable(GL_BLEND);
        glBlendEquation(equation);
        glBlendFuncSeparate(source, destination, sourceAlpha, destinationAlpha);
    }
}
