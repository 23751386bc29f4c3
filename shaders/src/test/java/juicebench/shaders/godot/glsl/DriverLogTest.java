package juicebench.shaders.godot.glsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import juicebench.shaders.godot.GodotShader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DriverLogTest {
    private static final GodotShader SHADER =
            GodotShader.parse("a.gdshader", "shader_type canvas_item;\n\nfloat far() { return 1.0; }\n\n\n\n\n");

    static List<Arguments> logs() {
        return List.of(
                Arguments.of("Mesa", """
                0:2(12): warning: extension `GL_ARB_derivative_control' unsupported in fragment shader
                0:6(10): error: `gd0foo' undeclared
                0:6(2): error: value of type error cannot be assigned
                """, "line 6: 'foo' undeclared"),
                Arguments.of(
                        "Mesa's preprocessor",
                        "0:6(1): preprocessor error: Unterminated #if",
                        "line 6: Unterminated #if"),
                Arguments.of(
                        "Mesa's linker",
                        "error: function `gd0far' has static recursion",
                        "line 3: function 'far' has static recursion"),
                Arguments.of("Apple", """
                WARNING: 0:2: extension 'GL_ARB_derivative_control' is not supported
                WARNING: 0:4: extension 'GL_ARB_shading_language_packing' is not supported
                ERROR: 0:6: Use of undeclared identifier 'gd0foo'
                """, "line 6: Use of undeclared identifier 'foo'"),
                Arguments.of(
                        "Apple's linker",
                        """
                WARNING: Output of vertex shader 'place' not read by fragment shader
                ERROR: Implementation limit of 16 active fragment shader samplers exceeded
                """,
                        "line 1: Implementation limit of 16 active fragment shader samplers exceeded"),
                Arguments.of("AMD", """
                Fragment shader failed to compile with the following errors:
                WARNING: 0:2: warning(#62) enable/warn/disable extension isn't found, extension 'GL_ARB_gpu_shader5' is not supported
                ERROR: 0:6: error(#143) Undeclared identifier: gd0foo
                ERROR: error(#273) 1 compilation errors.  No code generated
                """, "line 6: Undeclared identifier: foo"),
                Arguments.of("NVIDIA", """
                0(2) : warning C7508: extension ARB_derivative_control not supported
                0(6) : error C1503: undefined variable "gd0foo"
                """, "line 6: undefined variable \"foo\""),
                Arguments.of("NVIDIA's linker", """
                Fragment info
                -------------
                (0) : error C6020: Constant register limit exceeded
                """, "line 1: Constant register limit exceeded"),
                Arguments.of(
                        "Intel on Windows",
                        "WARNING: 0:2: '#extension' :  'GL_ARB_gpu_shader5' is not supported\r\nERROR: 0:6: 'gd0foo' : undeclared identifier \r\n",
                        "line 6: 'foo' : undeclared identifier"),
                Arguments.of(
                        "a driver that only warns",
                        "WARNING: 0:2: extension 'GL_ARB_gpu_shader5' is not supported",
                        "line 1: the driver cannot compile it"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("logs")
    void givesTheFirstErrorWholeInTheShadersOwnNames(String unusedVendor, String log, String expected) {
        assertThat(DriverLog.explain(SHADER, log)).hasMessage("a.gdshader, " + expected);
    }
}
