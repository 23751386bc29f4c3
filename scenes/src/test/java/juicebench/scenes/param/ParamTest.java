package juicebench.scenes.param;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import juicebench.scenes.AnyValues;
import juicebench.scenes.Catalogue;
import juicebench.scenes.document.Document;
import juicebench.scenes.document.Scene;
import juicebench.scenes.param.uniform.ShaderParams;
import juicebench.shaders.godot.GodotShader;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParamTest {
    private static final Path HERE = Path.of("");
    private static final ParamInfo INFO = Param.in("Group", "key");
    private static final Map<String, Param<?>> KINDS = Map.of(
            "scalar",
            INFO.scalar(0).slider(0, 1).limits(-5000, 5000),
            "count",
            INFO.count(1, 1, 100_000),
            "toggle",
            INFO.toggle(true),
            "choice",
            INFO.choice("noise", "two_words"),
            "colour",
            INFO.colour(0),
            "vector",
            INFO.vector(0, 0).limits(-9, 9),
            "picture",
            INFO.picture(Art.NONE));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "scalar|0,5|0.5",
                "scalar|' .5 '|0.5",
                "scalar|0,058|0.058",
                "scalar|−2|-2",
                "scalar|1e3|1000",
                "scalar|1.250|1.25",
                "scalar|-0|0",
                "count|5.0|5",
                "toggle|FALSE|false",
                "choice|NOISE|noise",
                "choice|Two words|two_words",
                "colour|#FF8800|#ff8800",
                "colour|ff880080|#ff880080",
                "colour|#f80|#ff8800",
                "colour|#0000ffff|#0000ff",
                "vector|1,2|[1, 2]",
                "vector|(1.5, -2)|[1.5, -2]",
                "vector|0,5; 1,5|[0.5, 1.5]",
                "picture|BUILTIN:None|builtin:none",
                "picture|art\\größe 1.png|art/größe 1.png",
                "picture|./builtin:x|./builtin:x"
            })
    void readsWhatPeopleType(String kind, String typed, String written) throws BadValueException {
        Param<?> param = KINDS.get(kind);
        assertThat(Values.NONE.read(param, typed, HERE).write(param, HERE)).hasToString(written);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "scalar|NaN|a number from -5000 to 5000",
                "scalar|1e999|a number from",
                "scalar|5001|but found \"5001\"",
                "scalar|1f|a number",
                "scalar|''|a number",
                "scalar|1,250|could be 1250 or 1.25",
                "count|1.000|could be 1000 or 1",
                "count|2.5|a whole number",
                "toggle|maybe|true or false",
                "choice|wild|one of noise, two_words",
                "colour|red|#ff8800",
                "vector|0,5,1,5|two numbers",
                "vector|1,10|from -9 to 9",
                "picture|builtin:elm|builtin:none"
            })
    void saysWhatWouldBeRight(String kind, String typed, String advice) {
        assertThatThrownBy(() -> KINDS.get(kind).read(typed, HERE))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining(advice);
    }

    @Property(tries = 100, seed = "1")
    void everyValueSurvivesWritingAndReading(@ForAll long seed) throws BadValueException {
        for (Scene scene : Catalogue.SCENES) {
            Document values = AnyValues.of(Document.defaults(scene), new Random(seed));
            for (Param<?> param : scene.params()) {
                assertThat(param.read(values.write(param, HERE), HERE)).isEqualTo(values.get(param));
            }
        }
    }

    @Property(tries = 300, seed = "1")
    void anyTextIsReadOrRefusedWithAReason(@ForAll String text) {
        for (Param<?> param : KINDS.values()) {
            try {
                assertThat(param.read(text, HERE)).isNotNull();
            } catch (BadValueException e) {
                assertThat(e).hasMessageMatching("(?s)expected .*|.* could be .*");
            }
        }
    }

    @Test
    void snappingLeavesNoBinaryNoise() {
        assertThat(Numbers.snap(0.1 + 0.2, 0.1)).isEqualTo(0.3);
        assertThat(Numbers.snap(0.0584, new Range(0, 0.4).fineStep())).isEqualTo(0.058);
    }

    @Test
    void aUniformsDeclarationIsItsRow() {
        GodotShader shader = GodotShader.parse("a.gdshader", """
                shader_type canvas_item;
                group_uniforms Glow;
                /** How bright. @given @unit cd @limits 0 9 */
                uniform float peak_level : hint_range(0, 2, 0.5) = 3.0;
                uniform vec4 ink : source_color = vec4(1.0, 0.2, 0.0, 0.4);
                uniform int shape : hint_enum("Round", "Square") = 1;
                uniform int rings : hint_range(1, 8) = 2;""");
        ShaderParams params = new ShaderParams(shader);
        ScalarParam peak = params.named("peak_level", ScalarParam.class);

        assertThat(params.all()).extracting(Param::type).containsExactly("scalar", "colour", "choice", "count");
        assertThat(params.all().stream().<Object>map(Param::initial)).containsExactly(3.0, 0x66ff3300, "Square", 2);
        assertThat(List.of(
                        peak.info().group(),
                        peak.info().label(),
                        peak.info().help(),
                        peak.info().unit()))
                .containsExactly("Glow", "Peak level", "How bright.", "cd");
        assertThat(Param.in("", "minStrengthUV").label()).isEqualTo("Min Strength UV");
        assertThat(List.<Object>of(
                        peak.slider(), peak.limits(), peak.step(), peak.info().isGiven()))
                .containsExactly(new Range(0, 2), new Range(0, 9), 0.5, true);
        assertThat(shader.uniforms())
                .allSatisfy(uniform ->
                        assertThat(params.numbers(uniform, Values.NONE)).isEqualTo(uniform.initial()));
    }

    @ParameterizedTest
    @CsvSource({"@limits 1 5, '', 1, 4", "@slider 0 10 @limits 1 3, '', 1, 3", "@limits 1 5, ': hint_range(7, 9)', 1, 5"
    })
    void aSliderStaysWithinItsLimits(String tags, String hint, double min, double max) {
        GodotShader shader = GodotShader.parse(
                "a.gdshader", "shader_type canvas_item;\n/** " + tags + " */\nuniform float a" + hint + " = 2.0;");

        assertThat(new ShaderParams(shader).named("a", ScalarParam.class).slider())
                .isEqualTo(new Range(min, max));
    }
}
