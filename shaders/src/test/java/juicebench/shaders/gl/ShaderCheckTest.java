package juicebench.shaders.gl;

import static org.assertj.core.api.Assertions.assertThat;

import juicebench.shaders.godot.Generation;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.ShaderException;
import org.junit.jupiter.api.Test;

class ShaderCheckTest {
    @Test
    void codeThatGodotRefusesIsNotCheckedAgainForEveryQuestion() {
        GodotShader shader =
                GodotShader.parse("a.gdshader", "shader_type canvas_item; void fragment() { COLOR.rgb *= 2; }");
        assertThat(ShaderCheck.faultIn(shader)).isPresent();

        assertThat(ShaderCheck.faultIn(shader))
                .containsSame(ShaderCheck.faultIn(shader).orElseThrow());
    }

    @Test
    void anAnswerOutlastsTheCopyThatItWasAskedFor() {
        GodotShader shader =
                GodotShader.parse("b.gdshader", "shader_type canvas_item; void fragment() { COLOR.rgb *= 2; }");
        ShaderException first =
                ShaderCheck.faultIn(shader.as(Generation.GODOT_3)).orElseThrow();

        System.gc();

        assertThat(ShaderCheck.faultIn(shader.as(Generation.GODOT_3))).containsSame(first);
        assertThat(ShaderCheck.faultIn(shader.as(Generation.GODOT_4)).orElseThrow())
                .isNotSameAs(first);
    }
}
