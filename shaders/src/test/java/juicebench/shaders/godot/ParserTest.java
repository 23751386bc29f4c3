package juicebench.shaders.godot;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import juicebench.shaders.EffectShaders;
import juicebench.shaders.godot.glsl.Glsl;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "float a = 1.|[1.0]",
                "float a = .5|[0.5]",
                "float a = 1.0f|[1.0]",
                "float a = -1|[-1.0]",
                "highp float a = 1e-1|[0.1]",
                "float a = 1.0 + 2.0 * (3.0 - 1.0)|[5.0]",
                "int a = 7 / 2|[3.0]",
                "int a = 0xff|[255.0]",
                "bool a = true|[1.0]",
                "vec3 a = vec3(1.0)|[1.0, 1.0, 1.0]",
                "vec3 a = vec3(vec2(1, 2), 3) * 2.0|[2.0, 4.0, 6.0]",
                "vec2 a|[0.0, 0.0]",
                "vec4 a : source_color|[0.0, 0.0, 0.0, 1.0]"
            })
    void worksOutDefaults(String declaration, String expected) {
        assertThat(uniforms("uniform " + declaration + ";").get(0).initial()).hasToString(expected);
    }

    @Test
    void keepsHintsGroupsAndComments() {
        List<Uniform> uniforms = uniforms("""
                group_uniforms Wind.Gusts;
                /**
                 * Stärke des
                 * Windes.
                 */
                uniform float a : hint_range(-1, 2.5, .5) = 9.0;
                group_uniforms;
                uniform int b : hint_enum("Calm", "Wild"); // The weather.
                // uniform float hidden;
                uniform sampler2D c : filter_nearest, repeat_enable;""");

        assertThat(uniforms).extracting(Uniform::comment).containsExactly("Stärke des Windes.", "The weather.", "");
        assertThat(uniforms).extracting(Uniform::group).containsExactly("Wind.Gusts", "", "");
        assertThat(uniforms.get(0).arguments("hint_range")).containsExactly("-1.0", "2.5", "0.5");
        assertThat(uniforms.get(1).arguments("hint_enum")).containsExactly("Calm", "Wild");
        assertThat(uniforms.get(2).hints()).containsOnlyKeys("filter_nearest", "repeat_enable");
    }

    @Test
    void aByteOrderMarkAndCrlfChangeNothing() {
        String windows = "\ufeff" + EffectShaders.LEAF_SWAY.source().replace("\n", "\r\n");
        GodotShader parsed = GodotShader.parse("windows.gdshader", windows);

        assertThat(parsed.uniforms()).isEqualTo(EffectShaders.LEAF_SWAY.uniforms());
        assertThat(Glsl.of(parsed)).isEqualTo(Glsl.of(EffectShaders.LEAF_SWAY));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "uniform float a = 1.0|ends too soon",
                "uniform vec2 a = vec2(1, 2, 3);|takes 1 or 2 numbers, not 3",
                "uniform vec2 a = 1.0;|is not a vec2",
                "uniform flaot a;|'flaot'; use bool, int, uint, float",
                "uniform int a; uniform int a;|already",
                "/* open|never closed",
                "void fragment() { ä; }|'ä' cannot be used",
                "uniform int a = 1 / 0;|no finite number",
                "#endif|#if"
            })
    void namesTheLineAndTheFault(String line, String problem) {
        assertThatThrownBy(() -> uniforms("\n" + line))
                .hasMessageStartingWith("a.gdshader, line 2: ")
                .hasMessageContaining(problem);
    }

    @Property(tries = 300, seed = "1")
    void tokensCoverAnyTextExactly(@ForAll String text) {
        int end = 0;
        for (Token token : Lexer.tokens(text)) {
            assertThat(text.substring(end, token.offset()).replace("\ufeff", "").isBlank())
                    .isTrue();
            assertThat(text.substring(token.offset(), token.end())).isEqualTo(token.text());
            end = token.end();
        }
        assertThat(end).isEqualTo(text.length());
    }

    @Property(tries = 500, seed = "1")
    void aDamagedShaderTranslatesOrSaysWhere(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder damaged = new StringBuilder(EffectShaders.LEAF_SWAY.source());
        int from = random.nextInt(damaged.length());
        damaged.replace(
                from,
                from + random.nextInt(40),
                List.of("", "(", "}", ";", "\"", "/*", "=").get(random.nextInt(7)));
        try {
            assertThat(Glsl.of(GodotShader.parse("a.gdshader", damaged.toString()))
                            .fragment())
                    .contains("void main()");
        } catch (ShaderException e) {
            assertThat(e).hasMessageMatching("(?s)a\\.gdshader, line \\d+: .+");
        }
    }

    @Test
    void takesUniformsAndGroupsUpToTheirLimits() {
        assertThat(uniforms(repeated(1024, "uniform float u#;"))).hasSize(1024);
        assertThatThrownBy(() -> uniforms(repeated(1025, "uniform float u#;")))
                .isInstanceOf(ShaderException.class)
                .hasMessageContainingAll("line 1026", "at most 1024 uniforms");
        assertThatThrownBy(() -> uniforms(repeated(65, "uniform sampler2D u#[16];")))
                .hasMessageContaining("at most 1024 uniforms");
        assertThat(uniforms(repeated(256, "group_uniforms g#; uniform float u#;")))
                .hasSize(256);
        assertThatThrownBy(() -> uniforms(repeated(257, "group_uniforms g#; uniform float u#;")))
                .hasMessageContaining("at most 256 groups");
    }

    private static String repeated(int times, String line) {
        return IntStream.range(0, times)
                .mapToObj(i -> "\n" + line.replace("#", String.valueOf(i)))
                .collect(joining());
    }

    private static List<Uniform> uniforms(String body) {
        return GodotShader.parse("a.gdshader", "shader_type canvas_item;" + body)
                .uniforms();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "uniform float a;|4",
                "uniform vec4 a : hint_color;|3",
                "const float PI = 3.14;|3",
                "const float PI = 3.14; uniform vec4 a : source_color;|4",
                "uniform vec4 source_color;|3",
                "uniform sampler2D SCREEN_TEXTURE;|4"
            })
    void guessesTheGenerationFromWhatOnlyOneAccepts(String body, int generation) {
        assertThat(GodotShader.parse("a.gdshader", "shader_type canvas_item;" + body)
                        .generation()
                        .number())
                .isEqualTo(generation);
    }
}
