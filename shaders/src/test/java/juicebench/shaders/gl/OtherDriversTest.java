package juicebench.shaders.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glDrawArrays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import juicebench.shaders.gl.context.ContextLostException;
import juicebench.shaders.gl.context.GlContext;
import juicebench.shaders.godot.GodotShader;
import juicebench.shaders.godot.glsl.Glsl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What drivers other than this one lack, refuse or lose. */
class OtherDriversTest {
    private static final List<String> MISSING_ON_MACOS = List.of(
            "derivative_control", "shading_language_packing", "shading_language_420pack", "texture_query_levels");
    private static final GodotShader PLAIN = parse("");

    /** Each expression is a bool. The numbers are those of IEEE 754's binary16, and of GLSL's rule for snorm. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "packHalf2x16(one * vec2(1.0, -2.0)) == 0xc0003c00u",
                "packHalf2x16(one * vec2(65504.0, 0.333333)) == 0x35557bffu",
                "packHalf2x16(one * vec2(100000.0, 0.0)) == 0x00007c00u",
                "packHalf2x16(one * vec2(0.000000059605, 0.000061035156)) == 0x04000001u",
                "packHalf2x16(one * vec2(1.9999, 2049.0)) == 0x68004000u",
                "unpackHalf2x16(uint(one) * 0xc0003555u) == vec2(0.333251953125, -2.0)",
                "unpackHalf2x16(uint(one) * 0x7bff0002u) == vec2(2.0 / 16777216.0, 65504.0)",
                "isinf(unpackHalf2x16(uint(one) * 0x7c00u).x)",
                "packSnorm2x16(one * vec2(-3.0, 0.25)) == 0x20008001u",
                "distance(unpackSnorm2x16(uint(one) * 0x20008000u), vec2(-1.0, 0.25)) < 0.0001",
                "dFdxFine(FRAGCOORD.x) == 1.0 && dFdxCoarse(FRAGCOORD.y) == 0.0 && fwidthFine(FRAGCOORD.x) == 1.0",
                "abs(dFdyFine(FRAGCOORD.y) * dFdyCoarse(FRAGCOORD.y)) == fwidthCoarse(FRAGCOORD.y)"
            })
    void laterFunctionsWorkWithoutTheirExtensions(String truth) {
        Glsl glsl = Glsl.of(parse("void fragment() { float one = 1.0 + floor(FRAGCOORD.x / 64.0); COLOR = vec4(float("
                + truth + "), 0.0, 0.0, 1.0); }"));
        String fragment = glsl.fragment();
        for (String extension : MISSING_ON_MACOS) {
            fragment = fragment.replace("GL_ARB_" + extension, "GL_ARB_unknown");
        }
        String wholeTarget = """
            #version 330 core
            out vec2 uv, place;
            out vec4 colour;
            void main() {
                uv = place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
                colour = vec4(1.0);
                gl_Position = vec4(uv * 4.0 - 1.0, 0.0, 1.0);
            }""";
        try (GlContext unused = GlContext.open();
                Target target = new Target(2, 2);
                Program program = new Program(wholeTarget, fragment, IllegalStateException::new)) {
            target.clear();
            program.use();
            glDrawArrays(GL_TRIANGLES, 0, 3);
            assertThat(target.pixel(0, 0)).isEqualTo(0xffff0000);
        }
    }

    @Test
    void theCheckAsksAgainInANewContextWhenItsOwnIsLost() {
        Deque<Boolean> losses = new ArrayDeque<>(List.of(true, false, true, true, false));
        try (TrialCompiler compiler = new TrialCompiler(losses::pop)) {
            assertThat(compiler.faultIn(PLAIN, Glsl.of(PLAIN))).isEmpty();
            assertThatThrownBy(() -> compiler.faultIn(PLAIN, new Glsl("", "")))
                    .isInstanceOf(ContextLostException.class);
            assertThat(compiler.faultIn(PLAIN, Glsl.of(PLAIN))).isEmpty();
        }
        assertThat(losses).isEmpty();
    }

    /** GLSL leaves the first undefined, and Apple's compiler refuses the second. */
    @Test
    void ourOwnCodeHasNoReversedSmoothstepAndChoosesNoArray() throws IOException {
        Pattern edges = Pattern.compile("smoothstep\\(([\\d.]+), *([\\d.]+),");
        List<String> sources = ourShaders("");
        assertThat(sources.stream().flatMap(text -> edges.matcher(text).results()))
                .isNotEmpty()
                .allSatisfy(call -> assertThat(Double.parseDouble(call.group(1)))
                        .as(call.group())
                        .isLessThan(Double.parseDouble(call.group(2))));
        assertThat(sources).allSatisfy(text -> assertThat(text).doesNotContainPattern("\\? *\\w+\\[\\d*]\\("));
    }

    @Test
    void ourGodotShadersUseNothingLaterThanGodot42() throws IOException {
        assertThat(ourShaders(".gdshader"))
                .isNotEmpty()
                .allSatisfy(text -> assertThat(text)
                        .doesNotContain(
                                "hint_enum",
                                "REGION_RECT",
                                "CUSTOM0",
                                "CUSTOM1",
                                "CURRENT_RENDERER",
                                "instance uniform"));
    }

    private static List<String> ourShaders(String ending) throws IOException {
        List<String> texts = new ArrayList<>();
        for (String module : List.of("shaders", "scenes", "app")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/resources"))) {
                for (Path file : files.map(Path::toString)
                        .filter(name -> name.matches(".*\\.(frag|vert|glsl|gdshader)") && name.endsWith(ending))
                        .map(Path::of)
                        .toList()) {
                    texts.add(Files.readString(file));
                }
            }
        }
        return texts;
    }

    private static GodotShader parse(String body) {
        return GodotShader.parse("a.gdshader", "shader_type canvas_item;" + body);
    }
}
