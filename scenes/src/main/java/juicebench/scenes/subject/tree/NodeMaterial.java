package juicebench.scenes.subject.tree;

import java.util.List;
import juicebench.scenes.godot.resource.GodotObject;
import juicebench.scenes.param.Values;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.GodotShader;

/**
 * A material, which several nodes may share.
 *
 * @param part of a document, which holds what is tuned of it
 * @param values those that the files give
 */
public record NodeMaterial(
        String part,
        GodotObject resource,
        ShaderParams params,
        Values values,
        List<String> problems,
        List<String> remarks) {
    public static final ShaderParams PLAIN = withModes("blend_mix");

    static ShaderParams withModes(String renderModes) {
        return ShaderParams.of(GodotShader.parse(
                "canvas_item.gdshader", "shader_type canvas_item;\nrender_mode " + renderModes + ";\n"));
    }

    /** Whether it has code of the user's. */
    public boolean isShaded() {
        return resource.type().equals("ShaderMaterial") && !params.equals(PLAIN);
    }
}
