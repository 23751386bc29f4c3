package juicebench.scenes.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import juicebench.scenes.SceneFixture;
import juicebench.scenes.param.Param;
import juicebench.scenes.param.ScalarParam;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.GodotShader;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private static final Document TREE = SceneFixture.document("leaf-sway");
    private static final ShaderParams SWAY = TREE.shaders().get(0);

    @Test
    void twoPartsKeepTheirOwnValuesOfOneName() {
        ScalarParam first = decayIn("first");
        ScalarParam second = decayIn("second");
        Document document = TREE.with(first, 1.0).with(second, 2.0);
        assertThat(List.of(document.get(first), document.get(second))).containsExactly(1.0, 2.0);
        assertThat(document.part("second").values().get(first))
                .as("one declaration serves every part")
                .isEqualTo(2.0);
        assertThat(document.main()).isEqualTo(TREE.main());
    }

    @Test
    void codeIsKeptBesideItsPartsValuesAndGoesWithoutATrace() {
        GodotShader edited = SWAY.parseCopy(
                SWAY.shader().source().replace("void fragment", "uniform float extra = 0.5;\nvoid fragment"));
        Document document = TREE.running(SWAY, edited, true);
        assertThat(document.part(SWAY.slot()).code()).map(ShaderParams::shader).contains(edited);
        assertThat(document.get(document.param("shader.extra").orElseThrow())).isEqualTo(0.5);
        assertThat(document.main()).isEqualTo(TREE.main());
        assertThat(document.running(SWAY, SWAY.shader(), true)).isEqualTo(TREE);
    }

    private static ScalarParam decayIn(String part) {
        return Param.in("Shake", part + ".decay").inPart(part, "decay").scalar(5);
    }
}
