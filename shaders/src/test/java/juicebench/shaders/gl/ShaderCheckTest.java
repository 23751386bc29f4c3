package juicebench.shaders.gl;

import static org.assertj.core.api.Assertions.assertThat;

import juicebench.shaders.godot.GodotShader;
import org.junit.jupiter.api.Test;

class ShaderCheckTest {
    @Test
    void codeThatGodotRefusesIsNotCheckedAgainForEveryQuestion() {
        GodotShader shader =
                GodotShader.parse("a.gdshader", "shader_type canvas_item; void fragment() { COLOR.rgb *= 2; }");
        // The first answer may be the one that fills the memory, which the next question then clears.
        assertThat(ShaderCheck.faultIn(shader)).isPresent();

        assertThat(ShaderCheck.faultIn(shader))
                .containsSame(ShaderCheck.faultIn(shader).orElseThrow());
    }
}
